/** How hard a bot looks when it builds: `hasty` in self-play and rollouts, `thorough` where there is time to think. */
export const CARE = { hasty: 0, steady: 1, thorough: 2 } as const;
export type Care = (typeof CARE)[keyof typeof CARE];

export interface Lookahead {
  readonly care: Care;
  /** The operating rounds after this one. */
  readonly roundsLeft: number;
}
