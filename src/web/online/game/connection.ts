import { atom } from 'nanostores';
import type { Command, Denial, GameSource } from '../../../play/index.ts';
import { gameSocket, rulesVersion } from '../../../protocol/index.ts';
import type { GameMessage, GameUpdate, GameView } from '../../../protocol/index.ts';
import { freshId } from '../../chance.ts';
import { signedIn } from '../../local/database.ts';
import { call, RequestError } from '../net/api.ts';
import { Line, type LineState } from '../net/line.ts';
import { deliver, forget, keep, unsentTo, type Unsent } from '../net/unsent.ts';
import { Chat } from '../talk/chat.ts';
import { notebookOf } from '../talk/notebook.ts';
import { LISTINGS } from '../../titles/listings.ts';
import { loadTable } from '../../titles/table.ts';
import { Mirror } from './mirror.ts';

export interface Standing {
  readonly line: LineState;
  readonly view?: GameView | undefined;
  readonly source?: GameSource | undefined;
  /** The people at the table who have it open, and how many others do. */
  readonly online: readonly string[];
  readonly watchers: number;
  /** Whether the latest plain request was answered, though the socket is down. */
  readonly polled?: boolean;
  /** How far the server's clock is ahead of this device's. */
  readonly skew: number;
  /** What has shown that the server's rules differ from this page's. */
  readonly outdated?: string;
  /** The game's title could not be fetched. A browser tries that again only in a new page. */
  readonly unfetched?: true;
  /** How many commands are on their way, and what holds them up. */
  readonly unconfirmed: number;
  readonly delay?: RequestError | undefined;
  /** Why the latest command failed, where neither a rule nor a race was the reason. */
  readonly failure?: RequestError | undefined;
}

const RULES = rulesVersion(LISTINGS);
const FAILURES_BEFORE_POLLING = 3;
const CHANGES_THE_LOG: readonly Command['type'][] = ['move', 'undo', 'redo', 'amend'];
/** These name the entry or the proposal that they answer, so the server refuses them once they are out of date. */
const MAY_BE_SENT_LATER: readonly Command['type'][] = [...CHANGES_THE_LOG, 'order', 'answer', 'withdraw'];

const slotOf = (command: Command) => (CHANGES_THE_LOG.includes(command.type) ? 'log' : JSON.stringify(command));

/** One online game, as seen from this page. The socket tells what happens, and commands go over HTTP. */
export class Connection {
  readonly standing = atom<Standing>({
    line: { is: 'opening' },
    online: [],
    watchers: 0,
    skew: 0,
    unconfirmed: 0,
  });
  readonly id: string;
  readonly invitation: string | undefined;
  readonly chat: Chat;
  readonly #underWay = new Map<string, { readonly text: string; readonly outcome: Promise<Denial | undefined> }>();
  #mirror = new Mirror((command) => this.#send(command));
  /** Settles once the game's title has been fetched. */
  #title: Promise<void> | undefined;
  #line: Line<GameMessage> | undefined;
  /** How far the page had got when the socket last opened. */
  #had = { version: 0, entry: 0 };

  constructor(id: string, invitation: string | undefined) {
    this.id = id;
    this.invitation = invitation;
    this.chat = new Chat(id);
  }

