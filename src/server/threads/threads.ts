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

/** All that is too slow for the main thread. A player's run never waits behind a bot or an upload. */
export class Threads {
  readonly #searches = new Pool(2, MOST_SEARCHES);
  readonly #uploads = new Pool(1, MOST_UPLOADS);
  readonly #bots = new Pool(Math.min(4, Math.max(1, availableParallelism() - 1)), MOST_SEARCHES);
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
    return this.#uploads.run('check', json);
  }

  bestRevenue(game: Game): Promise<number> {
    return this.#searches.run('bestRevenue', game);
  }

  workOut(task: Task): Promise<TaskResult> {
    return (task.kind === 'run' ? this.#searches : this.#bots).run('think', { task, effort: this.#effort });
  }

  async close(): Promise<void> {
    await Promise.all([this.#searches, this.#uploads, this.#bots].map((pool) => pool.close()));
  }
}
