import type { Game } from '../../../engine/game/state.ts';
import { charterOf, nameOf, stockRoundOf } from '../../../engine/game/lookup.ts';
import { pay } from '../../../engine/game/money.ts';
import { refuse, type Refusal } from '../../../engine/moves/refusals.ts';
import { givePriority, priorityAfterLastToAct } from '../../../engine/rounds/order.ts';
import {
  buyInStockRound,
  refuseCertificates,
  refuseOverLimit,
  refuseStockSale,
  sellInStockRound,
  startInStockRound,
  type PurchaseRules,
  type StockSaleRules,
} from '../../../engine/rounds/stock-moves.ts';
import { playerOnTurn, stockRound } from '../../../engine/rounds/stock.ts';
import { sharePayee, startCorporation, type Funding } from '../../../engine/shares/buying.ts';
import { HOLDING_LIMIT, mayHoldAll, sharesOf } from '../../../engine/shares/holdings.ts';
import { raiseSoldOut } from '../../../engine/shares/prices.ts';
import { isOpen, unless, type Move, type RoundRules, type Step } from '../../../engine/moves/steps.ts';
import { withRemoval, type Removal } from './open-market.ts';

export interface StockPolicies extends Pick<PurchaseRules, 'refuseAnother'> {
  /**
   * When a player may sell: before and after his purchase unless given. With `sell-then-buy` a purchase ends the turn;
   * with `one-side`, a purchase that follows a sale does.
   */
  readonly order?: 'sell-then-buy' | 'one-side';
  /** @internal */
  readonly removes?: Removal;
  /** What else may be the turn's one purchase. */
  readonly purchases?: readonly Move[];
  /** @internal Moves that are a purchase only at times, given what bars one. */
  trades?(refusePurchase: (game: Game) => Refusal | undefined): readonly Move[];
  /** Why the game waits for a player who can neither buy nor sell. */
  alsoWaits?(game: Game): boolean;
}

export const ONE_PURCHASE = refuse('one-purchase', 'A3.1');
const NO_SALES_YET = refuse('no-sales-in-first-round', 'A3.11');

const refuseSecond = (game: Game) => (stockRoundOf(game).bought.length > 0 ? ONE_PURCHASE : undefined);

/** A player over a limit must sell before anything else, if he can. */
function refuseUntilSold(game: Game, sales: StockSaleRules, sell: Move<'sell-shares'>): Refusal | undefined {
  if (game.stockRound === 1) return undefined;
  const player = playerOnTurn(game);
  for (const corporation of game.corporations) {
    if (sharesOf(corporation, player) <= HOLDING_LIMIT || mayHoldAll(corporation)) continue;
    if (refuseStockSale(game, sales, corporation, 1)) continue;
    return refuse('must-sell-holding', 'A3.12', { player: nameOf(game, player), corporation: corporation.id });
  }
  return refuseOverLimit(game, sell, 'A3.12');
}

/** The founder pays the par for each share of the president's certificate. */
const startAtPar = (funding: Funding) =>
  startInStockRound({
    refuseFounder: (game, player) => refuseCertificates(game, player),
    cost: (game, { id }, par) => charterOf(game, id).presidentShares * par,
    found(game, player, corporation, par) {
      startCorporation(game, player, corporation, par);
      pay(
        game,
        player,
        sharePayee(game, funding, corporation, 'ipo'),
        charterOf(game, corporation.id).presidentShares * par,
        'shares',
      );
    },
  });

const inOrder = (order: StockPolicies['order'], purchase: Move): Move =>
  order === undefined
    ? purchase
    : {
        ...purchase,
        play(game, action) {
          purchase.play(game, action);
          const round = stockRoundOf(game);
          if (order === 'sell-then-buy' || round.sold.length > 0) round.turnOver = true;
        },
      };

/** A3: sell at will, and buy one certificate a turn. */
export function classicStockRound(
  funding: Funding,
  sales: StockSaleRules,
  policies: StockPolicies = {},
  opening?: Step,
): RoundRules {
  const { refuseAnother = refuseSecond, purchases = [], order, removes } = policies;
  const sell = unless((game) => (game.stockRound === 1 ? NO_SALES_YET : undefined), sellInStockRound(sales));
  const mustSell = (game: Game) => refuseUntilSold(game, sales, sell);
  const purchaseBarred = (game: Game) => refuseSecond(game) ?? mustSell(game);
  const buy = buyInStockRound({ funding, refuseRoom: refuseCertificates, refuseAnother });
  const moves = [
    sell,
    unless(mustSell, inOrder(order, removes ? withRemoval(removes, buy) : buy)),
    ...[startAtPar(funding), ...purchases].map((move: Move) => unless(purchaseBarred, inOrder(order, move))),
    ...(policies.trades?.(purchaseBarred) ?? []),
  ];
  return stockRound({
    moves,
    opening,
    refusePass: mustSell,
    waits: (game) => moves.some((move) => isOpen(game, move)) || policies.alsoWaits?.(game) === true,
    end(game) {
      raiseSoldOut(game);
      givePriority(game, priorityAfterLastToAct(game));
    },
  });
}
