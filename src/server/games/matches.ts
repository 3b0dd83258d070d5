import { getHeapStatistics } from 'node:v8';
import { LRUCache } from 'lru-cache';
import { must } from '../../engine/index.ts';
import { Match } from '../../play/index.ts';
import type { Sql } from '../storage/schema.ts';
import { headerOf, type GameRecord } from './record.ts';
import { readEntries } from './store.ts';

/** The cache is measured in entries of the log, and a match weighs this many before its first move. */
const EMPTY_MATCH = 50;
const BYTES_PER_ENTRY = 300;
/** A live game that does not fit is replayed at each move, so the cache takes a good part of what Node may use. */
const CACHED_ENTRIES = Math.floor(getHeapStatistics().heap_size_limit / 4 / BYTES_PER_ENTRY);
const IDLE_MS = 30 * 60_000;

interface Kept {
  readonly match: Match;
  /** Its latest entry that is committed. A match that has gone beyond it is of no use until it is kept again. */
  readonly entry: number;
}

/** Committed matches, kept so that a move need not replay its game. Losing one costs only that replay. */
export class Matches {
  readonly #sql: Sql;
  readonly #kept = new LRUCache<string, Kept>({
    maxSize: CACHED_ENTRIES,
    sizeCalculation: ({ match }) => EMPTY_MATCH + match.log.length,
    ttl: IDLE_MS,
  });

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** A private copy of a record's match, to change at will. */
  async copyOf(record: GameRecord): Promise<Match> {
    const known = this.#usable(record)?.fork();
    const isKept = known?.entry === record.entry;
    const match = await this.#catchUp(record, known);
    if (!isKept && (this.#kept.get(record.id)?.entry ?? 0) <= record.entry) this.keep(record.id, match.fork());
    return match;
  }

  /** The kept match itself, for the one change that is under way at its table. A copy would cost as much as its log is long. */
  async borrow(record: GameRecord): Promise<Match> {
    const match = await this.#catchUp(record, this.#usable(record));
    this.keep(record.id, match);
    return match;
  }

  keep(id: string, match: Match): void {
    match.history.thinOut();
    this.#kept.set(id, { match, entry: match.entry });
  }

  forgetIdle(): void {
    this.#kept.purgeStale();
  }

  #usable({ id, entry, seats }: GameRecord): Match | undefined {
    const kept = this.#kept.get(id);
    if (!kept || kept.match.entry !== kept.entry || kept.entry > entry) return undefined;
    // The players' names are part of every position.
    const { players } = kept.match.header.setup;
    return seats.every(({ name }, seat) => name === players[seat]) ? kept.match : undefined;
  }

  async #catchUp(record: GameRecord, known: Match | undefined): Promise<Match> {
    const log = await readEntries(this.#sql, record.id, known?.entry ?? 0, record.entry);
    const match = known ?? new Match({ ...headerOf(record), log }, { follower: true });
    match.append(log, must(record.play));
    return match;
  }
}
