import type { Topic } from '../messages.ts';

export const lobby: Topic<'lobby'> = {};
