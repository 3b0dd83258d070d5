import { isDeepStrictEqual } from 'node:util';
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

/** Committed matches, kept so that a move need not replay its game. Losing one costs only that replay. */
export class Matches {
  readonly #sql: Sql;
  readonly #kept = new LRUCache<string, Match>({
    maxSize: CACHED_ENTRIES,
    sizeCalculation: ({ log }) => EMPTY_MATCH + log.length,
    ttl: IDLE_MS,
  });

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** A private copy of a record's match, to change at will. */
  async copyOf(record: GameRecord): Promise<Match> {
    const { id, play, entry } = record;
    const header = headerOf(record);
    const cached = this.#kept.get(id);
    // The players' names are part of every position.
    const kept = isDeepStrictEqual(cached?.header.setup.players, header.setup.players) ? cached : undefined;
    const known = kept && kept.entry <= entry ? kept.fork() : undefined;
    const log = await readEntries(this.#sql, id, known?.entry ?? 0, entry);
    const match = known ?? new Match({ ...header, log }, { follower: true });
    match.append(log, must(play));
    if (!kept || kept.entry < entry) this.keep(id, match.fork());
    return match;
  }

  keep(id: string, match: Match): void {
    this.#kept.set(id, match);
  }

  forgetIdle(): void {
    this.#kept.purgeStale();
  }
}
