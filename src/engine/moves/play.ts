import { cite } from '../title/citations.ts';
import type { Action, ActionType } from './actions.ts';
import { findCompany, owns, powerOf } from '../companies/ownership.ts';
import { endGame } from '../game/ending.ts';
import type { Game } from '../game/state.ts';
import { isPlayer, type CompanyId, type Party, type PlayerId } from '../game/ids.ts';
import { findCorporation, nameOf, playerOf } from '../game/lookup.ts';
import { must } from '../must.ts';
import { correct } from '../physical/correct.ts';
import { isPhysical } from '../physical/option.ts';
import { withoutMapMoves } from '../physical/turn.ts';
import type { Choice } from './choices.ts';
import { isRefusal, refuse, refuseUnknown, type Refusal } from './refusals.ts';
import type { Move, RoundRules, Step } from './steps.ts';
import { titleOf } from '../title/title.ts';

export function rulesOfRound(game: Game): RoundRules {
  const rules = must(titleOf(game).rounds[game.round.kind], 'rules for the round');
  return rules.physical && isPhysical(game) ? rules.physical : rules;
}

export function waitingStep(game: Game): Step {
  const title = titleOf(game);
  return must((isPhysical(game) ? title.physicalSteps : title.steps).get(game.step), 'a waiting step');
}

/** The moves that a private opens to its owner. */
export const movesOfPower = (game: Game, id: CompanyId): readonly Move[] | undefined =>
  isPhysical(game) ? withoutMapMoves(game, id) : powerOf(game, id)?.moves;

/** The player whom the game waits for. */
export const awaitedPlayer = (game: Game) => playerOf(game, waitingStep(game).actor(game));

/** The awaited player offers his own private to another, whose purchase it is, and who must agree. */
export function isSellersOffer(game: Game, move: Action | Choice): boolean {
  if (move.type !== 'buy-company' || !isPlayer(move.by)) return false;
  const awaited = awaitedPlayer(game);
  return move.by !== awaited && owns(game, awaited, move.company);
}

/** The player who makes a move: whoever decides for its party, or the seller who offers it. */
export const makerOf = (game: Game, move: Action | Choice): PlayerId =>
  isSellersOffer(game, move) ? awaitedPlayer(game) : playerOf(game, move.by);

/** The players agree to stop. */
export const agreeToEnd: Move<'end-game'> = {
  type: 'end-game',
  mayAct: (game, by) => by === awaitedPlayer(game),
  offers(game) {
    const by = awaitedPlayer(game);
    return [{ type: 'end-game', by, consent: game.order.filter((player) => player !== by) }];
  },
  check: () => undefined,
  play(game) {
    endGame(game, 'agreement');
  },
};

const isOver = (game: Game): boolean => game.ending !== null;

/** Does everything automatic, through steps, turns and rounds, until a step waits or the game is over. */
export function advance(game: Game, onSkip?: (step: Step) => void): void {
  const title = titleOf(game);
  while (!isOver(game)) {
    const step = rulesOfRound(game).advance(game, onSkip);
    if (isOver(game)) return;
    if (!game.finale) title.watchEnding(game);
    if (step) {
      game.step = step.name;
      return;
    }
    title.nextRound(game);
  }
}

const exists = (game: Game, party: Party): boolean =>
  (isPlayer(party) ? game.players[party] : findCorporation(game, party)) !== undefined;

function ofType(moves: readonly Move[] | undefined, type: ActionType): Move | undefined {
  if (moves) for (const move of moves) if (move.type === type) return move;
  return undefined;
}

function powerMove(game: Game, action: Action, power: string): Move | Refusal {
  if (findCompany(game, power)?.owner !== action.by) {
    return refuse('power-not-owned', cite(game, 'power'), { who: nameOf(game, action.by), company: power });
  }
  return (
    ofType(movesOfPower(game, power), action.type) ?? refuse('no-such-power', cite(game, 'power'), { company: power })
  );
}

function stepMove(game: Game, action: Action): Move | Refusal {
  const { type, by } = action;
  if (type === 'correct' && !isPhysical(game)) return refuse('needs-physical-board', 'C10.1');
  const step = waitingStep(game);
  const own = ofType(step.moves, type);
  const aside = ofType(rulesOfRound(game).sideMoves, type);
  // Where the step and the round both have a move of this type, they are for different parties.
  const inStep = own && aside?.mayAct?.(game, by) ? aside : (own ?? aside);
  const move = type === 'end-game' ? agreeToEnd : type === 'correct' ? correct : inStep;
  const actor = step.actor(game);
  if (by !== actor && !exists(game, by)) return refuseUnknown('party', by);
  if (!(move?.mayAct?.(game, by) ?? by === actor)) {
    const who = nameOf(game, by);
    return by === actor
      ? refuse('not-theirs', 'F2.2', { who })
      : refuse('not-your-turn', 'C8.6', { who, actor: nameOf(game, actor) });
  }
  if (!move || (type === 'pass' && action.step !== game.step)) {
    return refuse('not-now', 'C8.6', { actor: nameOf(game, actor), step: game.step.replace('-', '_') });
  }
  return move;
}

/** Whether an action rests on a tolerance that only a record's own moves enjoy. */
function isIrregular(action: Action): boolean {
  if (action.type === 'buy-company') return action.withShare !== undefined;
  if (action.type === 'bid' || action.type === 'buy-share') return action.irregular !== undefined;
  return (
    action.type === 'run' &&
    action.routes.some((route) => (route.irregular ?? route.repeatsBonus ?? route.stated) !== undefined)
  );
}

/** The move that would carry an action out, or why none will. It changes nothing. */
export function moveFor(game: Game, action: Action, imported = false): Move | Refusal {
  if (game.ending) return refuse('game-over', 'F3.7');
  if (!imported && isIrregular(action)) return refuse('imported-only', 'FB6.6');
  const move = action.power === undefined ? stepMove(game, action) : powerMove(game, action, action.power);
  return isRefusal(move) ? move : (move.barred?.(game) ?? move.check(game, action) ?? move);
}

/** Carries out an action that `moveFor` has accepted. */
export function carryOut(draft: Game, move: Move, action: Action): void {
  draft.events = [];
  move.play(draft, action);
  advance(draft);
}

/**
 * Plays an action on a draft, in place. A refused one changes nothing. It never searches for routes.
 * `imported` admits the irregular moves that a save may have from a record of 18xx.games.
 */
export function play(draft: Game, action: Action, imported = false): Refusal | undefined {
  const move = moveFor(draft, action, imported);
  if (isRefusal(move)) return move;
  carryOut(draft, move, action);
  return undefined;
}
