import { expose } from 'comlink';
import { hints } from '../../../../bots/hints.ts';
import { loadBot } from '../../../titles/bot.ts';
import { onceLoaded } from '../../../titles/load.ts';

expose(onceLoaded(loadBot, hints));
