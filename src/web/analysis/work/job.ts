import { proxy, wrap, type Remote } from 'comlink';
import { atom, onMount } from 'nanostores';
import type { Progress } from '../../../analysis/index.ts';
import type { jobs } from './jobs.ts';

export type JobState<Result> =
  | { readonly status: 'working'; readonly done: number }
  | { readonly status: 'done'; readonly result: Result }
  | { readonly status: 'failed'; readonly cause: string };

export type Work<Result> = (worker: Remote<typeof jobs>, progress: Progress) => Promise<Result>;

/** Work in a worker of its own. It works while somebody listens, and keeps its result. */
export class Job<Result> {
  readonly #work: Work<Result>;
  readonly state = atom<JobState<Result>>({ status: 'working', done: 0 });
  #worker: Worker | undefined;

  constructor(work: Work<Result>) {
    this.#work = work;
    onMount(this.state, () => {
      if (this.state.get().status !== 'done') this.start();
      return () => this.#stop();
    });
  }

  result(): Promise<Result> {
    return new Promise((resolve, reject) => {
      const settle = () => {
        const state = this.state.get();
        if (state.status === 'working') return;
        stop();
        if (state.status === 'done') resolve(state.result);
        else reject(new Error(state.cause));
      };
      const stop = this.state.listen(() => queueMicrotask(settle));
      settle();
    });
  }

  start(): void {
    const worker = new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' });
    this.#worker = worker;
    const report = (state: JobState<Result>) => {
      if (this.#worker !== worker) return;
      if (state.status !== 'working') this.#stop();
      this.state.set(state);
    };
    const fail = (error: unknown) => report({ status: 'failed', cause: error instanceof Error ? error.message : '' });
    worker.addEventListener('error', fail);
    const progress = proxy((done: number) => report({ status: 'working', done }));
    progress(0);
    this.#work(wrap(worker), progress).then((result) => report({ status: 'done', result }), fail);
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
