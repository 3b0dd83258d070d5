import type { Topic } from '../messages.ts';

export const learn: Topic<'learn'> = {};
