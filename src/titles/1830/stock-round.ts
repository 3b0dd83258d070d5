import type { ShareSource } from '../../engine/actions.ts';
import type { Corporation, Game } from '../../engine/game.ts';
import { BANK } from '../../engine/ids.ts';
import { hasOption, nameOf, stockRoundOf } from '../../engine/lookup.ts';
import { pay } from '../../engine/money.ts';
import { refuse, type Refusal } from '../../engine/refusals.ts';
import { givePriority, priorityAfterLastToAct } from '../../engine/rounds/order.ts';
import {
  buyInStockRound,
  refuseCertificates,
  refuseOverLimit,
  refuseStockSale,
  sellInStockRound,
  startInStockRound,
} from '../../engine/rounds/stock-moves.ts';
import { playerOnTurn, stockRound } from '../../engine/rounds/stock.ts';
import { startCorporation } from '../../engine/shares/buying.ts';
import { HOLDING_LIMIT, mayHoldAll, sharesOf } from '../../engine/shares/holdings.ts';
import { raiseSoldOut } from '../../engine/shares/prices.ts';
import { isOpen, unless } from '../../engine/steps.ts';
import { buyPrivateFromPlayer } from './private-trade.ts';
import { mayExchange } from './privates/mohawk.ts';
import { fullCapital, sales } from './shares.ts';

const ONE_PURCHASE = refuse('one-purchase', 'A3.1');
const NO_SALES_YET = refuse('no-sales-in-first-round', 'A3.11');

const sell = unless((game) => (game.stockRound === 1 ? NO_SALES_YET : undefined), sellInStockRound(sales));

/** A3.12 */
function mustSell(game: Game): Refusal | undefined {
  if (game.stockRound === 1) return undefined;
  const player = playerOnTurn(game);
  for (const corporation of game.corporations) {
    if (sharesOf(corporation, player) <= HOLDING_LIMIT || mayHoldAll(corporation)) continue;
    if (refuseStockSale(game, sales, corporation, 1)) continue;
    return refuse('must-sell-holding', 'A3.12', { player: nameOf(game, player), corporation: corporation.id });
  }
  return refuseOverLimit(game, sell, 'A3.12');
}

const purchaseBarred = (game: Game) => (stockRoundOf(game).bought.length > 0 ? ONE_PURCHASE : mustSell(game));

/** A3.9, A3.10: after one purchase, only more shares of the same brown corporation. */
function refuseAnother(game: Game, corporation: Corporation, from: ShareSource): Refusal | undefined {
  const { bought } = stockRoundOf(game);
  if (bought.length === 0) return undefined;
  // A3.15: on the site, a private bought in the turn is no obstacle.
  const shares = game.setup.followSite ? bought.filter((purchase) => purchase.from !== 'player') : bought;
  const alike = shares.every((purchase) => purchase.corporation === corporation.id && purchase.from !== 'par');
  if (corporation.cell?.zone !== 'brown' || !alike) return ONE_PURCHASE;
  if (hasOption(game, 'multiple_brown_from_ipo')) return undefined;
  return from === 'pool' && shares.every((purchase) => purchase.from === 'pool')
    ? undefined
    : refuse('brown-pool-only', 'A3.9');
}

const buy = buyInStockRound({ funding: fullCapital, refuseRoom: refuseCertificates, refuseAnother });

/** A3.4 */
const start = startInStockRound({
  refuseFounder: (game, player) => refuseCertificates(game, player),
  cost: (_game, _corporation, par) => 2 * par,
  found(game, player, corporation, par) {
    startCorporation(game, player, corporation, par);
    pay(game, player, BANK, 2 * par, 'shares');
  },
});

const moves = [
  sell,
  unless(mustSell, buy),
  unless(purchaseBarred, start),
  unless(purchaseBarred, buyPrivateFromPlayer),
];

/** A5.9: the exchange earns MH's owner a turn. The site skips him all the same. */
const waitsForExchange = (game: Game): boolean =>
  !game.setup.followSite && !stockRoundOf(game).acted && mayExchange(game, playerOnTurn(game));

export const stockRound1830 = stockRound({
  moves,
  refusePass: mustSell,
  waits: (game) => moves.some((move) => isOpen(game, move)) || waitsForExchange(game),
  end(game) {
    raiseSoldOut(game);
    givePriority(game, priorityAfterLastToAct(game));
  },
});
