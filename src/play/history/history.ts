import { awaitedPlayer, copyGame, decision, makerOf, must, play, startGame } from '../../engine/index.ts';
import type { CorporationId, Decision, Game, GameEvent, PlayerId } from '../../engine/index.ts';
import { Lines, type Entry, type MoveEntry, type Save, type UndoEntry } from '../../records/index.ts';
import type { Chapter, Digest, Earning, NewMove, Passage, PastMove } from './digest.ts';

/** Reaching a moment replays fewer moves than this, and a game keeps one position for so many moves. */
const MOVES_PER_CHECKPOINT = 64;

function replay(draft: Game, { action, number }: MoveEntry): void {
  // The save has been checked, so only its imported moves can be irregular.
  const refusal = play(draft, action, true);
  if (refusal) throw new Error(`Move ${String(number)} of the log is illegal: ${refusal.code}`);
}

/** V8 would give each result of a spread a shape of its own, which weighs three times as much as the move. */
const madeBy = (player: PlayerId, move: MoveEntry): PastMove => Object.assign({}, move, { player });

/** Whether the move that led to this position ended a turn. */
function beginsTurn(game: Game, move: PastMove): boolean {
  const { round, events, ending } = game;
  if (ending) return false;
  if (events.some(({ type }) => type === 'round-began' || type === 'turn-began')) return true;
  if (round.kind === 'operating' || move.action.power !== undefined) return false;
  return round.kind === 'stock' ? !round.acted : awaitedPlayer(game) !== move.player;
}

/**
 * A game's log, which only grows, and where its live moves lead. Moment `n` is the position after `n` of them.
 * Positions and events are worked out again when asked for.
 */
export class History {
  readonly header: Omit<Save, 'log'>;
  readonly #log: Entry[] = [];
  #latestUndo: UndoEntry | undefined;
  /** Most games never need it once they are open, so it is kept only from the first time that one does. */
  #tree: { readonly lines: Lines; entries: number } | undefined;
  #game: Game;
  #moves: PastMove[] = [];
  #checkpoints: (Game | undefined)[] = [];
  #chapters: readonly Chapter[] = [];
  #turns = [0];
  #earnings: Earning[] = [];
  #runs: Digest['runs'][number][] = [];
  /** The events of the moves that have been read, and under the history itself those of the set-up. */
  #told: WeakMap<object, readonly GameEvent[]> | undefined;
  /** The last position that was asked for: several parts of a table ask for the same, and then for the next. */
  #visited: { readonly moment: number; readonly game: Game } | undefined;
  #asked: { readonly game: Game; readonly decision: Decision | undefined } | undefined;

