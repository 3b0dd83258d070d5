import type { Topic } from '../messages.ts';

export const analysis: Topic<'analysis'> = {};
