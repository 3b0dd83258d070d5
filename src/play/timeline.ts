import { copyGame, must, play, playerOf } from '../engine/index.ts';
import type { CorporationId, Game, GameEvent, PlayerId } from '../engine/index.ts';
import { awaitedPlayer } from '../engine/play.ts';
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
  /** All that happened in a round, or so far. A move's events are the same list each time. */
  read(chapter: Chapter): Passage[];
  /** What a corporation had last earned at a moment, and what it did with it. */
  lastDividend(corporation: CorporationId, moment: number): GameEvent<'dividend'> | undefined;
  /** The routes that it had last run at a moment. */
  lastRun(corporation: CorporationId, moment: number): GameEvent<'ran'> | undefined;
}

function replay(draft: Game, { action, number }: MoveEntry): void {
  // The save has been checked, so only its imported moves can be irregular.
  const refusal = play(draft, action, true);
  if (refusal) throw new Error(`Move ${String(number)} of the log is illegal: ${refusal.code}`);
}

/** Whether the move that led to this position ended a turn. */
function beginsTurn(game: Game, move: PastMove): boolean {
  const { round, events, ending } = game;
  if (ending) return false;
  if (events.some(({ type }) => type === 'round-began' || type === 'turn-began')) return true;
  if (round.kind === 'operating' || move.action.power !== undefined) return false;
  return round.kind === 'stock' ? !round.acted : awaitedPlayer(game) !== move.player;
}

/** The live moves of a game, with a position kept every so often. */
export class Timeline implements History {
  #moves: PastMove[] = [];
  #checkpoints: Game[] = [];
  #chapters: readonly Chapter[] = [];
  #turns = [0];
  #earnings: Earning[] = [];
  #runs: { readonly moment: number; readonly event: GameEvent<'ran'> }[] = [];
  /** The events of the moves that have been read, and under the timeline itself those of the set-up. */
  #told: WeakMap<object, readonly GameEvent[]> | undefined;
  /** The last position that was asked for: several parts of a table ask for the same, and then for the next. */
  #visited: { readonly moment: number; readonly game: Game } | undefined;
  #now: Game;

  /** Starts from a position, or copies another timeline. */
  constructor(from: Game | Timeline) {
    if (from instanceof Timeline) {
      this.#now = from.#now;
      this.#moves = [...from.#moves];
      this.#checkpoints = [...from.#checkpoints];
      this.#chapters = from.#chapters;
      this.#turns = [...from.#turns];
      this.#earnings = [...from.#earnings];
      this.#runs = [...from.#runs];
    } else {
      this.#now = from;
      this.#note(this.#now);
    }
  }

  get now(): Game {
    return this.#now;
  }

  get moves(): readonly PastMove[] {
    return this.#moves;
  }

  get turns(): readonly number[] {
    return this.#turns;
  }

  get earnings(): readonly Earning[] {
    return this.#earnings;
  }

  get length(): number {
    return this.#moves.length;
  }

  get chapters(): readonly Chapter[] {
    return this.#chapters;
  }

  /** Adds a move that has been played, with the position that it led to. */
  push(move: MoveEntry, game: Game): void {
    this.#add({ ...move, player: playerOf(this.#now, move.action.by) }, game);
  }

  /** Plays moves that are known to be legal. */
  extend(moves: readonly MoveEntry[]): void {
    if (moves.length === 0) return;
    const draft = copyGame(this.#now);
    for (const move of moves) {
      const player = playerOf(draft, move.action.by);
      replay(draft, move);
      this.#add({ ...move, player }, draft);
    }
  }

  /** Forgets everything after a moment. */
  cut(moment: number): void {
    this.#now = this.positionAt(moment);
    this.#visited = undefined;
    this.#moves.length = moment;
    this.#checkpoints.length = Math.floor(moment / MOVES_PER_CHECKPOINT) + 1;
    this.#chapters = this.#chapters.filter((chapter) => chapter.moment <= moment);
    this.#turns = this.#turns.filter((turn) => turn <= moment);
    this.#earnings = this.#earnings.filter((earning) => earning.moment <= moment);
    this.#runs = this.#runs.filter((run) => run.moment <= moment);
  }

  positionAt(moment: number): Game {
    if (moment === this.length) return this.#now;
    if (!Number.isInteger(moment) || moment < 0 || moment > this.length) {
      throw new RangeError(`The game has no moment ${String(moment)}`);
    }
    const checkpoint = Math.floor(moment / MOVES_PER_CHECKPOINT);
    let from = { moment: checkpoint * MOVES_PER_CHECKPOINT, game: must(this.#checkpoints[checkpoint]) };
    const visited = this.#visited;
    if (visited?.moment === moment) return visited.game;
    if (visited && visited.moment > from.moment && visited.moment < moment) from = visited;
    const draft = copyGame(from.game);
    for (const move of this.#moves.slice(from.moment, moment)) replay(draft, move);
    this.#visited = { moment, game: draft };
    return draft;
  }

  read(chapter: Chapter): Passage[] {
    const index = this.#chapters.indexOf(chapter);
    const next = this.#chapters[index + 1];
    const last = next?.moment ?? this.length;
    const passages: Passage[] = [];
    let draft: Game | undefined;
    for (let moment = chapter.moment; moment <= last; moment++) {
      const move = this.#moves[moment - 1];
      const told = (this.#told ??= new WeakMap());
      if (draft && move) replay(draft, move);
      else if (!told.has(move ?? this)) draft = copyGame(this.positionAt(moment));
      const events = told.get(move ?? this) ?? must(draft).events;
      told.set(move ?? this, events);
      // The first chapter also holds the set-up, which comes before its round begins.
      const from = moment === chapter.moment && index > 0 ? chapter.offset : 0;
      const to = moment === next?.moment ? next.offset : events.length;
      passages.push({ moment, events: to - from < events.length ? events.slice(from, to) : events });
    }
    return passages;
  }

  lastDividend(corporation: CorporationId, moment: number): GameEvent<'dividend'> | undefined {
    return this.#earnings.findLast((each) => each.moment <= moment && each.dividend.corporation === corporation)
      ?.dividend;
  }

  lastRun(corporation: CorporationId, moment: number): GameEvent<'ran'> | undefined {
    return this.#runs.findLast((each) => each.moment <= moment && each.event.corporation === corporation)?.event;
  }

  #add(move: PastMove, game: Game): void {
    this.#moves.push(move);
    this.#now = game;
    this.#told?.set(move, game.events);
    if (beginsTurn(game, move)) this.#turns.push(this.length);
    this.#note(game);
  }

  #note(game: Game): void {
    const moment = this.length;
    if (moment % MOVES_PER_CHECKPOINT === 0) this.#checkpoints.push(copyGame(game));
    game.events.forEach((event, offset) => {
      if (event.type === 'round-began') this.#chapters = [...this.#chapters, { began: event, moment, offset }];
      if (event.type === 'ran') this.#runs.push({ moment, event });
      if (event.type !== 'dividend') return;
      const [chapter, run] = [must(this.#chapters.at(-1)), this.#runs.at(-1)];
      const ran = run?.event.corporation === event.corporation && run.moment > chapter.moment ? run.event : undefined;
      this.#earnings.push({ moment, chapter, dividend: event, ran });
    });
  }
}
