import type { Topic } from '../messages.ts';

export const time: Topic<'time'> = {};
