import { proxy, wrap, type Remote } from 'comlink';
import type { Progress } from '../../../analysis/index.ts';
import type { jobs } from './jobs.ts';

export type TaskState<Result> =
  | { readonly status: 'working'; readonly done: number }
  | { readonly status: 'done'; readonly result: Result }
  | { readonly status: 'failed'; readonly cause: string };

type Job<Result> = (worker: Remote<typeof jobs>, progress: Progress) => Promise<Result>;

/** A job in a worker of its own. It works while somebody listens, and keeps its result. */
export class Task<Result> {
  readonly #job: Job<Result>;
  readonly #listeners = new Set<() => void>();
  #state: TaskState<Result> = { status: 'working', done: 0 };
  #worker: Worker | undefined;

  constructor(job: Job<Result>) {
    this.#job = job;
  }

  readonly state = (): TaskState<Result> => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    if (!this.#worker && this.#state.status !== 'done') this.start();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#stop();
    };
  };

  result(): Promise<Result> {
    return new Promise((resolve, reject) => {
      const settle = () => {
        const state = this.#state;
        if (state.status === 'working') return;
        stop();
        if (state.status === 'done') resolve(state.result);
        else reject(new Error(state.cause));
      };
      const stop = this.subscribe(() => queueMicrotask(settle));
      settle();
    });
  }

  start(): void {
    const worker = new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' });
    this.#worker = worker;
    const report = (state: TaskState<Result>) => {
      if (this.#worker !== worker) return;
      if (state.status !== 'working') this.#stop();
      this.#state = state;
      for (const listener of this.#listeners) listener();
    };
    const fail = (error: unknown) => report({ status: 'failed', cause: error instanceof Error ? error.message : '' });
    worker.addEventListener('error', fail);
    const progress = proxy((done: number) => report({ status: 'working', done }));
    progress(0);
    this.#job(wrap(worker), progress).then((result) => report({ status: 'done', result }), fail);
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
