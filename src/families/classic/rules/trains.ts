import { hasRoute } from '../../../engine/board/reach.ts';
import { endGame } from '../../../engine/game/ending.ts';
import { emit } from '../../../engine/moves/events.ts';
import type { Corporation, Game } from '../../../engine/game/state.ts';
import { BANK } from '../../../engine/game/ids.ts';
import {
  charterOf,
  nameOf,
  operating,
  operatingId,
  operatingRoundOf,
  presidentOf,
  seat,
} from '../../../engine/game/lookup.ts';
import { pay } from '../../../engine/game/money.ts';
import { trainStep } from '../../../engine/operating/trains.ts';
import { refuse, type Refusal } from '../../../engine/moves/refusals.ts';
import { sharesOf } from '../../../engine/shares/holdings.ts';
import { sellShares, type SaleRules } from '../../../engine/shares/selling.ts';
import type { Move, Step } from '../../../engine/moves/steps.ts';
import { jointCash, tradeInOffers, type TrainRules } from '../../../engine/trains/buying.ts';
import {
  emergencySale,
  largestBlocks,
  proceeds,
  refuseExcess,
  refuseUnlessForced,
  shortfall,
  type EmergencyRules,
} from '../../../engine/trains/emergency.ts';

/** A7.1: a corporation with a route must own a train. */
export const mustBuy = (game: Game, buyer: Corporation): boolean =>
  buyer.trains.length === 0 && hasRoute(game, buyer.id);

const trainRules = (policies: EmergencyPolicies): TrainRules => ({
  mustBuy,

  /** A7.3: in a forced purchase the president may help, up to the printed price. A7.8: his last sale must be needed. */
  priceRange(game, buyer, { price }) {
    const refusal = policies.refuseTrade?.(game, buyer);
    if (refusal) return refusal;
    const mayHelp = mustBuy(game, buyer) && (policies.mayHelp?.(game, buyer) ?? true);
    const helped = mayHelp ? Math.min(price, jointCash(game, buyer)) : 0;
    const lastSale = operatingRoundOf(game).emergencySales.at(-1);
    const floor = lastSale && price > buyer.cash ? jointCash(game, buyer) - lastSale.price : 0;
    return { min: Math.max(1, floor + 1), max: Math.max(buyer.cash, helped) };
  },
});

/** A7.6: no share more than is needed. The site takes a president's certificate, held alone, for one share. */
function refuseSize(game: Game, corporation: Corporation, shares: number): Refusal | undefined {
  const seller = presidentOf(operating(game));
  const { presidentShares } = charterOf(game, corporation.id);
  const onlyCertificate = corporation.president === seller && sharesOf(corporation, seller) === presidentShares;
  return refuseExcess(game, corporation, shares, game.setup.followSite && onlyCertificate ? presidentShares : 1);
}

/** He is bankrupt only if all that he could sell would not cover the shortfall. */
function refuseSolvent(game: Game, emergency: EmergencyRules): Refusal | undefined {
  if (shortfall(game) > proceeds(largestBlocks(game, emergency))) return undefined;
  return refuse('not-bankrupt', 'A7.9', { player: nameOf(game, presidentOf(operating(game))) });
}

/** He sells what he can, his cash goes to the bank, and the game ends. */
const bankruptcy = (emergency: EmergencyRules): Move<'bankrupt'> => ({
  type: 'bankrupt',
  barred: (game) => refuseUnlessForced(game, emergency.trains) ?? refuseSolvent(game, emergency),
  offers: (game) => [{ type: 'bankrupt', by: operatingId(game) }],
  check: () => undefined,
  play(game) {
    const player = presidentOf(operating(game));
    for (const { corporation, shares } of largestBlocks(game, emergency))
      sellShares(game, emergency.sales, player, corporation, shares);
    emit(game, { type: 'bankrupt', player });
    pay(game, player, BANK, seat(game, player).cash, 'bankruptcy');
    endGame(game, 'bankruptcy');
  },
});

export interface EmergencyPolicies extends Partial<
  Pick<EmergencyRules, 'poolLimit' | 'refuseSize' | 'refuseCorporation' | 'keepsPresidencies'>
> {
  /** @internal Whether the president may add money towards another corporation's train. */
  mayHelp?(game: Game, buyer: Corporation): boolean;
  /** Why the buyer may not have another corporation's train now. */
  refuseTrade?(game: Game, buyer: Corporation): Refusal | undefined;
  /** @internal Further ways for him to raise money. */
  readonly moves?: readonly Move[];
}

/** A7: a corporation with a route must own a train, and its president pays what it lacks or goes bankrupt. */
export function classicTrainStep(sales: SaleRules, policies: EmergencyPolicies = {}): Step {
  const trains = trainRules(policies);
  const emergency: EmergencyRules = {
    trains,
    sales,
    refuseSize,
    ...policies,
  };
  return trainStep({
    trains,
    moves: [emergencySale(emergency), bankruptcy(emergency), ...(policies.moves ?? [])],
    alsoWaits: (game, buyer) => tradeInOffers(game, buyer).length > 0,
  });
}
