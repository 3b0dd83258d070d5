import type { Topic } from '../messages.ts';

export const consequences: Topic<'consequences'> = {};
