import { decision, isPhysical, waitingStep } from '../../engine/index.ts';
import type { Action, Decision, Game, PlayerId } from '../../engine/index.ts';
import type { MoveEntry } from '../../records/index.ts';
import { isPastClosing } from '../match/closing.ts';
import { everybody, isBot, movesFor, passesByHand, type MatchState } from '../match/state.ts';
import type { History } from './history.ts';
import { areToldTogether, isNewTurn } from '../physical-turn.ts';

/** Whether a person made it. No other move ever stands in the way of an undo. */
export const isChosen = (move: Pick<MoveEntry, 'automatic' | 'via'>): boolean =>
  !move.automatic && move.via === undefined;

/** The move that needs no thought, unless it is a sole pass and its player makes those by hand. */
export function automaticMove(game: Game, asked: Decision | undefined, state: MatchState): Action | undefined {
  if (!asked?.automatic) return undefined;
  return passesByHand(state, asked.awaited) ? waitingStep(game).automatic?.(game) : asked.automatic;
}

/**
 * The nearest moment, not after this one, at which somebody had a choice. Cars are attached in one go with the run,
 * as a turn beside a real board is told in one go, and an imported game holds automatic moves as if they had been chosen.
 */
export function choiceBefore(history: History, state: MatchState, moment: number): number {
  for (let at = moment; at > 0; at--) {
    const [last, game] = [history.moves[at - 1], history.positionAt(at)];
    const attaching = last?.action.type === 'attach' && !last.automatic;
    const next = history.moves[at];
    if (isPhysical(game) && last && next && areToldTogether(last.action, next.action) && !isNewTurn(game)) continue;
    if (!attaching && !isPastClosing(game, state) && !automaticMove(game, decision(game), state)) return at;
  }
  return 0;
}

/** The moment of the last move that the holder of these seats chose, or at which a later run-out began. Else -1. */
export function lastMoveOf({ moves }: History, state: MatchState, held: readonly PlayerId[]): number {
  const own = [...held, ...movesFor(state, held)];
  const last = moves.findLastIndex((move) => isChosen(move) && own.includes(move.player));
  const runOut = own.length > 0 ? moves.findIndex((move, at) => at > last && move.via === 'run-out') : -1;
  return runOut < 0 ? last : runOut;
}

/** The moment at which the latest turn began in which he chose a move, or -1. */
export function lastTurnOf(history: History, state: MatchState, held: readonly PlayerId[]): number {
  const last = lastMoveOf(history, state, held);
  return history.turns.findLast((turn) => turn <= last) ?? -1;
}

/** The other people who made or agreed to a move since a moment, and so must agree to going back to it. */
export function affectedSince(history: History, state: MatchState, held: readonly PlayerId[], moment: number) {
  const involved = new Set<PlayerId>();
  for (const move of history.moves.slice(moment)) {
    if (move.via === 'run-out') for (const player of everybody(state)) involved.add(player);
    if (isChosen(move) && (move.proxy === undefined || !held.includes(move.proxy))) involved.add(move.player);
    for (const player of move.agreed ?? []) involved.add(player);
  }
  return everybody(state).filter((player) => involved.has(player) && !held.includes(player) && !isBot(state, player));
}
