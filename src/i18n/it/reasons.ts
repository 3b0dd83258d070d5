import type { Topic } from '../messages.ts';

export const reasons: Topic<'reasons'> = {};
