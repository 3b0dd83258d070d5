import type { Action, BestRun, Game, Setup } from '../../../engine/index.ts';
import type { Prospect } from '../../../play/foresight/index.ts';
import { asking, type Ask } from '../worker.ts';
import type { Finder } from './finder.worker.ts';
import { searches } from './search.ts';

let finder: Ask<Finder> | undefined;

/** Where the worker cannot load, the page does the searching. */
const askFinder = (): Ask<Finder> =>
  (finder ??= asking(new Worker(new URL('./finder.worker.ts', import.meta.url), { type: 'module' })));

/** A table that has just opened needs the cores for its map. */
const OPENING_MS = 600;

/** Loads the worker, and the game's title in it, before they are first needed. Returns the way to call that off. */
export function prepareFinder(setup: Setup): () => void {
  const prepare = () =>
    askFinder()(
      (remote) => remote.prepare({ setup }),
      () => undefined,
    );
  const timer = setTimeout(() => void prepare(), OPENING_MS);
  return () => clearTimeout(timer);
}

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
