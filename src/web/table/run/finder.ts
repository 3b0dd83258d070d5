import type { Action, BestRun, Game, Setup } from '../../../engine/index.ts';
import type { Prospect } from '../../../play/foresight/index.ts';
import { asking, type Ask } from '../worker.ts';
import type { Finder } from './finder.worker.ts';
import { searches } from './search.ts';

let finder: Ask<Finder> | undefined;

/** Where the worker cannot load, the page does the searching. */
const askFinder = (): Ask<Finder> =>
  (finder ??= asking(new Worker(new URL('./finder.worker.ts', import.meta.url), { type: 'module' })));

/** Loads the worker, and the game's title in it, before they are first needed. */
export const prepareFinder = (setup: Setup): Promise<undefined> =>
  askFinder()(
    (remote) => remote.prepare({ setup }),
    () => undefined,
  );

export const findBestRun = (game: Game): Promise<BestRun> =>
  askFinder()(
    (remote) => remote.best(game),
    () => searches.best(game),
  );

let queue: Promise<unknown> = Promise.resolve();

/** The worker gets one at a time, so that those which nobody wants any more are never searched. */
export function findProspect(game: Game, action: Action | undefined, signal: AbortSignal) {
  const search = () =>
    askFinder()<Prospect | undefined>(
      (remote) => remote.after(game, action),
      () => searches.after(game, action),
    );
  const found = queue.then(() => (signal.aborted ? undefined : search()));
  queue = found.catch(() => undefined);
  return found;
}
