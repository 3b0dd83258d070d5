import { expose } from 'comlink';
import { workOut } from '../../play/match/work-out.ts';
import '../../titles/index.ts';

expose(workOut);
