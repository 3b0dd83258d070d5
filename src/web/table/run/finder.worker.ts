import { expose } from 'comlink';
import { loadTitle, onceLoaded, type SetUp } from '../../titles/load.ts';
import { searches } from './search.ts';

const finder = {
  prepare: onceLoaded<[SetUp], undefined>(loadTitle, () => undefined),
  best: onceLoaded(loadTitle, searches.best),
  after: onceLoaded(loadTitle, searches.after),
};

export type Finder = typeof finder;

expose(finder);
