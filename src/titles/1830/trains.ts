import { hasRoute } from '../../engine/board/reach.ts';
import { endGame } from '../../engine/ending.ts';
import { emit } from '../../engine/events.ts';
import type { Game } from '../../engine/game.ts';
import { BANK } from '../../engine/ids.ts';
import { hasOption, nameOf, operating, operatingId, operatingRoundOf, presidentOf, seat } from '../../engine/lookup.ts';
import { pay } from '../../engine/money.ts';
import { trainStep } from '../../engine/operating/trains.ts';
import { refuse, type Refusal } from '../../engine/refusals.ts';
import { sharesOf } from '../../engine/shares/holdings.ts';
import { sellShares } from '../../engine/shares/selling.ts';
import type { Move } from '../../engine/steps.ts';
import { jointCash, tradeInOffers, type TrainRules } from '../../engine/trains/buying.ts';
import {
  emergencySale,
  largestBlocks,
  proceeds,
  refuseExcess,
  refuseUnlessForced,
  shortfall,
  type EmergencyRules,
} from '../../engine/trains/emergency.ts';
import { sales } from './shares.ts';

const trains: TrainRules = {
  /** A7.1 */
  mustBuy: (game, buyer) => buyer.trains.length === 0 && hasRoute(game, buyer.id),

  /** A7.3: in a forced purchase the president may help, up to the printed price. A7.8: his last sale must be needed. */
  priceRange(game, buyer, { price }) {
    const helped = trains.mustBuy(game, buyer) ? Math.min(price, jointCash(game, buyer)) : 0;
    const lastSale = operatingRoundOf(game).emergencySales.at(-1);
    const floor = lastSale && price > buyer.cash ? jointCash(game, buyer) - lastSale.price : 0;
    return { min: Math.max(1, floor + 1), max: Math.max(buyer.cash, helped) };
  },
};

const emergency: EmergencyRules = {
  trains,
  sales,
  poolLimit: (game) => (hasOption(game, 'emergency_sales_ignore_pool_limit') ? Infinity : undefined),

  /** A7.6. The site takes a president's certificate, held alone, for one share. */
  refuseSize(game, corporation, shares) {
    const seller = presidentOf(operating(game));
    const onlyCertificate = corporation.president === seller && sharesOf(corporation, seller) === 2;
    return refuseExcess(game, corporation, shares, game.setup.followSite && onlyCertificate ? 2 : 1);
  },
};

/** A7.9 */
function refuseSolvent(game: Game): Refusal | undefined {
  if (shortfall(game) > proceeds(largestBlocks(game, emergency))) return undefined;
  return refuse('not-bankrupt', 'A7.9', { player: nameOf(game, presidentOf(operating(game))) });
}

/** A7.11 */
const goBankrupt: Move<'bankrupt'> = {
  type: 'bankrupt',
  barred: (game) => refuseUnlessForced(game, trains) ?? refuseSolvent(game),
  offers: (game) => [{ type: 'bankrupt', by: operatingId(game) }],
  check: () => undefined,
  play(game) {
    const player = presidentOf(operating(game));
    for (const { corporation, shares } of largestBlocks(game, emergency))
      sellShares(game, sales, player, corporation, shares);
    emit(game, { type: 'bankrupt', player });
    pay(game, player, BANK, seat(game, player).cash, 'bankruptcy');
    endGame(game, 'bankruptcy');
  },
};

export const trainStep1830 = trainStep({
  trains,
  moves: [emergencySale(emergency), goBankrupt],
  alsoWaits: (game, buyer) => tradeInOffers(game, buyer).length > 0,
});
