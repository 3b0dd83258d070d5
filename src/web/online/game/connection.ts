import { atom } from 'nanostores';
import type { Command, Denial, GameSource } from '../../../play/index.ts';
import { gameSocket, rulesVersion } from '../../../protocol/index.ts';
import type { GameMessage, GameUpdate, GameView } from '../../../protocol/index.ts';
import { freshId } from '../../chance.ts';
import { call, RequestError, insist } from '../net/api.ts';
import { Line, type LineState } from '../net/line.ts';
import { Chat } from '../talk/chat.ts';
import { Notebook } from '../talk/notebook.ts';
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
  /** How many commands are on their way, and what holds them up. */
  readonly unconfirmed: number;
  readonly delay?: RequestError | undefined;
  /** Why the latest command failed, where neither a rule nor a race was the reason. */
  readonly failure?: RequestError | undefined;
}

const RULES = rulesVersion(LISTINGS);
const FAILURES_BEFORE_POLLING = 3;
const CHANGES_THE_LOG: readonly Command['type'][] = ['move', 'undo', 'redo', 'amend'];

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
  readonly notebook: Notebook;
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
    this.notebook = new Notebook(id);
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
    return () => line.close();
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
    try {
      await (this.#title ??= loadTable(update.view.title));
      // Moves made under other rules may not replay under these.
      if (this.standing.get().outdated !== undefined) return;
      const isChatStale = update.view.chatVersion > (this.#mirror.view?.chatVersion ?? Infinity);
      if (isChatStale) this.chat.forget();
      if (!this.#mirror.take(update) || isChatStale) this.reconnect();
    } catch (error) {
      // The server no longer has this page's files, or has accepted a move that this page's engine refuses. Either way
      // their code differs, whatever its version says.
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

  /** A double click is one command, and no move is sent on top of one whose fate is unknown. */
  #send(command: Command): Promise<Denial | undefined> {
    const text = JSON.stringify(command);
    const slot = CHANGES_THE_LOG.includes(command.type) ? 'log' : text;
    const earlier = this.#underWay.get(slot);
    if (earlier) return earlier.text === text ? earlier.outcome : Promise.resolve({ objection: 'unconfirmed' });

    const outcome = this.#deliver(command).finally(() => {
      this.#underWay.delete(slot);
      this.#change({ unconfirmed: this.#underWay.size, delay: undefined });
    });
    this.#underWay.set(slot, { text, outcome });
    this.#change({ unconfirmed: this.#underWay.size, failure: undefined });
    return outcome;
  }

  async #deliver(command: Command): Promise<Denial | undefined> {
    const body = { id: freshId(), after: this.#mirror.entry, rules: RULES, command };
    try {
      const ask = () => call('command', { params: { id: this.id }, body });
      await this.#take(await insist(ask, (delay) => this.#change({ delay })));
      return undefined;
    } catch (failure) {
      if (!(failure instanceof RequestError)) throw failure;
      const denial = failure.error?.denial;
      if (denial) return denial;
      // Whatever the cause, a socket that was up to date would have prevented it.
      this.reconnect();
      this.#change({ failure });
      return { objection: failure.error?.code === 'stale' ? 'overtaken' : 'unreachable' };
    }
  }
}