  /** Follows the game as whoever is signed in now. Returns the way to stop. */
  open(): () => void {
    // How much of it one may read depends on who one is.
    this.chat.forget();
    const line = (this.#line = new Line<GameMessage>({
      path: () => {
        this.#had = { version: this.#mirror.view?.version ?? 0, entry: this.#mirror.entry };
        return gameSocket(encodeURIComponent(this.id), {
          after: this.#mirror.entry,
          chatAfter: this.chat.latest,
          invitation: this.invitation,
        });
      },
      onMessage: (message) => this.#hear(message),
      onState: (line) => {
        this.#change(line.is === 'open' ? { line, polled: false } : { line });
        if (line.is === 'down' && line.failures >= FAILURES_BEFORE_POLLING) void this.#poll();
      },
    }));
    this.#resume();
    return () => {
      this.#line = undefined;
      line.close();
    };
  }

  readonly reconnect = (): void => this.#line?.reopen();

  readonly dismissError = (): void => this.#change({ failure: undefined });

  #change(change: Partial<Standing>): void {
    this.standing.set({ ...this.standing.get(), ...change });
  }

  #hear(message: GameMessage): void {
    switch (message.type) {
      case 'hello':
      case 'heartbeat':
        if (message.rules !== RULES) this.#change({ outdated: message.rules });
        break;
      case 'update':
        if (message.view.version < this.#had.version || message.after < this.#had.entry) this.#startAgain();
        else void this.#take(message);
        break;
      case 'chat':
        this.chat.take(message.lines);
        break;
      case 'presence':
        this.#change({ online: message.online, watchers: message.watchers });
    }
  }

  async #take(update: GameUpdate): Promise<void> {
    await (this.#title ??= loadTable(update.view.title).catch(() => this.#change({ unfetched: true })));
    const { outdated, unfetched } = this.standing.get();
    // Moves made under other rules may not replay under these.
    if (outdated !== undefined || unfetched) return;
    try {
      const isChatStale = update.view.chatVersion > (this.#mirror.view?.chatVersion ?? Infinity);
      if (isChatStale) this.chat.forget();
      if (!this.#mirror.take(update) || isChatStale) this.reconnect();
    } catch (error) {
      // The server has accepted a move that this page's engine refuses, so their code differs, whatever its version says.
      console.error(error);
      this.#change({ outdated: `entry ${update.view.entry}` });
      return;
    }
    this.#change({ view: this.#mirror.view, source: this.#mirror.source, skew: update.now - Date.now() });
  }

  /** Some proxies let no socket through, and a browser is never told why one failed to open. A plain request is. */
  async #poll(): Promise<void> {
    const ask = (after: number) => ({ params: { id: this.id }, query: { after, invitation: this.invitation } });
    try {
      await this.#take(await call('game', ask(this.#mirror.entry)));
      this.chat.take((await call('chat', ask(this.chat.latest))).lines);
      this.#change({ polled: true });
    } catch (failure) {
      if (!(failure instanceof RequestError)) throw failure;
      this.#change({ polled: false });
      const { error } = failure;
      if (!error || !['no-such-game', 'removed', 'bad-request'].includes(error.code)) return;
      this.#line?.close();
      this.#change({
        line: { is: 'refused', error: error.code === 'removed' ? error : { ...error, code: 'no-such-game' } },
      });
    }
  }

  /** The server knows less than it did, as after a restore from a backup. It is right all the same. */
  #startAgain(): void {
    this.#mirror = new Mirror((command) => this.#send(command));
    this.chat.forget();
    this.reconnect();
  }

  /** Takes up what this person left unconfirmed on an earlier page. */
  #resume(): void {
    for (const request of unsentTo('command', this.id)) {
      if (!this.#underWay.has(slotOf(request.body.command))) void this.#deliver(request, true);
    }
    this.chat.resume();
    void notebookOf(this.id).save();
  }

  /** A double click is one command, and no move is sent on top of one whose fate is unknown. */
  #send(command: Command): Promise<Denial | undefined> {
    const earlier = this.#underWay.get(slotOf(command));
    if (earlier) {
      return earlier.text === JSON.stringify(command) ? earlier.outcome : Promise.resolve({ objection: 'unconfirmed' });
    }
    const body = { id: freshId(), after: this.#mirror.entry, rules: RULES, command };
    const request = { person: signedIn.get(), game: this.id, route: 'command', body } as const;
    // If it is sent later, that may be by a page with other rules. The server checks it by its own in any case.
    if (MAY_BE_SENT_LATER.includes(command.type)) keep({ ...request, body: { ...body, rules: undefined } });
    return this.#deliver(request, false);
  }

  #deliver(request: Unsent<'command'>, isLate: boolean): Promise<Denial | undefined> {
    const { command } = request.body;
    const slot = slotOf(command);
    const outcome = deliver(request, (delay) => this.#change({ delay }))
      .then(
        (update) => this.#take(update).then(() => undefined),
        (failure: unknown) => this.#refused(request, failure, isLate),
      )
      .finally(() => {
        this.#underWay.delete(slot);
        this.#change({ unconfirmed: this.#underWay.size, delay: undefined });
      });
    this.#underWay.set(slot, { text: JSON.stringify(command), outcome });
    this.#change({ unconfirmed: this.#underWay.size, failure: undefined });
    return outcome;
  }

  #refused(request: Unsent, failure: unknown, isLate: boolean): Denial {
    if (!(failure instanceof RequestError)) throw failure;
    // With the table closed, the refusal waits for the next visit.
    if (this.#line) forget(request);
    const denial = failure.error?.denial;
    if (denial && !isLate) return denial;
    // Whatever the cause, a socket that was up to date would have prevented it.
    this.reconnect();
    this.#change({ failure });
    return { objection: failure.error?.code === 'stale' ? 'overtaken' : 'unreachable' };
  }
}
