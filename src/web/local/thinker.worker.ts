import { expose } from 'comlink';
import { workOut } from '../../play/work-out.ts';
import '../../titles/index.ts';

expose(workOut);
