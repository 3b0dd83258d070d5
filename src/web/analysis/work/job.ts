import { proxy, wrap, type Remote } from 'comlink';
import { atom, onMount } from 'nanostores';
import type { jobs } from './jobs.ts';

/** Until it is done, `result` is as much as there is so far. */
export type JobState<Result> =
  | { readonly status: 'working' | 'stopped'; readonly done: number; readonly result?: Result | undefined }
  | { readonly status: 'done'; readonly result: Result }
  | { readonly status: 'failed'; readonly cause: string; readonly result?: undefined };

export type Report<Result> = (done: number, soFar?: Result) => void;

/** The worker starts when it is first asked for, so work whose result was kept needs none. */
export type Work<Result> = (worker: () => Remote<typeof jobs>, report: Report<Result>) => Promise<Result>;

interface Run {
  worker?: Worker;
  remote?: Remote<typeof jobs>;
}

/** Work in a worker of its own. It works while somebody listens, and keeps its result. */
export class Job<Result> {
  readonly #work: Work<Result>;
  readonly state = atom<JobState<Result>>({ status: 'working', done: 0 });
  #run: Run | undefined;

  constructor(work: Work<Result>) {
    this.#work = work;
    onMount(this.state, () => {
      const { status } = this.state.get();
      if (status === 'working' || status === 'failed') this.start();
      return () => this.#end();
    });
  }

  /** The whole of it, so a job that was stopped goes on. */
  result(): Promise<Result> {
    return new Promise((resolve, reject) => {
      const settle = () => {
        const state = this.state.get();
        if (state.status === 'working') return;
        stop();
        if (state.status === 'done') resolve(state.result);
        else reject(new Error(state.status === 'failed' ? state.cause : 'The work was stopped'));
      };
      const stop = this.state.listen(() => queueMicrotask(settle));
      if (this.state.get().status !== 'done') this.start();
      settle();
    });
  }

  start(): void {
    if (this.#run) return;
    const run: Run = (this.#run = {});
    const set = (state: JobState<Result>) => {
      if (this.#run !== run) return;
      if (state.status !== 'working') this.#end();
      this.state.set(state);
    };
    const fail = (error: unknown) => set({ status: 'failed', cause: error instanceof Error ? error.message : '' });
    const worker = () => {
      if (this.#run !== run) throw new Error('The work was stopped');
      run.worker ??= new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' });
      run.worker.onerror = fail;
      return (run.remote ??= wrap<typeof jobs>(run.worker));
    };
    const report: Report<Result> = (done, result = this.state.value.result) => set({ status: 'working', done, result });
    report('done' in this.state.value ? this.state.value.done : 0);
    this.#work(worker, proxy(report)).then((result) => set({ status: 'done', result }), fail);
  }

  stop(): void {
    const state = this.state.get();
    if (state.status !== 'working') return;
    this.#end();
    this.state.set({ ...state, status: 'stopped' });
  }

  #end(): void {
    this.#run?.worker?.terminate();
    this.#run = undefined;
  }
}
