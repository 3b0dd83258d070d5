import type { Choice, Duty } from '../moves/choices.ts';
import type { Corporation, Game } from '../game/state.ts';
import { corporationOf, findCorporation, operating, operatingRoundOf, presidentOf } from '../game/lookup.ts';
import { refuse, refuseUnknown, type Refusal } from '../moves/refusals.ts';
import { largestRival, sharesOf } from '../shares/holdings.ts';
import { byMarketOrder, priceOf } from '../shares/prices.ts';
import { refuseSale, saleOffers, sellShares, type SaleRules } from '../shares/selling.ts';
import type { Move } from '../moves/steps.ts';
import { jointCash, type TrainRules } from './buying.ts';
import { cheapestTrain } from './depot.ts';

/** What a title adds to C9.10. */
export interface EmergencyRules {
  /** @internal */
  readonly trains: Pick<TrainRules, 'mustBuy'>;
  readonly sales: SaleRules;
  /** The most shares that the open market may hold after such a sale, where that is not the usual limit. */
  poolLimit?(game: Game): number | undefined;
  /** Why the president may sell no share of this corporation now. */
  refuseCorporation?(game: Game, corporation: Corporation): Refusal | undefined;
  /** Whether he must stay president of every corporation, and not only of the buyer. */
  readonly keepsPresidencies?: boolean;
  /** Why a block is more, or less, than the shortfall calls for. */
  refuseSize(game: Game, corporation: Corporation, shares: number): Refusal | undefined;
}

const cheapestPrice = (game: Game): number => cheapestTrain(game)?.price ?? 0;

/** What treasury and president lack for the cheapest train. It is negative where they have more. */
export const shortfall = (game: Game): number => cheapestPrice(game) - jointCash(game, operating(game));

export function trainDuty(game: Game, rules: Pick<TrainRules, 'mustBuy'>): Duty | undefined {
  if (!rules.mustBuy(game, operating(game))) return undefined;
  return { kind: 'buy-train', price: cheapestPrice(game), shortfall: Math.max(0, shortfall(game)) };
}

export const refuseUnlessForced = (game: Game, rules: Pick<TrainRules, 'mustBuy'>): Refusal | undefined =>
  rules.mustBuy(game, operating(game)) ? undefined : refuse('no-emergency', 'C9.10');

/** Refuses a block that would cover the shortfall with `spare` shares left over. */
export function refuseExcess(game: Game, corporation: Corporation, shares: number, spare: number): Refusal | undefined {
  const missing = shortfall(game);
  if ((shares - spare) * priceOf(corporation) < missing) return undefined;
  return missing > 0 ? refuse('sale-too-large', 'C9.10', { missing }) : refuse('no-shortfall', 'C9.10');
}

/** Whether the president could part with a block at all, whatever he needs. */
function refuseBlock(game: Game, rules: EmergencyRules, corporation: Corporation, shares: number): Refusal | undefined {
  const buyer = operating(game);
  const president = presidentOf(buyer);
  const refusal =
    refuseSale(game, rules.sales, president, corporation, shares, rules.poolLimit?.(game)) ??
    rules.refuseCorporation?.(game, corporation);
  const mustStay = corporation === buyer || (rules.keepsPresidencies === true && corporation.president === president);
  if (refusal || !mustStay) return refusal;
  const stays = sharesOf(corporation, president) - shares >= largestRival(corporation, president);
  return stays ? undefined : refuse('must-stay-president', 'C9.10', { corporation: corporation.id });
}

/** The largest block of each corporation that the president could sell. */
export function largestBlocks(game: Game, rules: EmergencyRules): { corporation: Corporation; shares: number }[] {
  const president = presidentOf(operating(game));
  return saleOffers(game, president, (corporation, shares) => refuseBlock(game, rules, corporation, shares)).map(
    (offer) => ({ corporation: corporationOf(game, offer.corporation), shares: Math.max(...offer.blocks) }),
  );
}

export const proceeds = (blocks: readonly { corporation: Corporation; shares: number }[]): number =>
  blocks.reduce((sum, { corporation, shares }) => sum + shares * priceOf(corporation), 0);

/** C8.5: those that have not begun their turn are sorted again. */
export function reorderWaiting(game: Game): void {
  const round = operatingRoundOf(game);
  const waiting = round.order.slice(round.index + 1).map((id) => corporationOf(game, id));
  round.order = [...round.order.slice(0, round.index + 1), ...waiting.sort(byMarketOrder).map(({ id }) => id)];
}

export function emergencySale(rules: EmergencyRules): Move<'sell-shares'> {
  const test = (game: Game, corporation: Corporation, shares: number) =>
    refuseBlock(game, rules, corporation, shares) ?? rules.refuseSize(game, corporation, shares);
  return {
    type: 'sell-shares',
    mayAct: (game, by) => by === operating(game).president,
    barred: (game) => refuseUnlessForced(game, rules.trains),
    offers: (game): Choice<'sell-shares'>[] =>
      saleOffers(game, presidentOf(operating(game)), (corporation, shares) => test(game, corporation, shares)),
    check(game, { corporation: id, shares }) {
      const corporation = findCorporation(game, id);
      return corporation ? test(game, corporation, shares) : refuseUnknown('corporation', id);
    },
    play(game, { corporation: id, shares }) {
      const round = operatingRoundOf(game);
      const corporation = corporationOf(game, id);
      round.emergencySales = [...round.emergencySales, { corporation: id, price: priceOf(corporation) }];
      sellShares(game, rules.sales, presidentOf(operating(game)), corporation, shares);
      reorderWaiting(game);
    },
  };
}
