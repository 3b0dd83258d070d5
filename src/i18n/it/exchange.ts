import type { Topic } from '../messages.ts';

export const exchange: Topic<'exchange'> = {};
