import { powerOf } from '../companies/ownership.ts';
import { emit } from '../moves/events.ts';
import type { Corporation, Game } from '../game/state.ts';
import type { PlayerId } from '../game/ids.ts';
import { charterOf, playerAfter, seatingOf } from '../game/lookup.ts';

/** The most shares of one corporation that a player may ordinarily hold, and that the open market may. */
export const HOLDING_LIMIT = 6;
export const POOL_LIMIT = 5;

export const sharesOf = (corporation: Corporation, player: PlayerId): number => corporation.shares[player] ?? 0;

export function addShares(corporation: Corporation, player: PlayerId, shares: number): void {
  const holdings = corporation.shares.slice();
  holdings[player] = sharesOf(corporation, player) + shares;
  corporation.shares = holdings;
}

/** The largest holding of anybody else. */
export function largestRival(corporation: Corporation, player: PlayerId): number {
  let largest = 0;
  corporation.shares.forEach((shares, holder) => {
    if (holder !== player && shares > largest) largest = shares;
  });
  return largest;
}

/** Shares in the orange and brown zones are free of the holding limit. */
export const mayHoldAll = ({ cell }: Corporation): boolean => cell?.zone === 'orange' || cell?.zone === 'brown';

/** Shares in any zone are outside the certificate limit. */
export const countsTowardsLimit = ({ cell }: Corporation): boolean => !cell?.zone;

/** What counts towards a player's certificate limit. */
export function certificates(game: Game, player: PlayerId): number {
  let count = 0;
  for (const company of game.companies) if (company.owner === player && !powerOf(game, company.id)?.exempt) count++;
  for (const corporation of game.corporations) {
    const shares = sharesOf(corporation, player);
    if (shares === 0 || !countsTowardsLimit(corporation)) continue;
    count += corporation.president === player ? shares - charterOf(game, corporation.id).presidentShares + 1 : shares;
  }
  return count;
}

export const certificateLimit = (game: Game): number => seatingOf(game).certificateLimit;

/** C6.8: the largest holding takes the presidency; among equals, the first after the outgoing president. */
export function settlePresidency(game: Game, corporation: Corporation): void {
  const from = corporation.president;
  if (from === null) return;
  const largest = largestRival(corporation, from);
  if (largest <= sharesOf(corporation, from)) return;
  let to = playerAfter(game, from);
  while (sharesOf(corporation, to) < largest) to = playerAfter(game, to);
  corporation.president = to;
  emit(game, { type: 'president-changed', corporation: corporation.id, from, to });
}
