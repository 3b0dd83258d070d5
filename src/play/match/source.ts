import { computed, type ReadableAtom } from 'nanostores';
import type { Game, PlayerId } from '../../engine/index.ts';
import type { Note, Save } from '../../records/index.ts';
import type { Command, Denial, SendOptions } from '../commands/commands.ts';
import type { Match } from './match.ts';
import { everybody, movesFor, type MatchState } from './state.ts';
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

export interface PacingStatus {
  readonly pace: Pace;
  readonly paused: boolean;
  readonly stuck: boolean;
}

/** Control over bots that think on this device. */
export interface Pacing {
  readonly status: ReadableAtom<PacingStatus>;
  readonly setPace: (pace: Pace) => void;
  readonly pause: (paused: boolean) => void;
  /** Plays on without a break until a person is awaited. */
  readonly skip: () => void;
}

/** All that the table needs of a game, wherever that game is kept. */
export interface GameSource {
  readonly snapshot: ReadableAtom<Snapshot>;
  /** Settles once the command has been carried out or denied. It fails only where the game cannot be reached. */
  readonly send: (command: Command, options?: SendOptions) => Promise<Denial | undefined>;
  /** A private copy, for trying things out. */
  readonly fork: () => Match;
  readonly toSave: () => Save;
  readonly pacing?: Pacing;
  /** Only where notes are kept. */
  readonly annotate?: (note: Note) => void;
}

export interface SourceOptions extends Partial<Pick<GameSource, 'send' | 'pacing'>> {
  /** The seats of this screen; without it, all. It is asked again whenever the match changes. */
  readonly held?: () => readonly PlayerId[];
  /** Whatever this table is to show otherwise than the match has it. */
  readonly override?: (snapshot: Snapshot) => Partial<Snapshot>;
}

function snapshotOf(match: Match, held: readonly PlayerId[]): Snapshot {
  const { game, history, entry, state } = match;
  const [canUndo, canRedo] = [match.canUndoFor(held), match.canRedoFor(held)];
  return { ...state, game, history, entry, held, movesFor: movesFor(state, held), canUndo, canRedo };
}

/** Feeds a table from a match. The match carries out the commands, unless `send` takes them elsewhere. */
export function matchSource(match: Match, options: SourceOptions = {}): GameSource {
  const { held = () => everybody(match.state), override, pacing } = options;
  const send: GameSource['send'] =
    options.send ??
    ((command, known) => new Promise((resolve) => resolve(match.perform(command, { held: held(), ...known }))));
  const snapshot = computed(match.changes, () => {
    const plain = snapshotOf(match, held());
    return { ...plain, ...override?.(plain) };
  });
  return { snapshot, send, fork: () => match.fork(), toSave: () => match.toSave(), pacing };
}
