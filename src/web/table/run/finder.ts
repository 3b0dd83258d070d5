import { wrap } from 'comlink';
import type { BestRun, Game } from '../../../engine/index.ts';
import { searchRun } from './search.ts';

type Finder = (game: Game) => Promise<BestRun>;

let finder: Finder | undefined;

/** A worker that cannot load, say because the server has gone, leaves the search to the page. */
function startFinder(): Finder {
  const worker = new Worker(new URL('./finder.worker.ts', import.meta.url), { type: 'module' });
  const search = wrap<typeof searchRun>(worker);
  const broken = new Promise((resolve) => worker.addEventListener('error', resolve));
  return (game) => Promise.race([search(game), broken.then(() => searchRun(game))]);
}

/** Loads the worker before it is first needed. */
export const prepareFinder = (): Finder => (finder ??= startFinder());

export const findBestRun: Finder = (game) => prepareFinder()(game);
