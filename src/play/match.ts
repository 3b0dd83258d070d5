import { apply, decision } from '../engine/index.ts';
import type { Action, Game, Refusal } from '../engine/index.ts';
import { canRedo, liveMoves } from '../records/index.ts';
import type { Entry, MoveEntry, Save } from '../records/index.ts';
import { Timeline, type History } from './timeline.ts';

export interface SubmitOptions {
  /** The revenue of the best run, where it has been searched for already. */
  readonly best?: number;
}

/** A game in progress. Its log only grows, and it makes the moves that need no thought by itself. */
export class Match {
  readonly header: Omit<Save, 'log'>;
  readonly #log: Entry[];
  readonly #timeline: Timeline;
  #canRedo: boolean;

  /** The save must be sound: new, or as `openData` returns it. */
  constructor({ log, ...header }: Save) {
    this.header = header;
    this.#log = [...log];
    this.#timeline = new Timeline(header.setup);
    this.#timeline.extend(liveMoves(log));
    this.#canRedo = canRedo(log);
    // A move would put an end to the redo.
    if (!this.#canRedo) this.#makeAutomaticMoves();
  }

  get game(): Game {
    return this.#timeline.now;
  }

  get history(): History {
    return this.#timeline;
  }

  get log(): readonly Entry[] {
    return this.#log;
  }

  get canUndo(): boolean {
    return this.#latestChosen >= 0;
  }

  get canRedo(): boolean {
    return this.#canRedo;
  }

  toSave(): Save {
    return { ...this.header, log: [...this.#log] };
  }

  /** Makes one move, or several as a whole, and then the automatic ones. A refusal changes nothing. */
  submit(actions: Action | readonly Action[], options: SubmitOptions = {}): Refusal | undefined {
    const played: { action: Action; game: Game }[] = [];
    for (const action of [actions].flat()) {
      const outcome = apply(played.at(-1)?.game ?? this.game, action, options);
      if (!outcome.ok) return outcome.refusal;
      played.push({ action, game: outcome.game });
    }
    for (const { action, game } of played) this.#record({ number: this.#nextNumber, action }, game);
    this.#makeAutomaticMoves();
    return undefined;
  }

  /** Goes back to the latest moment at which somebody had a choice. Says whether there was one. */
  undo(): boolean {
    const timeline = this.#timeline;
    if (!this.canUndo) return false;

    do timeline.cut(this.#latestChosen);
    while (this.#latestChosen >= 0 && this.#isMidway);
    this.#log.push({ number: this.#nextNumber, undoTo: timeline.moves.at(-1)?.number ?? 0 });
    this.#canRedo = true;
    return true;
  }

  /** Reverses the latest undo, unless a move has been made since. Says whether it did. */
  redo(): boolean {
    if (!this.#canRedo) return false;
    this.#log.push({ number: this.#nextNumber, redo: true });
    this.#timeline.extend(liveMoves(this.#log).slice(this.#timeline.length));
    this.#canRedo = canRedo(this.#log);
    return true;
  }

  get #nextNumber(): number {
    return (this.#log.at(-1)?.number ?? 0) + 1;
  }

  /** The latest moment at which a move was made that was not automatic, or -1. */
  get #latestChosen(): number {
    return this.#timeline.moves.findLastIndex((move) => !move.automatic);
  }

  /** Cars are attached in one go with the run, and an imported game holds automatic moves as if they had been chosen. */
  get #isMidway(): boolean {
    const last = this.#timeline.moves.at(-1);
    return (last?.action.type === 'attach' && !last.automatic) || decision(this.game)?.automatic !== undefined;
  }

  #record(move: MoveEntry, game: Game): void {
    this.#log.push(move);
    this.#timeline.push(move, game);
    this.#canRedo = false;
  }

  #makeAutomaticMoves(): void {
    for (let action = decision(this.game)?.automatic; action; action = decision(this.game)?.automatic) {
      const outcome = apply(this.game, action);
      if (!outcome.ok) throw new Error(`An automatic move was refused: ${outcome.refusal.code}`);
      this.#record({ number: this.#nextNumber, action, automatic: true }, outcome.game);
    }
  }
}
