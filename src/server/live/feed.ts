import type { ChatLine, GameSocketQuery } from '../../protocol/index.ts';
import type { Entry } from '../../records/index.ts';
import { canHost, canSee, hiddenLines, visible, whyHidden, type Viewer } from '../games/access.ts';
import { memberOf, shownEntry, type GameRecord, type Now } from '../games/record.ts';
import { readChat, readEntries, readGame } from '../games/store.ts';
import type { Sql } from '../storage/schema.ts';
import type { Subscriber } from './subscriber.ts';
import { updatesOf } from './updates.ts';

/** How far a socket has been told. */
interface Place extends Viewer {
  version: number;
  entry: number;
  line: number;
  canHost: boolean;
}

export interface Fresh {
  readonly entries: readonly Entry[];
  readonly lines: readonly ChatLine[];
}

export interface Company {
  readonly online: readonly string[];
  readonly watchers: number;
}

const NOTHING: Fresh = { entries: [], lines: [] };

const covers = (items: readonly { number: number }[], after: number): boolean =>
  items[0] !== undefined && items[0].number <= after + 1;

/** This process's sockets at one game. Its caller runs one of its jobs at a time. */
export class Feed {
  readonly id: string;
  readonly #sql: Sql;
  readonly #now: () => Now;
  readonly #places = new Map<Subscriber, Place>();
  #record: GameRecord | undefined;

  constructor(id: string, sql: Sql, now: () => Now) {
    this.id = id;
    this.#sql = sql;
    this.#now = now;
  }

  get subscribers(): Subscriber[] {
    return [...this.#places.keys()];
  }

  /** The version that every socket has been told of. */
  get version(): number {
    return [...this.#places.values()].reduce((least, { version }) => Math.min(least, version), Infinity);
  }

  get company(): Company {
    const online = new Set<string>();
    let watchers = 0;
    for (const { person } of this.#places.values()) {
      const member = this.#record && memberOf(this.#record, person);
      if (member) online.add(member.id);
      else watchers++;
    }
    return { online: [...online].sort(), watchers };
  }

  async join(subscriber: Subscriber, { after = 0, chatAfter = 0, invitation }: GameSocketQuery): Promise<void> {
    const { person } = subscriber;
    const record = visible(await readGame(this.#sql, this.id), { person, invitation });
    const entry = shownEntry(record);
    // A client that claims more than there is has seen a database that was since restored.
    const from = after > entry ? 0 : after;
    const entries = await readEntries(this.#sql, this.id, from, entry);
    const known = Math.max(chatAfter > record.line ? 0 : chatAfter, hiddenLines(record, person));
    const lines = await readChat(this.#sql, this.id, known, record.line);
    if (!subscriber.isOpen) return;
    const now = this.#now();
    subscriber.sendBulk(updatesOf(record, entries, now)(person, from));
    subscriber.sendBulk({ type: 'chat', lines });
    this.#places.set(subscriber, {
      person,
      invitation,
      entry,
      version: record.version,
      line: record.line,
      canHost: canHost(record, person, now),
    });
    this.#record = record;
  }

  leave(subscriber: Subscriber): void {
    this.#places.delete(subscriber);
  }

  /** The host's coming and going changes what the others may do, though not the record. */
  async review(): Promise<void> {
    if (this.#record) await this.deliver(this.#record);
  }

  /** Brings every socket up to a record. What `fresh` lacks is read from the database. */
  async deliver(record: GameRecord | undefined, fresh = NOTHING): Promise<void> {
    const now = this.#now();
    const behind = [...this.#places].filter(([subscriber, place]) => {
      if (record && place.version > record.version) return false;
      if (place.version === record?.version) return place.canHost !== canHost(record, place.person, now);
      if (record && canSee(record, place)) return true;
      subscriber.refuse(whyHidden(record, place));
      return false;
    });
    if (!record || behind.length === 0) return;
    const entry = shownEntry(record);
    const least = (key: 'entry' | 'line') => behind.reduce((low, [, place]) => Math.min(low, place[key]), Infinity);
    const [after, chatAfter] = [least('entry'), least('line')];
    const entries = covers(fresh.entries, after) ? fresh.entries : await readEntries(this.#sql, this.id, after, entry);
    const lines = covers(fresh.lines, chatAfter)
      ? fresh.lines
      : await readChat(this.#sql, this.id, chatAfter, record.line);

    const updateFor = updatesOf(record, entries, now);
    for (const [subscriber, place] of behind) {
      const update = updateFor(place.person, place.entry);
      if (place.entry === 0 && entry > 0) subscriber.sendBulk(update);
      else subscriber.send(update);
      const known = Math.max(place.line, hiddenLines(record, place.person));
      if (known < record.line) subscriber.send({ type: 'chat', lines: lines.filter(({ number }) => number > known) });
      Object.assign(place, {
        entry,
        version: record.version,
        line: record.line,
        canHost: canHost(record, place.person, now),
      });
    }
    if (record.version > (this.#record?.version ?? 0)) this.#record = record;
  }
}
