import { expose } from 'comlink';
import { hints } from '../../../../bots/hints.ts';
import '../../../../titles/index.ts';

expose(hints);
