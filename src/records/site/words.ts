import type { Ending } from '../../engine/index.ts';

// FB3.3: the site's words for the answers to a choice, and ours.

export const OPTIONS = new Map([
  ['double', 'double-cash'],
  ['open', 'open-sawmill'],
  ['closed', 'closed-sawmill'],
]);

/** The site names the place that the station comes from. */
export const STATION_MOVES = new Map([
  ['exchange', 'make-available'],
  ['available', 'make-exchange'],
]);

/** By the number of shares. */
export const PAYMENTS = ['money', 'one_share', 'two_shares'];

export const TAX_HAVEN = 'P11';

/** F1.2 */
export const END_REASONS: Record<Ending, string> = {
  bank: 'bank',
  bankruptcy: 'bankrupt',
  agreement: 'manually_ended',
  market: 'stock_market',
  'no-bids': 'dnf',
  'round-limit': 'dnf',
};
