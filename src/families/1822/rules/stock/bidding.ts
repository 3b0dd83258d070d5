import { BID_INCREMENT, bidOf, leadingBid, placeBid } from '../../../../engine/companies/bids.ts';
import type { Choice } from '../../../../engine/moves/choices.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { CompanyId, PlayerId } from '../../../../engine/game/ids.ts';
import { cardOf, nameOf, seatingOf } from '../../../../engine/game/lookup.ts';
import { freeCash, refuseSpending } from '../../../../engine/game/money.ts';
import { refuse, refuseRange, type Refusal } from '../../../../engine/moves/refusals.ts';
import { refuseCertificates } from '../../../../engine/rounds/stock-moves.ts';
import { noteAction, playerOnTurn } from '../../../../engine/rounds/stock.ts';
import type { Move } from '../../../../engine/moves/steps.ts';

export const BIDS_PER_TURN = 3;

/** B2.8: a token stays on every lot on which he has bid, leading or not. */
export const tokensLeft = (game: Game, player: PlayerId): number =>
  (seatingOf(game).biddingTokens ?? 0) - game.bids.filter((bid) => bid.player === player).length;

/** Each leading bid counts as a certificate already. */
export function refuseRoom(game: Game, player: PlayerId): Refusal | undefined {
  const leading = game.bids.filter((bid) => bid.player === player && leadingBid(game, bid.company) === bid);
  return refuseCertificates(game, player, leading.length);
}

/** The printed price, or an increment above the leader. */
function leastBid(game: Game, company: CompanyId): number {
  const leading = leadingBid(game, company);
  return leading ? leading.price + BID_INCREMENT : cardOf(game, company).price;
}

/** He does not raise his own lead, and needs a free token for a new lot. */
function refuseLot(game: Game, player: PlayerId, company: CompanyId, tokens: number): Refusal | undefined {
  if (leadingBid(game, company)?.player === player)
    return refuse('already-leading', 'B2.7', { player: nameOf(game, player), company });
  return tokens > 0 || bidOf(game, player, company)
    ? undefined
    : refuse('no-bidding-token', 'B2.8', { player: nameOf(game, player) });
}

export const bid: Move<'bid'> = {
  type: 'bid',
  barred: (game) => refuseRoom(game, playerOnTurn(game)),
  offers(game) {
    const by = playerOnTurn(game);
    const tokens = tokensLeft(game, by);
    const max = Math.floor(freeCash(game, by) / BID_INCREMENT) * BID_INCREMENT;
    const offers: Choice<'bid'>[] = [];
    for (const company of game.boxes) {
      const min = leastBid(game, company);
      if (min <= max && !refuseLot(game, by, company, tokens))
        offers.push({ type: 'bid', by, company, multiple: BID_INCREMENT, min, max });
    }
    return offers;
  },
  check(game, { company, price }) {
    const player = playerOnTurn(game);
    if (!game.boxes.includes(company)) return refuse('lot-not-on-sale', 'B2.5', { company });
    return (
      refuseLot(game, player, company, tokensLeft(game, player)) ??
      refuseRange(price, { min: leastBid(game, company), max: Infinity }, 'B2.5') ??
      (price % BID_INCREMENT === 0 ? undefined : refuse('bid-multiple', 'B2.5', { multiple: BID_INCREMENT })) ??
      refuseSpending(game, player, price, 'B2.6')
    );
  },
  play(game, { company, price }) {
    const round = noteAction(game);
    round.bids++;
    placeBid(game, round.player, company, price);
  },
};
