import { atom } from 'nanostores';
import { copyGame, isPhysical, play } from '../../engine/index.ts';
import type { Game, PlayerId } from '../../engine/index.ts';
import { withNote, type Entry, type Note, type Save } from '../../records/index.ts';
import type { Command, Denial, Sender, SendOptions } from '../commands/commands.ts';
import { mayRedo, perform } from '../commands/perform.ts';
import { waive } from '../commands/proposals.ts';
import { lastMoveOf } from '../history/rewind.ts';
import { currentSet, isClosingTime } from './closing.ts';
import { holdBots, settle } from './draft.ts';
import {
  botsOf,
  everybody,
  isHeld,
  newState,
  proposalOf,
  update,
  withState,
  type Arrangements,
  type MatchDraft,
  type MatchState,
} from './state.ts';
import { complete, taskOf, type TaskResult, type Task } from './tasks.ts';
import { History } from '../history/history.ts';

/** Bots, hints and the route finder all need the map. */
const WITHOUT_MAP: Arrangements = { bots: [], help: { hints: false, routes: false } };

export interface MatchOptions extends Arrangements {
  /** Where the match has been played before. It takes the place of the arrangements. */
  readonly state?: MatchState;
  /** It mirrors a match that is played elsewhere, so it makes no move when it is opened. */
  readonly follower?: boolean;
}

/** A game in progress: its history, and its seats, orders and requests. It takes commands, and makes the moves that need no thought by itself. */
export class Match {
  /** Counts the changes of the log and the state, for whoever listens. */
  readonly changes = atom(0);
  readonly #draft: MatchDraft;

  /** The save must be sound: new, or as `openData` returns it. */
  constructor(save: Save | History, { state, follower = false, ...arrangements }: MatchOptions = {}) {
    const [history, saved] = save instanceof History ? [save, []] : [new History(save), botsOf(save)];
    const { bots = saved, help } = isPhysical(history.game) ? WITHOUT_MAP : arrangements;
    this.#draft = { history, state: state ?? newState(history.game.players.length, { bots, help }) };
    if (!state && 'notes' in save) update(this.#draft, { notes: save.notes });
    if (follower) return;
    // A move would put an end to the redo.
    if (!history.latestUndo) settle(this.#draft);
    else if (!state) holdBots(this.#draft, history.latestUndo.by ?? 0);
  }

  get header(): Omit<Save, 'log'> {
    return this.history.header;
  }

  get game(): Game {
    return this.history.game;
  }

  get history(): History {
    return this.#draft.history;
  }

  get log(): readonly Entry[] {
    return this.history.log;
  }

  /** The number of the log's latest entry. */
  get entry(): number {
    return this.history.entry;
  }

  get state(): MatchState {
    return this.#draft.state;
  }

  /** The thinking that the match waits for, if it does not wait for a person. */
  get due(): Task | undefined {
    return taskOf(this.#draft);
  }

  /** The people who can move the game on or owe an answer. */
  get waitingFor(): PlayerId[] {
    const { state } = this;
    const { decision } = this.history;
    const onTurn = decision && !isHeld(state) && !this.due ? [decision.awaited] : [];
    const players = new Set([...onTurn, ...state.proposals.flatMap(({ waitingFor }) => waitingFor)]);
    return [...players].filter((player) => !state.seats[player]?.bot || player === proposalOf(state, 'wait')?.by);
  }

  toSave(): Save {
    return withState(this.history.toSave(), this.state);
  }

  /** A match of its own that starts as this one stands. It replays nothing. */
  fork(): Match {
    return new Match(this.history.copy(), { state: this.state, follower: true });
  }

  /** A match of its own that starts at a moment of this one, with people in all seats and no orders. */
  branch(moment: number): Match {
    const { seats, help } = this.state;
    return new Match(this.history.upTo(moment), { state: newState(seats.length, { help }) });
  }

  /**
   * Carries out a command, if it is the sender's to give, and then the automatic moves. A denial changes nothing.
   * A sender who names no seats speaks for the whole table.
   */
  perform(command: Command, from: Sender | SendOptions = {}): Denial | undefined {
    const sender = 'held' in from ? from : { ...from, held: everybody(this.state), unopposed: true };
    return this.#changing(() => perform(this.#draft, command, sender));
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
  complete(task: Task, result: TaskResult): Denial | undefined {
    return this.#changing(() => (this.due?.key === task.key ? complete(this.#draft, task, result) : undefined));
  }

  /** Goes on without the answers of absent players, but for those to a deal or to ending the game. */
  waive(absent: readonly PlayerId[]): void {
    this.#changing(() => waive(this.#draft, absent));
  }

  /** A match has no clock, so its host tells it the time before each change. */
  tellTime(now: number): void {
    if (!isClosingTime(this.state, now)) return;
    this.#changing(() => update(this.#draft, { closing: { set: currentSet(this.game) } }));
  }

  /** Writes the note on a move that has been made or, with an empty text, removes it. */
  annotate(note: Note): void {
    const [made] = this.history.lines.origins(note.move);
    if (made === undefined) throw new RangeError(`The game has no move ${String(note.move)}`);
    this.#changing(() => update(this.#draft, { notes: withNote(this.state.notes, note) }));
  }

  /** Takes over what has been confirmed elsewhere. Entries that it has already are passed over. */
  append(entries: readonly Entry[], state = this.state): void {
    this.#changing(() => {
      this.history.append(entries);
      this.#draft.state = state;
    });
  }

  canUndoFor(held: readonly PlayerId[]): boolean {
    return lastMoveOf(this.history, this.state, held) >= 0;
  }

  canRedoFor(held: readonly PlayerId[]): boolean {
    return mayRedo(this.#draft, held);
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
