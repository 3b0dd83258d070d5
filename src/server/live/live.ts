import { isDeepStrictEqual } from 'node:util';
import { HEARTBEAT_MS, type GameSocketQuery } from '../../protocol/index.ts';
import { PeriodicJob, type Log } from '../periodic-job.ts';
import { RequestError } from '../errors.ts';
import { memberOf, type GameRecord, type Now } from '../games/record.ts';
import { readGame } from '../games/store.ts';
import type { Committed } from '../games/tables.ts';
import { rowOf } from '../games/views.ts';
import type { Bus, Listener, News } from '../storage/bus.ts';
import { inBatches, type Sql } from '../storage/schema.ts';
import { Queues } from '../queues.ts';
import { Feed, type Fresh } from './feed.ts';
import type { Subscriber } from './subscriber.ts';
import { Presence } from './presence.ts';
import { Waiters } from './waiters.ts';

/** How often the sockets' games are held against the database, in case news was lost. */
const CHECK_MS = 5000;

/** Every socket of this process, and what they are told. */
export class Live implements Listener {
  readonly presence: Presence;
  readonly waiters = new Waiters();
  readonly #sql: Sql;
  readonly #bus: Bus;
  readonly #log: Log;
  readonly #now: () => number;
  readonly #nowAt: (game: string) => Now;
  readonly #subscribers = new Set<Subscriber>();
  readonly #feeds = new Map<string, Feed>();
  readonly #lobbies = new Map<string, Set<Subscriber>>();
  readonly #queues = new Queues();
  readonly #check: PeriodicJob;
  readonly #heart: NodeJS.Timeout;

  constructor(sql: Sql, bus: Bus, log: Log, now: () => number, nowAt: (game: string) => Now) {
    this.#sql = sql;
    this.#bus = bus;
    this.#log = log;
    this.#now = now;
    this.#nowAt = nowAt;
    this.presence = new Presence(this.#feeds, bus, (id) =>
      this.#enqueue(id, async () => this.#feeds.get(id)?.review()),
    );
    this.#check = new PeriodicJob('sockets', CHECK_MS, log, () => this.#compareVersions());
    this.#heart = setInterval(() => this.presence.beat(), HEARTBEAT_MS).unref();
  }

  get size(): number {
    return this.#subscribers.size;
  }

  get games(): number {
    return this.#feeds.size;
  }

