import type { Game, PlayerId } from '../../engine/index.ts';
import type { Save } from '../../records/index.ts';
import type { Command, Denial, SubmitOptions } from '../commands/commands.ts';
import type { Match } from './match.ts';
import type { MatchState } from './state.ts';
import type { History } from '../history/history.ts';

/** A game as it stands, seen from one screen. A new one is made whenever anything changes. */
export interface Snapshot extends MatchState {
  readonly game: Game;
  readonly history: History;
  /** The number of the log's latest entry. */
  readonly entry: number;
  /** The seats of this screen, those that it has handed to a bot included. None for an onlooker. */
  readonly held: readonly PlayerId[];
  /** The players for whom this screen may move: its own and those who gave it leave, but no bot. */
  readonly movesFor: readonly PlayerId[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export const PACES = ['slow', 'steady', 'instant'] as const;

/** How long a bot's move stays on show before the next. */
export type Pace = (typeof PACES)[number];

/** Control over bots that think on this device. */
export interface Pacing {
  readonly status: () => { readonly pace: Pace; readonly paused: boolean; readonly stuck: boolean };
  readonly subscribe: (listener: () => void) => () => void;
  readonly setPace: (pace: Pace) => void;
  readonly pause: (paused: boolean) => void;
  /** Plays on without a break until a person is awaited. */
  readonly skip: () => void;
}

/** All that the table needs of a game, wherever that game is kept. */
export interface GameSource {
  readonly snapshot: () => Snapshot;
  /** Returns the way to stop listening. */
  readonly subscribe: (listener: () => void) => () => void;
  /** Settles once the command has been carried out or denied. It fails only where the game cannot be reached. */
  readonly send: (command: Command, options?: SubmitOptions) => Promise<Denial | undefined>;
  /** A private copy, for trying things out. */
  readonly fork: () => Match;
  readonly toSave: () => Save;
  readonly pacing?: Pacing;
}
