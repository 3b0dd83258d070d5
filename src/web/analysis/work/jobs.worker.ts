import { expose } from 'comlink';
import '../../../titles/index.ts';
import { jobs } from './jobs.ts';

expose(jobs);
