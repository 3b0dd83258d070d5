// These run in the page, which has Comlink.
/* global Worker */

/**
 * Has the app's own worker make each move, and gives the time of each.
 * @param {{ script: string, tasks: string[] }} work
 */
export async function think({ script, tasks }) {
  const { Comlink } = /** @type {typeof globalThis & { Comlink: typeof import('comlink') }} */ (globalThis);
  /** @type {import('comlink').Remote<(task: unknown) => unknown>} */
  const thinker = Comlink.wrap(new Worker(script, { type: 'module' }));
  const times = [];
  for (const task of tasks) {
    const start = performance.now();
    await thinker(JSON.parse(task));
    times.push(performance.now() - start);
  }
  return times;
}
