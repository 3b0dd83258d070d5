import type { Topic } from '../messages.ts';

export const since: Topic<'since'> = {};
