import { copyGame, must, play, playerOf } from '../../engine/index.ts';
import type { CorporationId, Game, GameEvent } from '../../engine/index.ts';
import { awaitedPlayer } from '../../engine/moves/play.ts';
import type { MoveEntry } from '../../records/index.ts';
import type { Chapter, Digest, Earning, History, Passage, PastMove, PastRun } from './history.ts';

/** Reaching a moment replays fewer moves than this, and a game keeps one position for so many moves. */
const MOVES_PER_CHECKPOINT = 64;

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
  #runs: PastRun[] = [];
  /** The events of the moves that have been read, and under the timeline itself those of the set-up. */
  #told: WeakMap<object, readonly GameEvent[]> | undefined;
  /** The last position that was asked for: several parts of a table ask for the same, and then for the next. */
  #visited: { readonly moment: number; readonly game: Game } | undefined;
  #now: Game;

  /** Starts from a position, or takes up a digest of these moves. */
  constructor(from: Game | Digest, moves: readonly MoveEntry[] = []) {
    if ('now' in from) {
      this.#now = from.now;
      this.#moves = from.players.map((player, index) => ({ ...must(moves[index]), player }));
      this.#checkpoints = [...from.checkpoints];
      this.#chapters = from.chapters;
      this.#turns = [...from.turns];
      this.#earnings = [...from.earnings];
      this.#runs = [...from.runs];
    } else {
      this.#now = from;
      this.#note(from);
    }
  }

  /** It shares its lists with the timeline, so it holds only until the next move. */
  get digest(): Digest {
    const { now, chapters, turns, earnings } = this;
    const players = this.#moves.map(({ player }) => player);
    return { now, players, checkpoints: this.#checkpoints, chapters, turns, earnings, runs: this.#runs };
  }

  copy(): Timeline {
    return new Timeline(this.digest, this.#moves);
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

  eventsAt(moment: number): readonly GameEvent[] {
    const [told, move] = [
      (this.#told ??= new WeakMap<object, readonly GameEvent[]>()),
      this.#moves[moment - 1] ?? this,
    ];
    const events = told.get(move) ?? this.positionAt(moment).events;
    told.set(move, events);
    return events;
  }

  read(chapter: Chapter): Passage[] {
    const index = this.#chapters.indexOf(chapter);
    const next = this.#chapters[index + 1];
    const last = next?.moment ?? this.length;
    const passages: Passage[] = [];
    for (let moment = chapter.moment; moment <= last; moment++) {
      const events = this.eventsAt(moment);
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
