import { expose } from 'comlink';
import { winChances } from '../../../../bots/chances.ts';
import { hints } from '../../../../bots/hints.ts';
import { loadBot } from '../../../titles/bot.ts';
import { onceLoaded } from '../../../titles/load.ts';

const adviser = { hints: onceLoaded(loadBot, hints), chances: onceLoaded(loadBot, winChances) };
export type Adviser = typeof adviser;

expose(adviser);
