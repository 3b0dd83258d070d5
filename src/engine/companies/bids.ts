import { emit } from '../moves/events.ts';
import type { Bid, Game } from '../game/state.ts';
import type { CompanyId, PlayerId } from '../game/ids.ts';

export const BID_INCREMENT = 5;

export const bidsOn = (game: Game, company: CompanyId): Bid[] => game.bids.filter((bid) => bid.company === company);

export const bidOf = (game: Game, player: PlayerId, company: CompanyId): Bid | undefined =>
  game.bids.find((bid) => bid.company === company && bid.player === player);

/** Each bid beats those before it, so the last on a lot leads. */
export function leadingBid({ bids }: Game, company: CompanyId): Bid | undefined {
  for (let at = bids.length - 1; at >= 0; at--) if (bids[at]?.company === company) return bids[at];
  return undefined;
}

export function withdrawBid(game: Game, player: PlayerId, company: CompanyId): void {
  game.bids = game.bids.filter((bid) => bid.company !== company || bid.player !== player);
}

/** A player's new bid on a lot replaces his old one. */
export function placeBid(game: Game, player: PlayerId, company: CompanyId, price: number): void {
  withdrawBid(game, player, company);
  game.bids = [...game.bids, { company, player, price }];
  emit(game, { type: 'bid', player, company, price });
}
