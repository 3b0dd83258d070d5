import type { ShareSource } from '../moves/actions.ts';
import type { Choice } from '../moves/choices.ts';
import type { Corporation, Game } from '../game/state.ts';
import type { PlayerId } from '../game/ids.ts';
import { corporationOf, findCorporation, nameOf, stockRoundOf } from '../game/lookup.ts';
import { freeCash, refuseSpending } from '../game/money.ts';
import { refuse, refuseUnknown, type Refusal } from '../moves/refusals.ts';
import {
  refuseHolding,
  refusePar,
  refuseSource,
  SHARE_SOURCES,
  sharePrice,
  takeShare,
  type Funding,
} from '../shares/buying.ts';
import { certificateLimit, certificates, countsTowardsLimit, sharesOf } from '../shares/holdings.ts';
import { refuseSale, saleOffers, sellShares, type SaleRules } from '../shares/selling.ts';
import { isOpen, type Move } from '../moves/steps.ts';
import { cite } from '../title/citations.ts';
import { titleOf } from '../title/title.ts';
import { noteAction, notePurchase, playerOnTurn } from './stock.ts';

/** C6.4. A bid that leads takes up room for the certificate that it would bring. */
export function refuseCertificates(game: Game, player: PlayerId, leadingBids = 0): Refusal | undefined {
  const limit = certificateLimit(game);
  if (certificates(game, player) + leadingBids < limit) return undefined;
  return refuse('certificate-limit', 'C6.4', { player: nameOf(game, player), limit, bids: leadingBids });
}

/** A player buys no share of a corporation that he has sold in this round. */
export function refuseSoldBefore(game: Game, player: PlayerId, { id }: Corporation): Refusal | undefined {
  const sold = stockRoundOf(game).sales.some((sale) => sale.player === player && sale.corporation === id);
  return sold ? refuse('sold-this-round', 'C6.4', { player: nameOf(game, player), corporation: id }) : undefined;
}

export interface StockSaleRules extends SaleRules {
  /** Whether a player sells each corporation at most once in a turn. */
  readonly oncePerTurn: boolean | ((game: Game) => boolean);
}

export function refuseStockSale(game: Game, rules: StockSaleRules, corporation: Corporation, shares: number) {
  const { player, sold } = stockRoundOf(game);
  const { oncePerTurn: once } = rules;
  if (sold.includes(corporation.id) && (typeof once === 'boolean' ? once : once(game)))
    return refuse('sold-already', cite(game, 'oneSale'), { corporation: corporation.id });
  return refuseSale(game, rules, player, corporation, shares);
}

export const sellInStockRound = (rules: StockSaleRules): Move<'sell-shares'> => ({
  type: 'sell-shares',
  offers: (game) =>
    saleOffers(game, playerOnTurn(game), (corporation, shares) => refuseStockSale(game, rules, corporation, shares)),
  // Where any block may be sold, so may one share.
  hasOffer(game) {
    const seller = playerOnTurn(game);
    return game.corporations.some((held) => sharesOf(held, seller) > 0 && !refuseStockSale(game, rules, held, 1));
  },
  check(game, { corporation: id, shares }) {
    const corporation = findCorporation(game, id);
    return corporation ? refuseStockSale(game, rules, corporation, shares) : refuseUnknown('corporation', id);
  },
  play(game, { corporation, shares }) {
    const round = noteAction(game);
    round.sales = [...round.sales, { player: round.player, corporation }];
    round.sold = [...round.sold, corporation];
    sellShares(game, rules, round.player, corporationOf(game, corporation), shares);
  },
});

export interface PurchaseRules {
  readonly funding: Funding;
  /** Why the player has no room for another certificate. */
  refuseRoom(game: Game, player: PlayerId): Refusal | undefined;
  /** Why he may not buy this share after what he has already bought in the turn. */
  refuseAnother?(game: Game, corporation: Corporation, from: ShareSource): Refusal | undefined;
}

