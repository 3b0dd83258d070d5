import type { ShareSource } from '../../../engine/moves/actions.ts';
import { ONE_PURCHASE, type StockPolicies } from '../../../families/classic/rules/stock-round.ts';
import type { Corporation, Game } from '../../../engine/game/state.ts';
import { hasOption, stockRoundOf } from '../../../engine/game/lookup.ts';
import { refuse, type Refusal } from '../../../engine/moves/refusals.ts';
import { playerOnTurn } from '../../../engine/rounds/stock.ts';
import { seemsAbleToBuyPrivate, tradePrivate } from './private-trade.ts';
import { mayUsePower } from '../../../families/classic/rules/privates/exchange.ts';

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

export const stock: StockPolicies = {
  refuseAnother,
  trades: (refusePurchase) => [tradePrivate(refusePurchase)],

  /** A5.9: the exchange earns MH's owner a turn. The site skips him all the same. */
  alsoWaits: (game) =>
    game.setup.followSite
      ? seemsAbleToBuyPrivate(game)
      : !stockRoundOf(game).acted && mayUsePower(game, playerOnTurn(game)),
};
