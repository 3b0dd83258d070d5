import { problem } from './problem.ts';

const MEGABYTE = 2 ** 20;

// All are some fifty times the longest game that we know.
export const MAX_FILE_BYTES = 20 * MEGABYTE;
/** Undone and automatic ones count. */
export const MAX_ACTIONS = 100_000;
/** Lists and objects. Each takes some hundred bytes of memory, however few it takes in the file. */
export const MAX_CONTAINERS = 1_000_000;
/** Different names of fields, which are costlier still. */
export const MAX_FIELD_NAMES = 10_000;

export const TOO_LARGE = problem('too-large', { megabytes: MAX_FILE_BYTES / MEGABYTE });
export const TOO_LONG = problem('too-long', { actions: MAX_ACTIONS });
