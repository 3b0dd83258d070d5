import type { Game } from '../game/state.ts';
import { operatingRoundOf } from '../game/lookup.ts';
import { rulesOfRound, waitingStep } from './play.ts';

/**
 * Takes a draft from `directly` on to the next decision of the same turn, and says whether there is one. Nothing of
 * the next turn happens, so drafts whose turn is over can be compared. No game goes on from such a one.
 */
export function continueTurn(draft: Game): boolean {
  const { round, ending } = draft;
  if (ending) return false;
  if (round.kind !== 'operating') return waitingStep(draft).waits(draft);
  const { order, index } = round;
  round.order = order.slice(0, index + 1);
  const step = rulesOfRound(draft).advance(draft);
  operatingRoundOf(draft).order = order;
  if (step) draft.step = step.name;
  return step !== undefined;
}

/** How many of an operating round's turns have begun. */
export function turnsBegun(game: Game): number {
  const { index, stage } = operatingRoundOf(game);
  return stage < 0 ? index : index + 1;
}
