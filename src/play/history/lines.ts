import { copyGame, makerOf, play, type Game, type PlayerId, type Refusal } from '../../engine/index.ts';
import type { MoveEntry } from '../../records/index.ts';
import { isSameAction } from '../commands/consent.ts';
import { everybody, isBot, type MatchState } from '../match/state.ts';
import type { History } from './history.ts';
import { affectedSince } from './rewind.ts';

/** A line of play that is not the live one. */
export interface OtherLine {
  /** The number of its last move. */
  readonly line: number;
  /** The last moment that it shares with the game. */
  readonly parting: number;
  /** Its moves from there on. */
  readonly moves: readonly MoveEntry[];
}

/** Nothing if the log has no such line, or the game has made all its moves, be it after an undo. */
export function otherLine(history: History, line: number): OtherLine | undefined {
  const moves = history.lines.movesOf(line);
  const parting = moves.findIndex((move, at) => {
    const live = history.moves[at];
    return !live || (live.action !== move.action && !isSameAction(live.action, move.action));
  });
  return parting < 0 ? undefined : { line, parting, moves: moves.slice(parting) };
}

/** The lines that an undo or an amendment has left, the latest first. None is ever dropped from the log. */
export function abandonedLines(history: History, most = Infinity): OtherLine[] {
  const found: OtherLine[] = [];
  for (const line of history.lines.abandoned) {
    const other = otherLine(history, line);
    if (other && found.push(other) >= most) break;
  }
  return found;
}

/** Where a line leads, and whose moves it holds. A file's abandoned lines are checked only here. */
export interface FollowedLine extends OtherLine {
  readonly game: Game;
  readonly players: readonly PlayerId[];
}

export function followLine(history: History, line: number): FollowedLine | Refusal | undefined {
  const other = otherLine(history, line);
  if (!other) return undefined;
  const game = copyGame(history.positionAt(other.parting));
  const players = new Set<PlayerId>();
  for (const { number, action, agreed = [] } of other.moves) {
    const before = copyGame(game);
    const refusal = play(game, action, number <= history.header.imported);
    if (refusal) return refusal;
    for (const player of [makerOf(before, action), ...agreed]) players.add(player);
  }
  return { ...other, game, players: [...players] };
}

/** The other people who must agree to a change of line: all who have moved since the two part, in either. */
export function affectedByLine(history: History, state: MatchState, held: readonly PlayerId[], other: FollowedLine) {
  const involved = [...affectedSince(history, state, held, other.parting), ...other.players];
  return everybody(state).filter(
    (player) => involved.includes(player) && !held.includes(player) && !isBot(state, player),
  );
}

/** The line as it was before an amendment of the holder of these seats, if he has made no move since the one at `last`. */
export function lineBeforeAmendment(
  { log, moves }: History,
  held: readonly PlayerId[],
  last: number,
): number | undefined {
  const since = moves.slice(Math.max(last, 0));
  for (const entry of log.toReversed()) {
    if (!('undoTo' in entry && entry.amends && held.some((player) => player === entry.by))) continue;
    const [was, is] = entry.amends;
    if (since.some(({ number }) => number === is)) return was;
  }
  return undefined;
}
