import { atom } from 'nanostores';
import { apply, copyGame, play } from '../../engine/index.ts';
import type { Action, Game, PlayerId, Refusal } from '../../engine/index.ts';
import type { Entry, Save } from '../../records/index.ts';
import type { Command, Denial, Sender, SubmitOptions } from '../commands/commands.ts';
import { Journal } from '../history/journal.ts';
import { mayRedo, perform } from '../commands/perform.ts';
import { waive } from '../commands/proposals.ts';
import { lastMoveOf } from '../history/rewind.ts';
import { Sitting } from './draft.ts';
import { everybody, newState, type MatchState } from './state.ts';
import { complete, taskOf, type Finding, type Task } from './tasks.ts';
import type { Digest, History } from '../history/history.ts';

export interface MatchOptions {
  readonly state?: MatchState;
  /** It mirrors a match that is played elsewhere, so it makes no move when it is opened. */
  readonly follower?: boolean;
}

/** A game in progress. Its log only grows, and it makes the moves that need no thought by itself. */
export class Match {
  /** Counts the changes of the log and the state, for whoever listens. */
  readonly changes = atom(0);
  readonly #sitting: Sitting;

  /** The save must be sound: new, or as `openData` returns it. */
  constructor(save: Save | Journal, { state, follower = false }: MatchOptions = {}) {
    const journal = save instanceof Journal ? save : new Journal(save);
    this.#sitting = new Sitting(journal, state ?? newState(journal.header.setup.players.length));
    // A move would put an end to the redo.
    if (!follower && !journal.latestUndo) this.#sitting.settle();
  }

  get header(): Omit<Save, 'log'> {
    return this.#sitting.journal.header;
  }

  get game(): Game {
    return this.#sitting.game;
  }

  get history(): History {
    return this.#sitting.journal.timeline;
  }

  get log(): readonly Entry[] {
    return this.#sitting.journal.log;
  }

  /** The number of the log's latest entry. */
  get entry(): number {
    return this.#sitting.journal.entry;
  }

  get state(): MatchState {
    return this.#sitting.state;
  }

  get digest(): Digest {
    return this.#sitting.journal.timeline.digest;
  }

  /** The thinking that the match waits for, if it does not wait for a person. */
  get due(): Task | undefined {
    return taskOf(this.#sitting);
  }

  /** The people who can move the game on or owe an answer. */
  get waitingFor(): PlayerId[] {
    const { state, decision, isHeld } = this.#sitting;
    const onTurn = decision && !isHeld && !this.due ? [decision.awaited] : [];
    const players = new Set([...onTurn, ...state.proposals.flatMap(({ waitingFor }) => waitingFor)]);
    return [...players].filter((player) => !state.seats[player]?.bot);
  }

  toSave(): Save {
    return this.#sitting.journal.toSave();
  }

  /** A match of its own that starts as this one stands. It replays nothing. */
  fork(): Match {
    return new Match(this.#sitting.journal.copy(), { state: this.state, follower: true });
  }

  /** A match of its own that starts at a moment of this one, with people in all seats and no orders. */
  branch(moment: number): Match {
    const { seats, help } = this.state;
    return new Match(this.#sitting.journal.upTo(moment), { state: newState(seats.length, { help }) });
  }

  /** Carries out a command, if it is the sender's to give, and then the automatic moves. A denial changes nothing. */
  perform(command: Command, sender: Sender): Denial | undefined {
    return this.#changing(() => perform(this.#sitting, command, sender));
  }

  /** The position in which a command makes a run, for a caller that would rather find `best` on another thread. */
  runIn(command: Command): Game | undefined {
    if (command.type !== 'move' && command.type !== 'amend') return undefined;
    const run = command.actions.findIndex(({ type }) => type === 'run');
    if (run < 0 || (command.type === 'amend' && !this.history.moves[command.moment])) return undefined;
    const draft = copyGame(command.type === 'amend' ? this.history.positionAt(command.moment) : this.game);
    const isLegal = command.actions.slice(0, run).every((action) => !play(draft, action));
    return isLegal && draft.step === 'run' && !draft.ending ? draft : undefined;
  }

  /** Acts on what `workOut` found. It does nothing if the task is no longer due. */
  complete(task: Task, finding: Finding): Denial | undefined {
    return this.#changing(() => (this.due?.key === task.key ? complete(this.#sitting, task, finding) : undefined));
  }

  /** Goes on without the answers of absent players, but for those to a deal or to ending the game. */
  waive(absent: readonly PlayerId[]): void {
    this.#changing(() => waive(this.#sitting, absent));
  }

  /** Takes over what has been confirmed elsewhere. Entries that it has already are passed over. */
  append(entries: readonly Entry[], state = this.state): void {
    this.#changing(() => {
      this.#sitting.journal.append(entries);
      this.#sitting.state = state;
    });
  }

  canUndoFor(held: readonly PlayerId[]): boolean {
    return lastMoveOf(this.history, this.state, held) >= 0;
  }

  canRedoFor(held: readonly PlayerId[]): boolean {
    return mayRedo(this.#sitting, held);
  }

  // The rest is for a script that speaks for every seat, and takes consent for granted.

  get canUndo(): boolean {
    return this.canUndoFor(everybody(this.state));
  }

  get canRedo(): boolean {
    return this.canRedoFor(everybody(this.state));
  }

  /** Makes one move, or several as a whole, and then the automatic ones. A refusal changes nothing. */
  submit(actions: Action | readonly Action[], options: SubmitOptions = {}): Refusal | undefined {
    const played: { action: Action; game: Game }[] = [];
    for (const action of [actions].flat()) {
      const outcome = apply(played.at(-1)?.game ?? this.game, action, options);
      if (!outcome.ok) return outcome.refusal;
      played.push({ action, game: outcome.game });
    }
    this.#changing(() => {
      for (const { action, game } of played) this.#sitting.record({ action }, game);
      this.#sitting.settle();
    });
    return undefined;
  }

  /** Goes back to the latest moment at which somebody had a choice. Says whether there was one. */
  undo(): boolean {
    return !this.perform({ type: 'undo' }, { held: everybody(this.state) });
  }

  /** Reverses the latest undo, unless a move has been made since. Says whether it did. */
  redo(): boolean {
    return !this.perform({ type: 'redo' }, { held: everybody(this.state) });
  }

  #changing<T>(change: () => T): T {
    const { entry, state } = this;
    try {
      return change();
    } finally {
      // A move stands even if a fault stops the automatic ones after it.
      if (this.entry !== entry || this.state !== state) this.changes.set(this.changes.get() + 1);
    }
  }
}
