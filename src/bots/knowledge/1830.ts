import { CLUB } from '../weights.ts';
import type { Knowledge } from './knowledge.ts';

export const knowledge1830: Knowledge = {
  pileRounds: [2.2, 2.8, 1.8, 1.8, 1.8, 2],
  stopRevenue: [24, 32, 35, 41, 44, 46],
  returns: [0.1, 0.13, 0.15, 0.12, 0.05, 0.02],
  turnover: [200, 650, 1000, 1450, 1900, 2200],
  promise: { NYNH: 1.08, 'B&O': 1.05, 'B&M': 1.02, NYC: 1.02, PRR: 1, 'C&O': 0.92, ERIE: 0.8, CPR: 0.65 },
  // A little above what four players pay on average: $47, $86, $134 and $208 for CS, DH, MH and CA.
  auctionLimits: { SV: 20, CS: 50, DH: 88, MH: 140, CA: 215, BO: 220 },
  uses: { CS: { lasting: true } },
  closingPhase: '5',
  paidFor: 'pool',
  routelessExempt: true,
  addedRounds: 0,
  // A president here pays for a diesel himself, so treasuries are dear and each further corporation is a risk.
  weights: { ...CLUB, burden: 120, shuffleMargin: 110, pooling: 0.3, thrift: 0.6, priceFaith: 1, unsoldPrivate: 0.35 },
  search: { budget: 10_000, furtherRounds: 3, window: 130, dubious: 70, trust: 0.75 },
  funding: () => ({ floatsAt: 6, full: true }),
  rise: () => 1,
  fall: (_game, _byPresident, shares) => shares,
};
