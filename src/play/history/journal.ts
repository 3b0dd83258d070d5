import { startGame, type Game, type PlayerId } from '../../engine/index.ts';
import { canRedo, liveMoves } from '../../records/index.ts';
import type { Entry, MoveEntry, Save, UndoEntry } from '../../records/index.ts';
import type { Digest } from './history.ts';
import { Timeline } from './timeline.ts';

/** A move that is not in the log yet. */
export type NewMove = Omit<MoveEntry, 'number'>;

/** A game's log, which only grows, and the timeline of its live moves. */
export class Journal {
  readonly header: Omit<Save, 'log'>;
  readonly timeline: Timeline;
  readonly #log: Entry[];
  #canRedo: boolean;

  /** Replays the save, unless its timeline is given. */
  constructor({ log, ...header }: Save, timeline?: Timeline) {
    this.header = header;
    this.#log = [...log];
    this.timeline = timeline ?? new Timeline(startGame(header.setup));
    if (!timeline) this.timeline.extend(liveMoves(log));
    this.#canRedo = canRedo(log);
  }

  /** Opens a save with the digest that was taken at one of its entries, and replays only what came after. */
  static resume(save: Save, entry: number, digest: Digest): Journal {
    const log = save.log.filter(({ number }) => number <= entry);
    const journal = new Journal({ ...save, log }, new Timeline(digest, liveMoves(log)));
    journal.append(save.log);
    return journal;
  }

  get game(): Game {
    return this.timeline.now;
  }

  get log(): readonly Entry[] {
    return this.#log;
  }

  /** The number of the latest entry. */
  get entry(): number {
    return this.#log.at(-1)?.number ?? 0;
  }

  /** The undo that a redo would reverse. */
  get latestUndo(): UndoEntry | undefined {
    if (!this.#canRedo) return undefined;
    let redone = 0;
    return this.#log.findLast((entry): entry is UndoEntry => {
      redone += 'redo' in entry ? 1 : -1;
      return redone < 0;
    });
  }

  toSave(): Save {
    return { ...this.header, log: [...this.#log] };
  }

  copy(): Journal {
    return new Journal(this.toSave(), this.timeline.copy());
  }

  /** A copy that knows nothing after a moment. */
  upTo(moment: number): Journal {
    const timeline = this.timeline.copy();
    timeline.cut(moment);
    return new Journal({ ...this.header, log: liveMoves(this.#log).slice(0, moment) }, timeline);
  }

  /** Adds a move that has been played, with the position that it led to. */
  record(move: NewMove, game: Game): void {
    const entry = { number: this.entry + 1, ...move };
    this.#log.push(entry);
    this.timeline.push(entry, game);
    this.#canRedo = false;
  }

  undoTo(moment: number, by?: PlayerId): void {
    this.timeline.cut(moment);
    const undoTo = this.timeline.moves.at(-1)?.number ?? 0;
    this.#log.push({ number: this.entry + 1, undoTo, ...(by === undefined ? {} : { by }) });
    this.#canRedo = true;
  }

  redo(): void {
    this.append([{ number: this.entry + 1, redo: true }]);
  }

  /** Adds entries that were made elsewhere. Those that it has already are passed over. */
  append(entries: readonly Entry[]): void {
    const { timeline, entry: known } = this;
    const added = entries.filter(({ number }) => number > known);
    if (added.length === 0) return;
    for (const entry of added) this.#log.push(entry);
    if (added.every((entry) => 'action' in entry)) {
      timeline.extend(added);
      this.#canRedo = false;
      return;
    }
    const live = liveMoves(this.#log);
    const parting = timeline.moves.findIndex(({ number }, index) => live[index]?.number !== number);
    if (parting >= 0) timeline.cut(parting);
    timeline.extend(live.slice(timeline.length));
    this.#canRedo = canRedo(this.#log);
  }
}
