import type { Topic } from '../messages.ts';

export const account: Topic<'account'> = {};
