import type { Action } from './actions.ts';
import { draftOf } from '../game/blank.ts';
import type { Corporation, Game, StepName } from '../game/state.ts';
import type { CorporationId } from '../game/ids.ts';
import { operatingId, operatingRoundOf } from '../game/lookup.ts';
import { advance, moveFor, rulesOfRound, waitingStep } from './play.ts';
import { isRefusal, type Refusal } from './refusals.ts';
import { beginOperatingRound } from '../rounds/operating.ts';
import { marketOrder } from '../shares/prices.ts';
import type { Step } from './steps.ts';
import { titleOf } from '../title/title.ts';

// For looking ahead. None of this changes the game that it is given, and no game goes on from what it returns.

/** Why an action would be refused, the duty to run the best aside. */
export function refusalOf(game: Game, action: Action): Refusal | undefined {
  const move = moveFor(game, action);
  return isRefusal(move) ? move : undefined;
}

/** The game straight after an action, with its own events alone: no step, turn or round has gone on yet. */
export function directly(game: Game, action: Action): Game | Refusal {
  const move = moveFor(game, action);
  if (isRefusal(move)) return move;
  const draft = draftOf(game);
  move.play(draft, action);
  return draft;
}

/** A step of an operating turn in which its corporation had nothing to decide. */
export interface Skip {
  readonly corporation: CorporationId;
  readonly step: StepName;
  readonly refusal: Refusal;
}

function skipOf(game: Game, step: Step): Skip[] {
  const refusal = step.whySkipped?.(game);
  return refusal ? [{ corporation: operatingId(game), step: step.name, refusal }] : [];
}

/** The steps that go by after an action, each with its reason at the time. A pass that nobody chose skips its own too. */
export function skipsAfter(game: Game, action: Action, automatic: boolean): Skip[] {
  const draft = directly(game, action);
  if (isRefusal(draft)) return [];
  const skips = automatic && action.type === 'pass' ? skipOf(game, waitingStep(game)) : [];
  advance(draft, (step) => skips.push(...skipOf(draft, step)));
  return skips;
}

function endsWithThisRound(game: Game): boolean {
  if (!game.finale) return false;
  const draft = draftOf(game);
  titleOf(game).nextRound(draft);
  return draft.ending !== null;
}

/**
 * A draft in which the chosen corporations, and no others, take their next turns at once. A stock round ends first, as
 * if everybody passed. Nothing, if none of them would have another turn.
 */
export function rehearseTurns(game: Game, isChosen: (corporation: Corporation) => boolean): Game | undefined {
  const draft = draftOf(game);
  if (draft.round.kind === 'stock' && !draft.ending) {
    draft.round.passes = draft.players.length;
    rulesOfRound(draft).advance(draft);
  }
  const chosen = marketOrder(draft)
    .filter(isChosen)
    .map(({ id }) => id);
  if (draft.ending || chosen.length === 0) return undefined;

  const { round } = draft;
  if (round.kind === 'operating') {
    const current = operatingId(draft);
    const waiting = round.order.slice(round.index + 1).filter((id) => chosen.includes(id));
    const later = endsWithThisRound(draft) ? [] : chosen.filter((id) => id !== current && !waiting.includes(id));
    Object.assign(round, { order: [current, ...waiting, ...later], index: 0 });
    if (!chosen.includes(current)) round.stage = rulesOfRound(draft).steps.length;
  } else {
    beginOperatingRound(draft, 1, 1);
    operatingRoundOf(draft).order = chosen;
  }
  draft.events = [];
  advance(draft);
  return draft;
}
