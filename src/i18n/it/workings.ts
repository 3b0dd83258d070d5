import type { Topic } from '../messages.ts';

export const workings: Topic<'workings'> = {};
