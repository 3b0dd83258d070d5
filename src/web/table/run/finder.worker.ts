import { expose } from 'comlink';
import '../../../titles/index.ts';
import { searches } from './search.ts';

expose(searches);
