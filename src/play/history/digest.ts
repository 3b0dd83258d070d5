import type { Game, GameEvent, PlayerId } from '../../engine/index.ts';
import type { MoveEntry, UndoEntry } from '../../records/index.ts';

/** A round of the game. Moment `n` is the position after `n` live moves. */
export interface Chapter {
  readonly began: GameEvent<'round-began'>;
  /** The moment whose move began it, and the place of `began` among that move's events. */
  readonly moment: number;
  readonly offset: number;
}

/** What the move that led to a moment caused. */
export interface Passage {
  readonly moment: number;
  readonly events: readonly GameEvent[];
}

/** A live move, and the player whose move it was. */
export interface PastMove extends MoveEntry {
  readonly player: PlayerId;
}

/** A move that is not in the log yet. */
export type NewMove = Omit<MoveEntry, 'number'>;

/** What a corporation earned in a turn, and what it did with it. One that had no route did not run. */
export interface Earning {
  readonly moment: number;
  readonly chapter: Chapter;
  readonly dividend: GameEvent<'dividend'>;
  readonly ran: GameEvent<'ran'> | undefined;
}

/** All that a replay works out, as plain data. Whoever keeps it can open the game again without one. */
export interface Digest {
  /** The number of the last entry that it covers. */
  readonly entry: number;
  readonly latestUndo: UndoEntry | undefined;
  readonly game: Game;
  readonly moves: readonly PastMove[];
  readonly checkpoints: readonly (Game | undefined)[];
  readonly chapters: readonly Chapter[];
  readonly turns: readonly number[];
  readonly earnings: readonly Earning[];
  readonly runs: readonly { readonly moment: number; readonly event: GameEvent<'ran'> }[];
}
