import { must } from '../src/engine/must.ts';
import { now } from './clock.js';

export const MB = 1_000_000;

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** The value that this share of the numbers does not exceed. */
export const percentile = (numbers: number[], share: number) =>
  must(numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1]);

export const median = (numbers: number[]) => percentile(numbers, 0.5);

/** For each place in a pass, the median of all passes. */
export const mediansOf = (passes: number[][]) =>
  must(passes[0]).map((_, place) => median(passes.map((times) => must(times[place]))));

/** The benchmark runs under `--expose-gc`. */
export const collect = () => void must(globalThis.gc)();

export function time(work: () => unknown, clock = now): number {
  const start = clock();
  work();
  return clock() - start;
}

const WARM_UP_MS = 2000;
const MEASURE_MS = 1000;

/** The time of each task in many passes, once warm. They take turns, so that a busy moment is spread over all of them. */
export function timePasses(tasks: readonly (() => unknown)[], { fewestPasses = 3, clock = now } = {}): number[][] {
  const pass = () => tasks.map((task) => time(task, clock));
  for (let spent = 0, done = 0; spent < WARM_UP_MS || done < fewestPasses; done++) spent += sum(pass());
  const passes: number[][] = [];
  for (let spent = 0; spent < MEASURE_MS || passes.length < fewestPasses; spent += sum(must(passes.at(-1))))
    passes.push(pass());
  return passes;
}

/** The median time of each task. */
export const timeEach = <const Tasks extends readonly (() => unknown)[]>(
  tasks: Tasks,
  options?: Parameters<typeof timePasses>[1],
) => mediansOf(timePasses(tasks, options)) as { [Task in keyof Tasks]: number };

/** The bytes that are still reachable. */
export function liveMemory(): number {
  // The second collection frees what the first one's weak references let go.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
