// These run in the page, which has Comlink.
/* global Worker */

/**
 * Starts the app's own worker, and gives a function that has it make a move and returns the time of that.
 * @param {string} script
 */
export function startThinker(script) {
  const { Comlink } = /** @type {typeof globalThis & { Comlink: typeof import('comlink') }} */ (globalThis);
  /** @type {import('comlink').Remote<(task: unknown) => unknown>} */
  const thinker = Comlink.wrap(new Worker(script, { type: 'module' }));
  return async (/** @type {string} */ task) => {
    const start = performance.now();
    await thinker(JSON.parse(task));
    return performance.now() - start;
  };
}
