import type { CompanyId } from '../../../engine/game/ids.ts';

/** The rules in which the regional scenarios differ from the whole game (B18). */
export interface Variant {
  /** The lots that go on top of their piles. */
  readonly firstLots: readonly CompanyId[];
  /** B4.1: a first stock round without a bid ends the game. */
  readonly endsWithoutBids: boolean;
  /** B16.1: the operating rounds added to the set in which the bank breaks. */
  readonly addedRounds: number;
  /** B12.3: what turning an L into a 2 costs, in phase 1 and in phase 2. */
  readonly conversion: readonly [number, number];
}
