import { LRUCache } from 'lru-cache';
import type { Sql } from './schema.ts';

export type Commit = <T>(game: string, work: (sql: Sql) => Promise<T>) => Promise<T>;

/** So many games that change within so short a time are a crowd, whose changes wait a moment for each other. */
const CROWD = { games: 20, withinMs: 200, waitMs: 20 };

interface Job {
  /** Returns the way to report its result, which must wait for the commit. */
  readonly work: (sql: Sql) => Promise<() => void>;
  readonly fail: (error: unknown) => void;
}

export const commitAlone =
  (sql: Sql): Commit =>
  (_game, work) =>
    sql.transaction().execute(work);

/**
 * SQLite waits for the disk at each commit, on the main thread. Whatever arrives during one wait shares the next, so a
 * slow disk costs each move some delay, but sets no limit to their number. A commit also costs more CPU time than a move does,
 * so a crowd shares one even on a quick disk.
 */
export function commitTogether(sql: Sql): Commit {
  let waiting: Job[] = [];
  const changedAt = new LRUCache<string, number>({ max: CROWD.games });

  function isCrowded(): boolean {
    const [earliest = 0] = changedAt.rvalues();
    return changedAt.size === CROWD.games && performance.now() - earliest < CROWD.withinMs;
  }

  async function commit(jobs: readonly Job[]): Promise<void> {
    try {
      const reports: (() => void)[] = [];
      await sql.transaction().execute(async (within) => {
        for (const { work } of jobs) reports.push(await work(within));
      });
      for (const report of reports) report();
    } catch (error) {
      // The fault of one must not be the fault of all.
      if (jobs.length === 1) jobs[0]?.fail(error);
      else for (const job of jobs) await commit([job]);
    }
  }

  function flush(): void {
    const jobs = waiting;
    waiting = [];
    void commit(jobs);
  }

  return (game, work) =>
    new Promise((resolve, fail) => {
      const job = (within: Sql) => work(within).then((result) => () => resolve(result));
      changedAt.set(game, performance.now());
      if (waiting.push({ work: job, fail }) > 1) return;
      if (isCrowded()) setTimeout(flush, CROWD.waitMs);
      else setImmediate(flush);
    });
}
