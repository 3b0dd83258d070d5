import { availableParallelism } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Piscina } from 'piscina';
import type { Game } from '../../engine/index.ts';
import type { TaskResult, Task } from '../../play/index.ts';
import { problem } from '../../records/problem.ts';
import { RequestError } from '../errors.ts';
import type * as Thread from './thinking.thread.ts';

type Jobs = typeof Thread;

// The thread's file lies beside this one: as source, in the library and in the bundled command.
const HERE = fileURLToPath(import.meta.url);
const FILE = join(dirname(HERE), `thinking.thread${extname(HERE)}`);

const IDLE_MS = 60_000;
/** Searches count their steps, so this only ends a job that is at fault. */
const LONGEST_MS = 120_000;

/** A few threads that start when they are needed, and a queue that refuses what it has no room for. */
class Pool {
  readonly #piscina: Piscina;
  readonly #room: number;
  #jobs = 0;

  constructor(maxThreads: number, room: number) {
    this.#room = room;
    this.#piscina = new Piscina({
      filename: FILE,
      execArgv: FILE.endsWith('.ts') ? ['--import', 'tsx'] : [],
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 16 },
    });
  }

  /** The jobs that are running or waiting. */
  get jobs(): number {
    return this.#jobs;
  }

  async run<Name extends keyof Jobs>(name: Name, input: Parameters<Jobs[Name]>[0]): Promise<ReturnType<Jobs[Name]>> {
    if (this.#jobs >= this.#room) throw new RequestError('busy');
    this.#jobs++;
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), LONGEST_MS);
    try {
      return (await this.#piscina.run(input, { name, signal: patience.signal })) as ReturnType<Jobs[Name]>;
    } catch (cause) {
      throw patience.signal.aborted ? new RequestError('busy', {}, { cause }) : cause;
    } finally {
      clearTimeout(timer);
      this.#jobs--;
    }
  }

  close(): Promise<void> {
    return this.#piscina.destroy();
  }
}

export const MOST_UPLOADS = 8;
const MOST_SEARCHES = 64;
export const MOST_BOT_MOVES = 128;
const SEARCH_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/** The share of its search that a bot gets, so that a round of all the tables takes about as long as one full search. */
export const shareOfSearch = (ahead: number, threads: number): number => Math.min(1, threads / (ahead + 1));

export function queueFor(task: Task): keyof Threads['pools'] {
  if (task.kind === 'run') return 'routes';
  return task.kind === 'move' && task.level === 'master' ? 'searching-bots' : 'quick-bots';
}

/**
 * All that is too slow for the main thread. A player's run never waits behind a bot or an upload, nor a quick bot behind
 * one that searches. A table has one job at a time, so each queue takes the tables in turn.
 */
export class Threads {
  readonly pools = {
    routes: new Pool(2, MOST_SEARCHES),
    uploads: new Pool(1, MOST_UPLOADS),
    'quick-bots': new Pool(1, MOST_BOT_MOVES),
    'searching-bots': new Pool(SEARCH_THREADS, MOST_BOT_MOVES),
  };
  readonly #effort: number;

  constructor(botEffort: number) {
    this.#effort = botEffort;
  }

  async check(file: unknown): Promise<Thread.Checked> {
    let json: string;
    try {
      json = JSON.stringify(file ?? null);
    } catch {
      // No game is nested deeply enough to overflow the stack.
      return { problem: problem('not-a-game') };
    }
    return this.pools.uploads.run('check', json);
  }

  bestRevenue(game: Game): Promise<number> {
    return this.pools.routes.run('bestRevenue', game);
  }

  workOut(task: Task): Promise<TaskResult> {
    const queue = queueFor(task);
    const share = queue === 'searching-bots' ? shareOfSearch(this.pools[queue].jobs, SEARCH_THREADS) : 1;
    return this.pools[queue].run('think', { task, effort: this.#effort * share });
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.pools).map((pool) => pool.close()));
  }
}
