import type { Topic } from '../messages.ts';

export const lookup: Topic<'lookup'> = {};
