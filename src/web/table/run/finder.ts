import { wrap } from 'comlink';
import type { Action, BestRun, Game } from '../../../engine/index.ts';
import type { Prospect } from '../../../play/foresight/index.ts';
import { searches } from './search.ts';

/** A worker that cannot load, say because the server has gone, leaves the search to the page. */
function startFinder() {
  const worker = new Worker(new URL('./finder.worker.ts', import.meta.url), { type: 'module' });
  return {
    remote: wrap<typeof searches>(worker),
    broken: new Promise((resolve) => worker.addEventListener('error', resolve)),
  };
}

let finder: ReturnType<typeof startFinder> | undefined;

/** Loads the worker before it is first needed. */
export const prepareFinder = () => (finder ??= startFinder());

export function findBestRun(game: Game): Promise<BestRun> {
  const { remote, broken } = prepareFinder();
  return Promise.race([remote.best(game), broken.then(() => searches.best(game))]);
}

let queue: Promise<unknown> = Promise.resolve();

/** The worker gets one at a time, so that those which nobody wants any more are never searched. */
export function findProspect(game: Game, action: Action | undefined, signal: AbortSignal) {
  const { remote, broken } = prepareFinder();
  const found = queue.then((): Promise<Prospect | undefined> | undefined =>
    signal.aborted
      ? undefined
      : Promise.race([remote.after(game, action), broken.then(() => searches.after(game, action))]),
  );
  queue = found.catch(() => undefined);
  return found;
}