export function buyInStockRound(rules: PurchaseRules): Move<'buy-share'> {
  /** Everything but the money. `full` is the answer of `refuseRoom`. */
  function test(game: Game, corporation: Corporation, from: ShareSource, full: Refusal | undefined) {
    const player = playerOnTurn(game);
    if (!corporation.cell) return refuse('not-started', 'C6.2', { corporation: corporation.id });
    return (
      refuseSource(game, corporation, from) ??
      rules.refuseAnother?.(game, corporation, from) ??
      refuseSoldBefore(game, player, corporation) ??
      refuseHolding(game, player, corporation) ??
      (countsTowardsLimit(corporation) ? full : undefined)
    );
  }
  return {
    type: 'buy-share',
    offers(game) {
      const by = playerOnTurn(game);
      const cash = freeCash(game, by);
      const full = rules.refuseRoom(game, by);
      const offers: Choice<'buy-share'>[] = [];
      for (const corporation of game.corporations) {
        if (!corporation.cell) continue;
        for (const from of SHARE_SOURCES) {
          if (corporation[from] === 0) continue;
          const price = sharePrice(rules.funding, corporation, from);
          if (price > cash || test(game, corporation, from, full)) continue;
          offers.push({ type: 'buy-share', by, corporation: corporation.id, from, price });
        }
      }
      return offers;
    },
    check(game, { corporation: id, from }) {
      const corporation = findCorporation(game, id);
      if (!corporation) return refuseUnknown('corporation', id);
      const player = playerOnTurn(game);
      return (
        test(game, corporation, from, rules.refuseRoom(game, player)) ??
        refuseSpending(game, player, sharePrice(rules.funding, corporation, from), 'C6.4')
      );
    },
    play(game, { corporation: id, from }) {
      const corporation = corporationOf(game, id);
      const price = sharePrice(rules.funding, corporation, from);
      notePurchase(game, { corporation: id, from });
      takeShare(game, rules.funding, { player: playerOnTurn(game), corporation, from, price, power: null });
    },
  };
}

export interface FoundingRules {
  /** Why the player may not start this corporation, whatever the par. */
  refuseFounder(game: Game, player: PlayerId, corporation: Corporation): Refusal | undefined;
  /** What it costs him at a par. */
  cost(game: Game, corporation: Corporation, par: number): number;
  found(game: Game, player: PlayerId, corporation: Corporation, par: number): void;
}

export function startInStockRound(rules: FoundingRules): Move<'par'> {
  const isUnstarted = (corporation: Corporation) => corporation.kind === 'major' && !corporation.cell;
  return {
    type: 'par',
    offers(game) {
      const by = playerOnTurn(game);
      const cash = freeCash(game, by);
      const offers: Choice<'par'>[] = [];
      for (const corporation of game.corporations) {
        if (!isUnstarted(corporation) || rules.refuseFounder(game, by, corporation)) continue;
        const pars = [];
        for (const { price } of titleOf(game).market.pars) {
          const cost = rules.cost(game, corporation, price);
          if (cost > cash) break;
          pars.push({ price, cost });
        }
        if (pars.length > 0) offers.push({ type: 'par', by, corporation: corporation.id, pars });
      }
      return offers;
    },
    check(game, { corporation: id, price }) {
      const corporation = findCorporation(game, id);
      if (!corporation) return refuseUnknown('corporation', id);
      if (!isUnstarted(corporation)) return refuse('cannot-be-started', 'C6.2', { corporation: id });
      const player = playerOnTurn(game);
      return (
        rules.refuseFounder(game, player, corporation) ??
        refusePar(game, price) ??
        refuseSpending(game, player, rules.cost(game, corporation, price), 'C6.4')
      );
    },
    play(game, { corporation, price }) {
      notePurchase(game, { corporation, from: 'par' });
      rules.found(game, playerOnTurn(game), corporationOf(game, corporation), price);
    },
  };
}

/** A player over the certificate limit must sell while he can. */
export function refuseOverLimit(game: Game, sell: Move<'sell-shares'>, rule: string): Refusal | undefined {
  const player = playerOnTurn(game);
  const [held, limit] = [certificates(game, player), certificateLimit(game)];
  if (held <= limit || !isOpen(game, sell)) return undefined;
  return refuse('must-sell-certificates', rule, { player: nameOf(game, player), held, limit });
}
