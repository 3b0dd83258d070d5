import type { Topic } from '../messages.ts';

export const seats: Topic<'seats'> = {};
