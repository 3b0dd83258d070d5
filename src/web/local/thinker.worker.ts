import { expose } from 'comlink';
import { workOut } from '../../play/match/work-out.ts';
import { loadBot } from '../titles/bot.ts';
import { onceLoaded } from '../titles/load.ts';

expose(onceLoaded(loadBot, workOut));
