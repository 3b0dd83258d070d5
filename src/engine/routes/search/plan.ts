import type { Course } from './course.ts';

/** Routes for the trains that compete for track, in their order; none for a train that stays at home. */
export interface Plan {
  readonly revenue: number;
  readonly courses: readonly (Course | null)[];
}

/** Every subset of a set of bits, from the whole down to the empty one. */
export function subsetsOf(bits: number): number[] {
  const subsets = [bits];
  for (let subset = bits; subset !== 0;) subsets.push((subset = (subset - 1) & bits));
  return subsets;
}
