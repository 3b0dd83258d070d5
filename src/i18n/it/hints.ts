import type { Topic } from '../messages.ts';

export const hints: Topic<'hints'> = {};