  /** Replays a sound save from its first position, or only what came after a digest of it. */
  constructor({ log, bots: _bots, notes: _notes, ...header }: Save, from: Game | Digest = startGame(header.setup)) {
    this.header = header;
    if ('checkpoints' in from) {
      this.#log = log.filter(({ number }) => number <= from.entry);
      this.#latestUndo = from.latestUndo;
      this.#game = from.game;
      this.#moves = [...from.moves];
      this.#checkpoints = [...from.checkpoints];
      this.#chapters = from.chapters;
      this.#turns = [...from.turns];
      this.#earnings = [...from.earnings];
      this.#runs = [...from.runs];
    } else {
      this.#game = from;
      this.#note(from);
    }
    this.append(log.slice(this.#log.length));
    this.#tree = undefined;
  }

  get log(): readonly Entry[] {
    return this.#log;
  }

  /** The number of the latest entry. */
  get entry(): number {
    return this.#log.at(-1)?.number ?? 0;
  }

  /** Every line of play in the log. */
  get lines(): Omit<Lines, 'add'> {
    const tree = (this.#tree ??= { lines: new Lines(), entries: 0 });
    while (tree.entries < this.#log.length) tree.lines.add(must(this.#log[tree.entries++]));
    return tree.lines;
  }

  /** The undo that a redo would reverse. */
  get latestUndo(): UndoEntry | undefined {
    return this.#latestUndo;
  }

  get game(): Game {
    return this.#game;
  }

  get decision(): Decision | undefined {
    const { game } = this;
    if (this.#asked?.game !== game) this.#asked = { game, decision: decision(game) };
    return this.#asked.decision;
  }

  /** `moves[n]` was made at moment `n`, and led to moment `n + 1`. */
  get moves(): readonly PastMove[] {
    return this.#moves;
  }

  get length(): number {
    return this.#moves.length;
  }

  get chapters(): readonly Chapter[] {
    return this.#chapters;
  }

  /** The moments at which a player's or a corporation's turn began. */
  get turns(): readonly number[] {
    return this.#turns;
  }

  get earnings(): readonly Earning[] {
    return this.#earnings;
  }

  /** It shares its lists with the history, so it holds only until the next move. */
  get digest(): Digest {
    const { entry, latestUndo, game, moves, chapters, turns, earnings } = this;
    return {
      entry,
      latestUndo,
      game,
      moves,
      chapters,
      turns,
      earnings,
      checkpoints: this.#checkpoints,
      runs: this.#runs,
    };
  }

  toSave(): Save {
    return { ...this.header, log: [...this.#log] };
  }

  copy(): History {
    return new History({ ...this.header, log: this.#log }, this.digest);
  }

  /** A copy that knows nothing after a moment, and of no other line. */
  upTo(moment: number): History {
    const copy = this.copy();
    copy.#cut(moment);
    const log = copy.moves.map(({ player: _player, ...move }) => move);
    return new History({ ...this.header, log }, { ...copy.digest, latestUndo: undefined });
  }

  /** For a host of many games: drops what can be worked out again, but for the first and the latest checkpoint. */
  thinOut(): void {
    this.#checkpoints.fill(undefined, 1, -1);
    this.#tree = this.#told = this.#visited = this.#asked = undefined;
  }

  /** Adds a move that has been played, with the position that it led to. */
  record(move: NewMove, game: Game): void {
    const entry = { number: this.entry + 1, ...move };
    this.#log.push(entry);
    this.#add(madeBy(makerOf(this.#game, move.action), entry), game);
    this.#latestUndo = undefined;
  }

  /** Adds entries that are known to be sound. Those that it has already are passed over. */
  append(entries: readonly Entry[]): void {
    const known = this.entry;
    const added = entries.filter(({ number }) => number > known);
    if (added.length === 0) return;
    for (const entry of added) this.#log.push(entry);
    const [first] = added;
    if (added.every((entry) => 'action' in entry)) {
      this.#extend(added);
      this.#latestUndo = undefined;
    } else if (added.length === 1 && first && 'undoTo' in first) {
      this.#cut(this.#moves.findLastIndex(({ number }) => number <= first.undoTo) + 1);
      this.#latestUndo = first;
    } else {
      this.#follow(this.lines.live);
      this.#latestUndo = this.lines.latestUndo;
    }
  }

  /** The number of the move that led to a moment, or 0. */
  numberAt(moment: number): number {
    return this.#moves[moment - 1]?.number ?? 0;
  }

  positionAt(moment: number): Game {
    if (moment === this.length) return this.#game;
    if (!Number.isInteger(moment) || moment < 0 || moment > this.length) {
      throw new RangeError(`The game has no moment ${String(moment)}`);
    }
    const checkpoint = Math.floor(moment / MOVES_PER_CHECKPOINT);
    let from = { moment: checkpoint * MOVES_PER_CHECKPOINT, game: this.#checkpoint(checkpoint) };
    const visited = this.#visited;
    if (visited?.moment === moment) return visited.game;
    if (visited && visited.moment > from.moment && visited.moment < moment) from = visited;
    const draft = copyGame(from.game);
    for (const move of this.#moves.slice(from.moment, moment)) replay(draft, move);
    this.#visited = { moment, game: draft };
    return draft;
  }

  /** What the move that led to a moment caused. */
  eventsAt(moment: number): readonly GameEvent[] {
    const [told, move] = [
      (this.#told ??= new WeakMap<object, readonly GameEvent[]>()),
      this.#moves[moment - 1] ?? this,
    ];
    const events = told.get(move) ?? this.positionAt(moment).events;
    told.set(move, events);
    return events;
  }

  /** All that happened in a round, or so far. A move's events are the same list each time. */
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

  /** What a corporation had last earned at a moment, and what it did with it. */
  lastDividend(corporation: CorporationId, moment: number): GameEvent<'dividend'> | undefined {
    return this.#earnings.findLast((each) => each.moment <= moment && each.dividend.corporation === corporation)
      ?.dividend;
  }

  /** The routes that it had last run at a moment. */
  lastRun(corporation: CorporationId, moment: number): GameEvent<'ran'> | undefined {
    return this.#runs.findLast((each) => each.moment <= moment && each.event.corporation === corporation)?.event;
  }

  #checkpoint(index: number): Game {
    const kept = this.#checkpoints.findLastIndex((game, each) => game && each <= index);
    for (let next = kept + 1; next <= index; next++) {
      const draft = copyGame(must(this.#checkpoints[next - 1]));
      const end = next * MOVES_PER_CHECKPOINT;
      for (const move of this.#moves.slice(end - MOVES_PER_CHECKPOINT, end)) replay(draft, move);
      this.#checkpoints[next] = draft;
    }
    return must(this.#checkpoints[index]);
  }

  /** Brings the live moves up to these, which are known to be legal, and replays only where they differ. */
  #follow(live: readonly MoveEntry[]): void {
    const parting = this.#moves.findIndex(({ number }, index) => live[index]?.number !== number);
    if (parting >= 0) this.#cut(parting);
    this.#extend(live.slice(this.length));
  }

  #extend(moves: readonly MoveEntry[]): void {
    if (moves.length === 0) return;
    const draft = copyGame(this.#game);
    for (const move of moves) {
      const player = makerOf(draft, move.action);
      replay(draft, move);
      this.#add(madeBy(player, move), draft);
    }
  }

  #cut(moment: number): void {
    this.#game = this.positionAt(moment);
    this.#visited = undefined;
    this.#moves.length = moment;
    this.#checkpoints.length = Math.floor(moment / MOVES_PER_CHECKPOINT) + 1;
    this.#chapters = this.#chapters.filter((chapter) => chapter.moment <= moment);
    this.#turns = this.#turns.filter((turn) => turn <= moment);
    this.#earnings = this.#earnings.filter((earning) => earning.moment <= moment);
    this.#runs = this.#runs.filter((run) => run.moment <= moment);
  }

  #add(move: PastMove, game: Game): void {
    this.#moves.push(move);
    this.#game = game;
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
