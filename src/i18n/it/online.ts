import type { Topic } from '../messages.ts';

export const online: Topic<'online'> = {};
