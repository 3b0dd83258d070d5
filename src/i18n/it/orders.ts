import type { Topic } from '../messages.ts';

export const orders: Topic<'orders'> = {};
