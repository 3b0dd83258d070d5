import type { Sql } from './schema.ts';

export type Commit = <T>(work: (sql: Sql) => Promise<T>) => Promise<T>;

interface Job {
  /** Returns the way to report its result, which must wait for the commit. */
  readonly work: (sql: Sql) => Promise<() => void>;
  readonly fail: (error: unknown) => void;
}

export const commitAlone =
  (sql: Sql): Commit =>
  (work) =>
    sql.transaction().execute(work);

/**
 * SQLite waits for the disk at each commit, on the main thread. Whatever arrives during one wait shares the next, so a
 * slow disk costs each move some delay, but sets no limit to their number.
 */
export function commitTogether(sql: Sql): Commit {
  let waiting: Job[] = [];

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

  return (work) =>
    new Promise((resolve, fail) => {
      const job = (within: Sql) => work(within).then((result) => () => resolve(result));
      if (waiting.push({ work: job, fail }) === 1) setImmediate(flush);
    });
}
