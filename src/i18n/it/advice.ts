import type { Topic } from '../messages.ts';

export const advice: Topic<'advice'> = {};
