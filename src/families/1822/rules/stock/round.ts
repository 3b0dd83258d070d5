import type { Game } from '../../../../engine/game/state.ts';
import { charterOf, seat, stockRoundOf } from '../../../../engine/game/lookup.ts';
import { buyInStockRound } from '../../../../engine/rounds/stock-moves.ts';
import { stockRound } from '../../../../engine/rounds/stock.ts';
import { POOL_LIMIT } from '../../../../engine/shares/holdings.ts';
import { isOpen, unless, type RoundRules } from '../../../../engine/moves/steps.ts';
import { refuseDebtor, repay } from '../debt.ts';
import { funding, havenHolds } from '../shares.ts';
import { bid, BIDS_PER_TURN, refuseRoom } from './bidding.ts';
import { startMajor } from './founding.ts';
import { mustSell, refusePurchase, sell } from './limits.ts';
import { settleRound } from './settlement.ts';

const cannotBuy = (game: Game) => refusePurchase(game) ?? mustSell(game);

const moves = [
  sell,
  unless(mustSell, repay),
  unless(cannotBuy, buyInStockRound({ funding, refuseRoom })),
  unless(cannotBuy, startMajor),
  unless((game) => refuseDebtor(game) ?? mustSell(game), bid),
];

/** The site waits for a sale of a one-share presidency to the Tax Haven, though it would refuse it. */
function seemsAbleToSell(game: Game): boolean {
  const { player, sold } = stockRoundOf(game);
  return game.corporations.some(
    (major) =>
      major.president === player &&
      charterOf(game, major.id).presidentShares === 1 &&
      havenHolds(game, major) &&
      major.turns > 0 &&
      major.pool < POOL_LIMIT &&
      !sold.includes(major.id),
  );
}

/** B2.2: a purchase or a third bid ends the turn. Only a debtor with nothing to give is skipped. */
function waits(game: Game): boolean {
  const { player, bought, bids } = stockRoundOf(game);
  if (bought.length > 0 || bids === BIDS_PER_TURN) return false;
  const { cash, debt } = seat(game, player);
  return debt === 0 || cash > 0 || isOpen(game, sell) || (game.setup.followSite && seemsAbleToSell(game));
}

export const stockRound1822: RoundRules = stockRound({ moves, refusePass: mustSell, waits, end: settleRound });
