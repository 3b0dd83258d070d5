const FIRST_MS = 400;
const LONGEST_MS = 15_000;

/** Doubles with each failure, and is spread out so that a restarted server does not meet all its players at once. */
export const backOff = (failures: number): number =>
  Math.min(LONGEST_MS, FIRST_MS * 2 ** failures) * (0.5 + Math.random() / 2);
