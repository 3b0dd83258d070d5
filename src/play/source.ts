import type { Action, Game, Refusal } from '../engine/index.ts';
import type { Save } from '../records/index.ts';
import type { SubmitOptions } from './match.ts';
import type { History } from './timeline.ts';

/** A game as it stands. A new one is made whenever anything changes. */
export interface Snapshot {
  readonly game: Game;
  readonly history: History;
  /** The number of the log's latest entry. */
  readonly entry: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** All that the table needs of a game, wherever that game is kept. */
export interface GameSource {
  readonly snapshot: () => Snapshot;
  /** Returns the way to stop listening. */
  readonly subscribe: (listener: () => void) => () => void;
  readonly submit: (actions: readonly Action[], options?: SubmitOptions) => Promise<Refusal | undefined>;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly toSave: () => Save;
}
