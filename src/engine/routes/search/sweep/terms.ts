import type { Prize } from '../tariff.ts';
import type { Contract } from './contract.ts';
import type { Diagram } from './diagram.ts';

/** What one layer's place means to a train under one contract. */
export interface Terms {
  readonly earns: number;
  readonly load: number;
  readonly meets: number;
  /** The needs that no later place meets. */
  readonly lapsing: number;
  /** The needs that are worth remembering beyond this place. */
  readonly remembered: number;
  /** Whether the contract can only be kept by calling here. */
  readonly compulsory: boolean;
  /** What a ceiling counts for a call here: its earnings, and the prizes that are anchored here. */
  readonly hoped: number;
}

/** A prize that every route can earn. A ceiling counts it at the places that meet one of its needs, the anchor. */
export interface Anchored extends Prize {
  readonly anchor: number;
}

const bitsOf = (bits: number): number[] => (bits === 0 ? [] : [bits & -bits, ...bitsOf(bits & (bits - 1))]);

export function termsOf(diagram: Diagram, { tariff, needs }: Contract): { terms: Terms[]; prizes: Anchored[] } {
  const meetings = diagram.map(({ place }) => tariff.meets[place.index] ?? 0);
  const rarity = (need: number) => meetings.filter((meets) => meets & need).length;
  const prizes = tariff.prizes
    .filter((prize) => prize.claim === 0)
    .map((prize) => ({ ...prize, anchor: bitsOf(prize.needs).sort((a, b) => rarity(a) - rarity(b))[0] ?? 0 }));
  const sole = bitsOf(needs).reduce((bits, need) => (rarity(need) === 1 ? bits | need : bits), 0);

  const terms: Terms[] = [];
  let ahead = 0;
  for (const { place } of diagram.toReversed()) {
    const earns = tariff.earns[place.index] ?? 0;
    const meets = tariff.meets[place.index] ?? 0;
    let remembered = needs & ahead;
    let hoped = earns;
    for (const prize of prizes) {
      if (prize.needs & ahead) remembered |= prize.needs;
      if (prize.anchor & meets) hoped += prize.amount;
    }
    const load = tariff.load[place.index] ?? 0;
    terms.push({ earns, load, meets, lapsing: meets & ~ahead, remembered, compulsory: (meets & sole) !== 0, hoped });
    ahead |= meets;
  }
  return { terms: terms.reverse(), prizes };
}

/** What a route wins by going from one set of needs met to another. */
export function prizesWon(prizes: readonly Prize[], before: number, after: number): number {
  let money = 0;
  for (const { needs, amount } of prizes) if (needs & ~before && !(needs & ~after)) money += amount;
  return money;
}
