import { expose } from 'comlink';
import { loadBot } from '../../titles/bot.ts';
import { loadTitle, onceLoaded } from '../../titles/load.ts';
import { jobs } from './jobs.ts';

expose({
  runs: onceLoaded(loadTitle, jobs.runs),
  review: onceLoaded(loadBot, jobs.review),
  judge: onceLoaded(loadBot, jobs.judge),
  finish: onceLoaded(loadBot, jobs.finish),
});
