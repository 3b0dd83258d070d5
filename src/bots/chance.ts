import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { must } from '../engine/index.ts';

/** Repeatable chance: the same seed gives the same draws anywhere. */
export interface Chance {
  /** At least 0 and below 1. */
  fraction(): number;
  /** A whole number, both ends included. */
  between(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
  /** One of the items, each as likely as its weight says. Some weight must be above 0. */
  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T;
}

export function seededChance(seed: number): Chance {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with similar draws.
  generator.jump();

  const fraction = () => uniformFloat32(generator);
  const between = (min: number, max: number) => min + Math.floor(fraction() * (max - min + 1));
  return {
    fraction,
    between,
    pick: (items) => must(items[between(0, items.length - 1)], 'something to pick'),
    weighted(items, weightOf) {
      let total = 0;
      let chosen;
      for (const item of items) {
        const weight = weightOf(item);
        total += weight;
        if (fraction() * total < weight) chosen = item;
      }
      return must(chosen, 'something with a weight');
    },
  };
}
