import type { Topic } from '../messages.ts';

export const server: Topic<'server'> = {};
