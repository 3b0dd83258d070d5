import {
  charterOf,
  copyGame,
  corporationOf,
  decision,
  freeCash,
  must,
  nextTrain,
  play,
  sharesOf,
} from '../../engine/index.ts';
import { helps, ofType, passing } from '../choices.ts';
import { because, ranked, type Option } from '../reasons.ts';
import { withSale } from '../value/suppose.ts';
import type { Context } from './context.ts';
import { launchOptions } from './launches.ts';
import { Portfolio } from './portfolio.ts';

const SWAPS_TRIED = 3;
/** The share that looks best is the one most likely to have been overrated. */
const DOUBT = 0.3;

/** Sales that make room or cash for a better share. */
function swapOptions({ game, player, weights }: Context, portfolio: Portfolio): Option[] {
  const best = portfolio.purchases[0]?.value ?? (portfolio.room > 0 ? 0 : Infinity);
  const cheap = ranked(portfolio.sales.filter(({ shares, isOwn, value }) => shares <= 2 && !isOwn && value + best > 0));
  return cheap.slice(0, SWAPS_TRIED).flatMap(({ action, corporation, shares, value }) => {
    const draft = copyGame(game);
    play(draft, action);
    const next = decision(draft);
    if (next?.awaited !== player || next.step !== game.step) return [];
    const [purchase] = portfolio.weigh(next.choices, withSale(portfolio.books, player, corporation, shares));
    if (!purchase || purchase.value <= 0) return [];
    const reason = because('funds-share', { corporation: purchase.choice.corporation });
    return [{ action, value: value + purchase.value * (1 - DOUBT) - 2 * weights.saleMargin, reason }];
  });
}

/** What losing a presidency costs, for each dollar in the treasury, which the new president can move to his own. */
const PLUNDER = 0.7;

/** What is at stake if a rival could buy a corporation away in this round. Half of it cannot be outbought. */
function threatTo({ game, player }: Context, id: string): number {
  const corporation = corporationOf(game, id);
  const held = sharesOf(corporation, player);
  if (corporation.president !== player || 2 * held >= charterOf(game, id).shares) return 0;
  const price = Math.min(must(corporation.cell).price, corporation.par ?? Infinity);
  const isThreat = game.players.some(({ id: rival }) => {
    const needed = held + 1 - sharesOf(corporation, rival);
    return (
      rival !== player &&
      needed <= Math.min(2, corporation.ipo + corporation.pool) &&
      needed * price <= freeCash(game, rival)
    );
  });
  return isThreat && corporation.cash >= (nextTrain(game)?.price ?? 0) ? PLUNDER * corporation.cash : 0;
}

/** `more` gives the moves that a family adds to a stock turn. */
export function stockOptions(context: Context, more?: (portfolio: Portfolio) => Option[]): Option[] {
  const { choices, weights } = context;
  const portfolio = new Portfolio(context);
  const { cash, rate, billSoon } = portfolio;
  const offered = ofType(choices, 'buy-share').filter(({ power }) => power === undefined);
  const purchases = portfolio.purchases
    .filter(({ choice }) =>
      offered.some(({ corporation, from }) => corporation === choice.corporation && from === choice.from),
    )
    .map(({ action, value, reason, choice: { corporation, price } }) => {
      const threat = threatTo(context, corporation);
      return {
        action,
        value: threat + (value > 0 ? Math.max(value / 100, value - rate * price) : value),
        reason: threat > 0 ? because('guards-presidency', { corporation, cash: threat / PLUNDER }) : reason,
      };
    });
  const { mustSell } = portfolio;
  const sales = portfolio.sales
    .filter(({ corporation, isOwn }) =>
      mustSell ? helps(context.game, context.player, corporation, choices) : !isOwn || billSoon > Math.min(cash, 100),
    )
    .map(({ action, value, reason }) => ({
      action,
      value: value - weights.saleMargin,
      reason: mustSell ? because('cheapest-sale') : reason,
    }));
  if (mustSell) return sales;
  const options = [
    ...passing(
      choices,
      billSoon > cash / 2 && cash > 60 ? because('keeps-for-train', { bill: billSoon }) : because('shares-dear'),
    ),
    ...purchases,
    ...sales,
    // A launch would take the turn and the cash that a presidency needs.
    ...(purchases.some(({ reason }) => reason.code === 'guards-presidency') ? [] : launchOptions(context, portfolio)),
    ...(more?.(portfolio) ?? []),
  ];
  return purchases.some(({ value }) => value > 0) ? options : [...options, ...swapOptions(context, portfolio)];
}
