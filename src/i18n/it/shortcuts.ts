import type { Topic } from '../messages.ts';

export const shortcuts: Topic<'shortcuts'> = {};
