import pg from 'pg';
import type { Log } from '../periodic-job.ts';
import { newId } from '../secrets.ts';
import { connectionTo } from './postgres.ts';

/** What one process tells the others. It only hastens them: all that matters is in the database. */
export type News =
  /** `people` are those whose lobby it concerns. */
  | { readonly kind: 'game'; readonly id: string; readonly people: readonly string[] }
  | { readonly kind: 'signed-out'; readonly person: string }
  | {
      readonly kind: 'presence';
      readonly id: string;
      readonly online: readonly string[];
      readonly watchers: number;
      /** The sender knows nothing of the others' sockets at this game. */
      readonly asking: boolean;
    };

export interface Listener {
  hear(news: News, from: string): void;
  /** News may have been missed. */
  catchUp(): void;
}

export interface Bus {
  tell(news: News): void;
  listen(listener: Listener): Promise<void>;
  close(): Promise<void>;
}

/** With SQLite there is nobody to tell. */
export const NO_BUS: Bus = { tell: () => undefined, listen: () => Promise.resolve(), close: () => Promise.resolve() };

const CHANNEL = 'binario';
const RETRY_MS = 500;
const PROBE_MS = 10_000;

/** LISTEN and NOTIFY, on a connection of their own that is made again whenever it is lost. */
export class PostgresBus implements Bus {
  readonly #url: string;
  readonly #log: Log;
  readonly #id = newId();
  #client: pg.Client | undefined;
  #unsent: string[] = [];
  #sending = false;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(url: string, log: Log) {
    this.#url = url;
    this.#log = log;
  }

  tell(news: News): void {
    if (!this.#client) return;
    this.#unsent.push(JSON.stringify({ from: this.#id, news }));
    if (!this.#sending) void this.#send();
  }

  async listen(listener: Listener): Promise<void> {
    const client = new pg.Client({ ...connectionTo(this.#url), query_timeout: PROBE_MS });
    client.on('error', () => undefined);
    client.on('notification', ({ payload = '' }) => {
      try {
        const { from, news } = JSON.parse(payload) as { from: string; news: News };
        if (from !== this.#id) listener.hear(news, from);
      } catch (error) {
        this.#log.warn({ err: error }, 'news from another process was not understood');
      }
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch {
      this.#retry(client, listener);
      return;
    }
    if (this.#closed) return client.end();
    client.once('end', () => {
      if (!this.#closed) this.#log.warn('the LISTEN connection was lost');
      this.#retry(client, listener);
    });
    this.#client = client;
    // A connection can die without a word.
    this.#timer = setInterval(() => void this.#query('select 1'), PROBE_MS).unref();
    listener.catchUp();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#timer);
    await this.#client?.end();
  }

  #retry(lost: pg.Client, listener: Listener): void {
    lost.connection.stream.destroy();
    this.#client = undefined;
    clearInterval(this.#timer);
    if (!this.#closed) this.#timer = setTimeout(() => void this.listen(listener), RETRY_MS).unref();
  }

  async #send(): Promise<void> {
    this.#sending = true;
    while (this.#unsent.length > 0) {
      const payloads = this.#unsent;
      this.#unsent = [];
      await this.#query('select pg_notify($1, payload) from unnest($2::text[]) as payload', [CHANNEL, payloads]);
    }
    this.#sending = false;
  }

  async #query(text: string, values?: unknown[]): Promise<void> {
    const client = this.#client;
    await client?.query(text, values).catch(() => client.connection.stream.destroy());
  }
}
