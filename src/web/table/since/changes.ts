import { copyGame, mapOf, play, type Game, type GameEvent, type HexId, type PlayerId } from '../../../engine/index.ts';
import { isChosen, type History, type Snapshot } from '../../../play/index.ts';

/** The moments between a player's last turn and his next, or the present. */
export interface Absence {
  readonly player: PlayerId;
  readonly from: number;
  readonly to: number;
}

export interface Changes extends Absence {
  readonly before: Game;
  readonly after: Game;
  readonly events: readonly GameEvent[];
  /** Those that have a new tile, station or marker. */
  readonly hexes: readonly HexId[];
}

/** What each move between two moments caused. */
export function eventsBetween(history: History, from: number, to: number): GameEvent[][] {
  const draft = copyGame(history.positionAt(from));
  return history.moves.slice(from, to).map(({ action }) => {
    play(draft, action, true);
    return draft.events;
  });
}

/** Where several people share the screen, it is that of the one who is awaited, or else of the last to move. */
export function absenceOf({ history, held, movesFor }: Snapshot, awaited: PlayerId | undefined): Absence | undefined {
  const { moves, turns, length } = history;
  const own = movesFor.filter((seat) => held.includes(seat));
  const isDue = awaited !== undefined && own.includes(awaited);
  const player = isDue
    ? awaited
    : (moves.findLast((move) => isChosen(move) && own.includes(move.player))?.player ?? own[0]);
  if (player === undefined) return undefined;
  const isHis = (at: number) => moves[at]?.player === player && isChosen(moves[at]);
  // It stays as it is while he takes his turn.
  let to = isDue ? (turns.at(-1) ?? 0) : length;
  while (to < length && !isHis(to)) to++;
  const from = moves.findLastIndex((_, at) => at < to && isHis(at)) + 1;
  return moves.slice(from, to).some((move) => move.player !== player) ? { player, from, to } : undefined;
}

export function changesIn(history: History, absence: Absence): Changes {
  const [before, after] = [history.positionAt(absence.from), history.positionAt(absence.to)];
  const looks = (game: Game, index: number) => {
    const contents = game.board.sites[index];
    return JSON.stringify([contents?.tile, contents?.rotation, contents?.stations, contents?.marker]);
  };
  const hexes = mapOf(after)
    .hexes.filter(
      ({ index }) =>
        before.board.sites[index] !== after.board.sites[index] && looks(before, index) !== looks(after, index),
    )
    .map(({ id }) => id);
  return { ...absence, before, after, hexes, events: eventsBetween(history, absence.from, absence.to).flat() };
}
