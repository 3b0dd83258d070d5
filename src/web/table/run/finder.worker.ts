import { expose } from 'comlink';
import '../../../titles/index.ts';
import { searchRun } from './search.ts';

expose(searchRun);
