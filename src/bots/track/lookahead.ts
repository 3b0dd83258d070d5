/** How hard a bot looks when it builds: `hasty` in self-play and rollouts, `thorough` where there is time to think. */
export const CARE = { hasty: 0, steady: 1, thorough: 2 } as const;
export type Care = (typeof CARE)[keyof typeof CARE];

export interface Lookahead {
  readonly care: Care;
  /** The operating rounds after this one. */
  readonly roundsLeft: number;
}

/** The work that a level of care allows. It is counted in steps from hex to hex, so that no clock has a say. */
export interface Diligence {
  /** For the legs that leave a station by one edge. */
  readonly survey: number;
  /** For one train's plans. */
  readonly search: number;
  /** The most that the rest of a line is expected to add to a run. */
  readonly hope: number;
  /** For trying plans on the map, and as much again for single tiles. */
  readonly trials: number;
  /** The best moves whose effect on other corporations is counted. */
  readonly sideEffects: number;
  /** Tiles with at least so many stops are compared by building on from them. */
  readonly rehearsedStops: number;
}

export const DILIGENCE: Readonly<Record<Care, Diligence>> = {
  0: { survey: 150, search: 700, hope: 90, trials: 500, sideEffects: 0, rehearsedStops: Infinity },
  1: { survey: 150, search: 800, hope: 100, trials: 500, sideEffects: 3, rehearsedStops: 2 },
  2: { survey: 800, search: 10_000, hope: 400, trials: 25_000, sideEffects: 10, rehearsedStops: 0 },
};
