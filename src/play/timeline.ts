import { copyGame, must, play, startGame } from '../engine/index.ts';
import type { CorporationId, Game, GameEvent, Setup } from '../engine/index.ts';
import type { MoveEntry } from '../records/index.ts';

/** Reaching a moment replays fewer moves than this, and a game keeps one position for so many moves. */
const MOVES_PER_CHECKPOINT = 64;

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

/** The past of a game. Positions and events are worked out again when asked for. */
export interface History {
  readonly length: number;
  readonly chapters: readonly Chapter[];
  positionAt(moment: number): Game;
  /** All that happened in a round, or so far. */
  read(chapter: Chapter): Passage[];
  /** What a corporation had last earned at a moment, and what it did with it. */
  lastDividend(corporation: CorporationId, moment: number): GameEvent<'dividend'> | undefined;
}

function replay(draft: Game, { action, number }: MoveEntry): void {
  // The save has been checked, so only its imported moves can be irregular.
  const refusal = play(draft, action, true);
  if (refusal) throw new Error(`Move ${String(number)} of the log is illegal: ${refusal.code}`);
}

/** The live moves of a game, with a position kept every so often. */
export class Timeline implements History {
  readonly #moves: MoveEntry[] = [];
  readonly #checkpoints: Game[] = [];
  #chapters: readonly Chapter[] = [];
  #dividends: { readonly moment: number; readonly event: GameEvent<'dividend'> }[] = [];
  #now: Game;

  constructor(setup: Setup) {
    this.#now = startGame(setup);
    this.#note(this.#now);
  }

  get now(): Game {
    return this.#now;
  }

  get moves(): readonly MoveEntry[] {
    return this.#moves;
  }

  get length(): number {
    return this.#moves.length;
  }

  get chapters(): readonly Chapter[] {
    return this.#chapters;
  }

  /** Adds a move that has been played, with the position that it led to. */
  push(move: MoveEntry, game: Game): void {
    this.#moves.push(move);
    this.#now = game;
    this.#note(game);
  }

  /** Plays moves that are known to be legal. */
  extend(moves: readonly MoveEntry[]): void {
    const draft = copyGame(this.#now);
    for (const move of moves) {
      replay(draft, move);
      this.push(move, draft);
    }
  }

  /** Forgets everything after a moment. */
  cut(moment: number): void {
    this.#now = this.positionAt(moment);
    this.#moves.length = moment;
    this.#checkpoints.length = Math.floor(moment / MOVES_PER_CHECKPOINT) + 1;
    this.#chapters = this.#chapters.filter((chapter) => chapter.moment <= moment);
    this.#dividends = this.#dividends.filter((dividend) => dividend.moment <= moment);
  }

  positionAt(moment: number): Game {
    if (moment === this.length) return this.#now;
    if (!Number.isInteger(moment) || moment < 0 || moment > this.length) {
      throw new RangeError(`The game has no moment ${String(moment)}`);
    }
    const checkpoint = Math.floor(moment / MOVES_PER_CHECKPOINT);
    const draft = copyGame(must(this.#checkpoints[checkpoint]));
    for (const move of this.#moves.slice(checkpoint * MOVES_PER_CHECKPOINT, moment)) replay(draft, move);
    return draft;
  }

  read(chapter: Chapter): Passage[] {
    const index = this.#chapters.indexOf(chapter);
    const next = this.#chapters[index + 1];
    const draft = copyGame(this.positionAt(chapter.moment));
    const passages: Passage[] = [];
    for (let moment = chapter.moment; moment <= (next?.moment ?? this.length); moment++) {
      if (moment > chapter.moment) replay(draft, must(this.#moves[moment - 1]));
      // The first chapter also holds the set-up, which comes before its round begins.
      const from = moment === chapter.moment && index > 0 ? chapter.offset : 0;
      passages.push({ moment, events: draft.events.slice(from, moment === next?.moment ? next.offset : undefined) });
    }
    return passages;
  }

  lastDividend(corporation: CorporationId, moment: number): GameEvent<'dividend'> | undefined {
    return this.#dividends.findLast((each) => each.moment <= moment && each.event.corporation === corporation)?.event;
  }

  #note(game: Game): void {
    const moment = this.length;
    if (moment % MOVES_PER_CHECKPOINT === 0) this.#checkpoints.push(copyGame(game));
    game.events.forEach((event, offset) => {
      if (event.type === 'round-began') this.#chapters = [...this.#chapters, { began: event, moment, offset }];
      if (event.type === 'dividend') this.#dividends.push({ moment, event });
    });
  }
}
