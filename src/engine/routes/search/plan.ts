import type { Course } from './course.ts';
import type { Tariff } from './tariff.ts';

/** Routes for the trains that compete for track, in their order; none for a train that stays at home. */
export interface Plan {
  readonly revenue: number;
  readonly courses: readonly (Course | null)[];
}

export const IDLE: Plan = { revenue: 0, courses: [] };

/** Every subset of a set of bits, from the whole down to the empty one. */
export function subsetsOf(bits: number): number[] {
  const subsets = [bits];
  for (let subset = bits; subset !== 0;) subsets.push((subset = (subset - 1) & bits));
  return subsets;
}

/** Which routes earn these trains the most, with no once-only prizes but those that are `claimable`? */
export interface Question {
  readonly trains: readonly Tariff[];
  readonly claimable: number;
}

/** What a try at a question came to. The plan is proved the best when it earns the ceiling. */
export interface Attempt {
  readonly plan: Plan | null;
  /** No plan earns more. */
  readonly ceiling: number;
}
