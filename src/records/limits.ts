import { problem } from './problem.ts';

const MEGABYTE = 2 ** 20;

// Both are some fifty times the longest game that we know.
export const MAX_FILE_BYTES = 20 * MEGABYTE;
/** Undone and automatic ones count. */
export const MAX_ACTIONS = 100_000;

export const TOO_LARGE = problem('too-large', { megabytes: MAX_FILE_BYTES / MEGABYTE });
export const TOO_LONG = problem('too-long', { actions: MAX_ACTIONS });
