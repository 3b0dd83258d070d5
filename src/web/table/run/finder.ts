import type { Action, BestRun, Game } from '../../../engine/index.ts';
import type { Prospect } from '../../../play/foresight/index.ts';
import { asking, type Ask } from '../worker.ts';
import { searches } from './search.ts';

let finder: Ask<typeof searches> | undefined;

/** Loads the worker before it is first needed. Where it cannot load, the page does the searching. */
export const prepareFinder = (): Ask<typeof searches> =>
  (finder ??= asking(new Worker(new URL('./finder.worker.ts', import.meta.url), { type: 'module' })));

export const findBestRun = (game: Game): Promise<BestRun> =>
  prepareFinder()(
    (remote) => remote.best(game),
    () => searches.best(game),
  );

let queue: Promise<unknown> = Promise.resolve();

/** The worker gets one at a time, so that those which nobody wants any more are never searched. */
export function findProspect(game: Game, action: Action | undefined, signal: AbortSignal) {
  const search = () =>
    prepareFinder()<Prospect | undefined>(
      (remote) => remote.after(game, action),
      () => searches.after(game, action),
    );
  const found = queue.then(() => (signal.aborted ? undefined : search()));
  queue = found.catch(() => undefined);
  return found;
}
