import { HEARTBEAT_MS, type GameSocketQuery } from '../../protocol/index.ts';
import { Chore, type Log } from '../chore.ts';
import { Denied } from '../errors.ts';
import { memberOf, type GameRecord } from '../games/record.ts';
import { readGame } from '../games/store.ts';
import type { Committed } from '../games/tables.ts';
import { rowOf } from '../games/views.ts';
import type { Bus, Listener, News } from '../storage/bus.ts';
import { inBatches, type Sql } from '../storage/schema.ts';
import { Turns } from '../turns.ts';
import { Feed, type Fresh } from './feed.ts';
import type { Line } from './line.ts';
import { Presence } from './presence.ts';

/** How often the sockets' games are held against the database, in case news was lost. */
const CHECK_MS = 5000;

/** Every socket of this process, and what they are told. */
export class Live implements Listener {
  readonly presence: Presence;
  readonly #sql: Sql;
  readonly #bus: Bus;
  readonly #log: Log;
  readonly #now: () => number;
  readonly #lines = new Set<Line>();
  readonly #feeds = new Map<string, Feed>();
  readonly #lobbies = new Map<string, Set<Line>>();
  readonly #turns = new Turns();
  readonly #check: Chore;
  readonly #heart: NodeJS.Timeout;

  constructor(sql: Sql, bus: Bus, log: Log, now: () => number) {
    this.#sql = sql;
    this.#bus = bus;
    this.#log = log;
    this.#now = now;
    this.presence = new Presence(this.#feeds, bus);
    this.#check = new Chore('sockets', CHECK_MS, log, () => this.#compareVersions());
    this.#heart = setInterval(() => {
      for (const line of this.#lines) line.beat(now());
      this.presence.beat();
    }, HEARTBEAT_MS).unref();
  }

  get size(): number {
    return this.#lines.size;
  }

  async watchGame(line: Line, id: string, query: GameSocketQuery): Promise<void> {
    this.#admit(line);
    const tidy = (feed: Feed) => {
      if (feed.lines.length === 0) this.#feeds.delete(id);
      this.presence.mayHaveChanged(id);
    };
    line.onClose(() =>
      this.#atFeed(id, (feed) => {
        feed.leave(line);
        tidy(feed);
      }),
    );
    await this.#turns.take(id, async () => {
      const feed = this.#feeds.get(id) ?? new Feed(id, this.#sql, this.#now);
      this.#feeds.set(id, feed);
      await feed.join(line, query).finally(() => tidy(feed));
      this.presence.show(id, [line]);
    });
  }

  watchLobby(line: Line): void {
    this.#admit(line);
    const { person } = line;
    if (person === undefined) return;
    const lines = this.#lobbies.get(person) ?? new Set();
    this.#lobbies.set(person, lines.add(line));
    line.onClose(() => {
      if (lines.delete(line) && lines.size === 0) this.#lobbies.delete(person);
    });
  }

  /** Spreads a change that this process has committed. */
  publish({ id, before, record, entries, lines }: Committed): void {
    const people = [...new Set([...(before?.members ?? []), ...(record?.members ?? [])].map((member) => member.id))];
    this.#bus.tell({ kind: 'game', id, people });
    this.#inTurn(id, () => this.#deliver(id, record, people, { entries, lines }));
  }

  /** Closes a person's sockets everywhere. Those whose sessions still stand will come back. */
  signOut(person: string): void {
    this.#bus.tell({ kind: 'signed-out', person });
    this.#dismiss(person);
  }

  hear(news: News, from: string): void {
    if (news.kind === 'presence') this.presence.hear(news, from);
    else if (news.kind === 'signed-out') this.#dismiss(news.person);
    else if (this.#feeds.has(news.id) || news.people.some((person) => this.#lobbies.has(person))) {
      this.#refresh(news.id, news.people);
    }
  }

  catchUp(): void {
    this.#check.doNow();
    this.presence.beat();
    // A lobby is read afresh by a client that connects again.
    for (const lines of this.#lobbies.values()) for (const line of lines) line.dismiss();
  }

  async close(): Promise<void> {
    clearInterval(this.#heart);
    const lines = [...this.#lines];
    const closed = Promise.all(lines.map((line) => new Promise<void>((resolve) => line.onClose(resolve))));
    for (const line of lines) line.dismiss();
    const patience = setTimeout(() => lines.forEach((line) => line.cut()), 1000);
    await Promise.all([closed, this.#check.stop()]);
    clearTimeout(patience);
  }

  #admit(line: Line): void {
    this.#lines.add(line);
    line.onClose(() => this.#lines.delete(line));
    line.greet(this.#now());
  }

  #dismiss(person: string): void {
    for (const line of this.#lines) if (line.person === person) line.dismiss();
  }

  /** A delivery that fails is made good by the next comparison of versions. */
  #inTurn(id: string, job: () => Promise<void>): void {
    this.#turns.take(id, job).catch((error: unknown) => {
      if (!(error instanceof Denied))
        this.#log.error({ game: id, err: error }, 'sockets could not be told of a change');
    });
  }

  #atFeed(id: string, job: (feed: Feed) => void): void {
    this.#inTurn(id, () => {
      const feed = this.#feeds.get(id);
      if (feed) job(feed);
      return Promise.resolve();
    });
  }

  #refresh(id: string, people: readonly string[] = []): void {
    this.#inTurn(id, async () => this.#deliver(id, await readGame(this.#sql, id), people));
  }

  async #deliver(id: string, record: GameRecord | undefined, people: readonly string[], fresh?: Fresh): Promise<void> {
    for (const person of people) {
      for (const line of this.#lobbies.get(person) ?? []) {
        line.send({ type: 'game', id, row: record && memberOf(record, person) ? rowOf(record, person) : null });
      }
    }
    const feed = this.#feeds.get(id);
    if (!feed) return;
    await feed.deliver(record, fresh);
    this.presence.mayHaveChanged(id);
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
