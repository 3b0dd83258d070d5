import type { CorporationId, Game, GameEvent, PlayerId } from '../../engine/index.ts';
import type { MoveEntry } from '../../records/index.ts';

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

/** What a corporation earned in a turn, and what it did with it. One that had no route did not run. */
export interface Earning {
  readonly moment: number;
  readonly chapter: Chapter;
  readonly dividend: GameEvent<'dividend'>;
  readonly ran: GameEvent<'ran'> | undefined;
}

/** The past of a game. Positions and events are worked out again when asked for. */
export interface History {
  readonly length: number;
  readonly chapters: readonly Chapter[];
  /** `moves[n]` was made at moment `n`, and led to moment `n + 1`. */
  readonly moves: readonly PastMove[];
  /** The moments at which a player's or a corporation's turn began. */
  readonly turns: readonly number[];
  readonly earnings: readonly Earning[];
  positionAt(moment: number): Game;
  /** What the move that led to a moment caused. */
  eventsAt(moment: number): readonly GameEvent[];
  /** All that happened in a round, or so far. A move's events are the same list each time. */
  read(chapter: Chapter): Passage[];
  /** What a corporation had last earned at a moment, and what it did with it. */
  lastDividend(corporation: CorporationId, moment: number): GameEvent<'dividend'> | undefined;
  /** The routes that it had last run at a moment. */
  lastRun(corporation: CorporationId, moment: number): GameEvent<'ran'> | undefined;
}

export interface PastRun {
  readonly moment: number;
  readonly event: GameEvent<'ran'>;
}

/** All that a replay works out, as plain data. Whoever keeps it can open the game again without one. */
export interface Digest extends Pick<History, 'chapters' | 'turns' | 'earnings'> {
  readonly now: Game;
  /** Whose each move was. */
  readonly players: readonly PlayerId[];
  readonly checkpoints: readonly Game[];
  readonly runs: readonly PastRun[];
}
