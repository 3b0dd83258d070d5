import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ServerOptions } from '../options.ts';
import { PeriodicJob, type Log } from '../periodic-job.ts';
import { backUp } from './backup.ts';
import { makeFolder } from './folder.ts';

const KEPT = 7;
const LOOK_MS = 5 * 60_000;

type Options = Pick<ServerOptions, 'data' | 'database' | 'keepBackups'>;

/** One backup for each day, by UTC, on which the server runs. The oldest go only once a new one is whole. */
export class DailyBackups {
  readonly #options: Options;
  readonly #folder: string;
  /** Several databases on PostgreSQL may have one data folder, and must leave each other's backups alone. */
  readonly #ending: string;
  readonly #log: Log;
  readonly #now: () => number;
  readonly #job: PeriodicJob;
  readonly #stopping = new AbortController();

  constructor(options: Options, serverId: string, log: Log, now: () => number) {
    this.#options = options;
    this.#folder = join(options.data, 'backups');
    this.#ending = `-${serverId}.gz`;
    this.#log = log;
    this.#now = now;
    this.#job = new PeriodicJob('backup', LOOK_MS, log, () => this.makeIfDue());
  }

  latestAt(): number {
    const latest = this.#files().findLast((file) => file.endsWith(this.#ending));
    return latest ? statSync(latest).mtimeMs : 0;
  }

  async makeIfDue(): Promise<void> {
    const { keepBackups = KEPT } = this.#options;
    const file = join(this.#folder, new Date(this.#now()).toISOString().slice(0, 10) + this.#ending);
    if (keepBackups === 0 || existsSync(file)) return;
    makeFolder(this.#folder, 0o700);
    const { signal } = this.#stopping;
    try {
      await backUp(this.#options, file, () => signal.throwIfAborted());
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    }
    // What a crash left half written goes too, but for today's, at which another process may be working.
    const earlier = this.#files().filter((each) => each < file);
    const whole = [...earlier.filter((each) => each.endsWith(this.#ending)), file].slice(-keepBackups);
    for (const each of earlier) if (!whole.includes(each)) rmSync(each, { force: true });
    this.#log.info({ file }, 'backed up');
  }

  stop(): Promise<void> {
    this.#stopping.abort();
    return this.#job.stop();
  }

  #files(): string[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    const isOurs = (name: string) => /^\d{4}-\d\d-\d\d(.*?)(\.\d+\.part)?$/.exec(name)?.[1] === this.#ending;
    return names
      .filter(isOurs)
      .sort()
      .map((name) => join(this.#folder, name));
  }
}
