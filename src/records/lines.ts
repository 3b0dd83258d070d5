import type { Entry, MoveEntry, RepeatEntry, UndoEntry } from './save.ts';

/** How many moves a game's amendments may make again in all: some 500 times the longest game that we know. */
export const MAX_REPEATED = 1_000_000;

/** A move with all that led to it, which makes it a line of play. */
interface Line {
  readonly move: MoveEntry;
  /** The number under which the move was first made, before any amendment made it again. */
  readonly origin: number;
  readonly before: Line | undefined;
  readonly length: number;
  /** An earlier line, so chosen that going back any distance takes few steps (Myers's jump pointers). */
  readonly jump: Line | undefined;
}

const lengthOf = (line: Line | undefined): number => line?.length ?? 0;

/** Its moves in order, from the one numbered `first` on. */
function movesOf(line: Line | undefined, first = 0): MoveEntry[] {
  const moves: MoveEntry[] = [];
  for (let at = line; at && at.move.number >= first; at = at.before) moves.push(at.move);
  return moves.reverse();
}

/**
 * Every line of play in a log, as a tree: each move follows the one that was live when it was made. A line goes by the
 * number of its last move, and the numbers rise along it.
 */
export class Lines {
  readonly #lines = new Map<number, Line>();
  /** The undos that a redo could reverse, each with the line that it left. */
  #undos: { readonly entry: UndoEntry; readonly left: Line | undefined }[] = [];
  #live: Line | undefined;
  #entries = 0;
  #number = 0;
  #repeated = 0;

  /** The log must be sound. */
  constructor(log: readonly Entry[] = []) {
    for (const entry of log) this.add(entry);
  }

  get live(): MoveEntry[] {
    return movesOf(this.#live);
  }

  /** The undo that a redo would reverse. */
  get latestUndo(): UndoEntry | undefined {
    return this.#undos.at(-1)?.entry;
  }

  /** What redoing every undo would bring back. */
  get undone(): MoveEntry[] {
    return movesOf(this.#undos[0]?.left, (this.#live?.move.number ?? 0) + 1);
  }

  get repeated(): number {
    return this.#repeated;
  }

  /** The lines that were left and never played on, the latest first. */
  get abandoned(): number[] {
    const continued = new Set([this.#live, ...Array.from(this.#lines.values(), ({ before }) => before)]);
    return [...this.#lines].flatMap(([number, line]) => (continued.has(line) ? [] : [number])).reverse();
  }

  /** None if the log has no such line. */
  movesOf(line: number): MoveEntry[] {
    return movesOf(this.#lines.get(line));
  }

  /** The first numbers of the moves of a line, or of the live one, from its last move back. */
  *origins(line = this.#live?.move.number ?? 0): Generator<number> {
    for (let at = this.#lines.get(line); at; at = at.before) yield at.origin;
  }

  /** Takes the next entry, or says why it cannot follow. */
  add(entry: Entry): 'bad-numbering' | 'nothing-to-redo' | 'no-such-line' | undefined {
    if (entry.number <= this.#number) return 'bad-numbering';
    if ('action' in entry) this.#extend(entry);
    else if ('undoTo' in entry) this.#undo(entry);
    else if ('redo' in entry) {
      if (!this.latestUndo) return 'nothing-to-redo';
      this.#live = this.#undos.pop()?.left;
    } else if ('restore' in entry) {
      if (!this.#lines.has(entry.restore)) return 'no-such-line';
      this.#live = this.#lines.get(entry.restore);
      this.#undos = [];
    } else if (!this.#repeat(entry)) return 'no-such-line';
    this.#number = entry.number;
    this.#entries++;
    return undefined;
  }

  #extend(move: MoveEntry, origin = move.number): void {
    const before = this.#live;
    const [near, far] = [before?.jump, before?.jump?.jump];
    const jump = lengthOf(before) - lengthOf(near) === lengthOf(near) - lengthOf(far) ? far : before;
    this.#live = { move, origin, before, length: lengthOf(before) + 1, jump };
    this.#lines.set(move.number, this.#live);
    if (this.#undos.length > 0) this.#undos = [];
  }

  #undo(entry: UndoEntry): void {
    this.#undos.push({ entry, left: this.#live });
    const isUndone = (line: Line | undefined) => line !== undefined && line.move.number > entry.undoTo;
    while (isUndone(this.#live)) this.#live = isUndone(this.#live?.jump) ? this.#live?.jump : this.#live?.before;
  }

  #repeat({ number, repeat: [first, last] }: RepeatEntry): boolean {
    const moves = movesOf(this.#lines.get(last), first);
    const from = number - moves.length + 1;
    // No line makes a move twice, so a short file can never spell a long game.
    const fits = lengthOf(this.#live) + moves.length <= this.#entries;
    if (moves[0]?.number !== first || from <= this.#number || !fits) return false;
    if (this.#repeated + moves.length > MAX_REPEATED) return false;
    this.#repeated += moves.length;
    moves.forEach((move, index) =>
      this.#extend({ ...move, number: from + index }, this.#lines.get(move.number)?.origin),
    );
    return true;
  }
}

/** The moves that no undo has taken back. */
export const liveMoves = (log: readonly Entry[]): MoveEntry[] => new Lines(log).live;