  async watchGame(subscriber: Subscriber, id: string, query: GameSocketQuery): Promise<void> {
    this.#admit(subscriber);
    const tidy = (feed: Feed) => {
      if (feed.subscribers.length === 0) this.#feeds.delete(id);
      this.presence.mayHaveChanged(id);
    };
    subscriber.onClose(() =>
      this.#atFeed(id, (feed) => {
        feed.leave(subscriber);
        tidy(feed);
      }),
    );
    await this.#queues.run(id, async () => {
      const feed = this.#feeds.get(id) ?? new Feed(id, this.#sql, () => this.#nowAt(id));
      this.#feeds.set(id, feed);
      await feed.join(subscriber, query).finally(() => tidy(feed));
      this.presence.show(id, [subscriber]);
    });
  }

  watchLobby(subscriber: Subscriber): void {
    this.#admit(subscriber);
    const { person } = subscriber;
    if (person === undefined) return;
    const subscribers = this.#lobbies.get(person) ?? new Set();
    this.#lobbies.set(person, subscribers.add(subscriber));
    subscriber.onClose(() => {
      if (subscribers.delete(subscriber) && subscribers.size === 0) this.#lobbies.delete(person);
    });
  }

  /** Spreads a change that this process has committed. */
  publish({ id, before, record, entries, lines }: Committed): void {
    const people = [...new Set([...(before?.members ?? []), ...(record?.members ?? [])].map((member) => member.id))];
    this.#bus.tell({ kind: 'game', id, people });
    this.waiters.wake(id);
    this.#enqueue(id, () => this.#deliver(id, record, people, { entries, lines }));
  }

  /** Closes a person's sockets everywhere. Those whose sessions still stand will come back. */
  signOut(person: string): void {
    this.#bus.tell({ kind: 'signed-out', person });
    this.#dismiss(person);
  }

  hear(news: News, from: string): void {
    if (news.kind === 'game') this.waiters.wake(news.id);
    if (news.kind === 'presence') this.presence.hear(news, from);
    else if (news.kind === 'signed-out') this.#dismiss(news.person);
    else if (this.#feeds.has(news.id) || news.people.some((person) => this.#lobbies.has(person))) {
      this.#refresh(news.id, news.people);
    }
  }

  catchUp(): void {
    this.#check.doNow();
    this.waiters.wakeAll();
    this.presence.beat();
    // A lobby is read afresh by a client that connects again.
    for (const subscribers of this.#lobbies.values()) for (const subscriber of subscribers) subscriber.dismiss();
  }

  async close(): Promise<void> {
    clearInterval(this.#heart);
    this.waiters.close();
    const subscribers = [...this.#subscribers];
    const closed = Promise.all(
      subscribers.map((subscriber) => new Promise<void>((resolve) => subscriber.onClose(resolve))),
    );
    for (const subscriber of subscribers) subscriber.dismiss();
    const patience = setTimeout(() => subscribers.forEach((subscriber) => subscriber.cut()), 1000);
    await Promise.all([closed, this.#check.stop()]);
    clearTimeout(patience);
  }

  #admit(subscriber: Subscriber): void {
    this.#subscribers.add(subscriber);
    // Each has its own time: thousands of heartbeats at once would hold up the moves for a second.
    const heart = setInterval(() => subscriber.beat(this.#now()), HEARTBEAT_MS).unref();
    subscriber.onClose(() => {
      clearInterval(heart);
      this.#subscribers.delete(subscriber);
    });
    subscriber.greet(this.#now());
  }

  #dismiss(person: string): void {
    for (const subscriber of this.#subscribers) if (subscriber.person === person) subscriber.dismiss();
  }

  /** A delivery that fails is made good by the next comparison of versions. */
  #enqueue(id: string, job: () => Promise<void>): void {
    this.#queues.run(id, job).catch((error: unknown) => {
      if (!(error instanceof RequestError))
        this.#log.error({ game: id, err: error }, 'sockets could not be told of a change');
    });
  }

  #atFeed(id: string, job: (feed: Feed) => void): void {
    this.#enqueue(id, () => {
      const feed = this.#feeds.get(id);
      if (feed) job(feed);
      return Promise.resolve();
    });
  }

  #refresh(id: string, people: readonly string[] = []): void {
    this.#enqueue(id, async () => this.#deliver(id, await readGame(this.#sql, id), people));
  }

  async #deliver(id: string, record: GameRecord | undefined, people: readonly string[], fresh?: Fresh): Promise<void> {
    for (const person of people) {
      for (const subscriber of this.#lobbies.get(person) ?? []) {
        subscriber.send({ type: 'game', id, row: record && memberOf(record, person) ? rowOf(record, person) : null });
      }
    }
    const feed = this.#feeds.get(id);
    if (!feed) return;
    const { company } = feed;
    await feed.deliver(record, fresh);
    if (!isDeepStrictEqual(company, feed.company)) this.presence.mayHaveChanged(id);
  }

  async #compareVersions(): Promise<void> {
    for (const feeds of inBatches([...this.#feeds.values()])) {
      const ids = feeds.map(({ id }) => id);
      const rows = await this.#sql.selectFrom('games').select(['id', 'version']).where('id', 'in', ids).execute();
      const versions = new Map(rows.map(({ id, version }) => [id, version]));
      for (const feed of feeds) if ((versions.get(feed.id) ?? Infinity) > feed.version) this.#refresh(feed.id);
    }
  }
}
