import { BANK } from '../../../engine/game/ids.ts';
import { pay } from '../../../engine/game/money.ts';
import { must } from '../../../engine/must.ts';
import type { StockSaleRules } from '../../../engine/rounds/stock-moves.ts';
import { float, type Funding } from '../../../engine/shares/buying.ts';

export const UNSOLD_AT_FLOAT = 4;

/** A3.5, A3.6: the bank sells at par, and hands over the whole capital once only so many shares are unsold. */
export const fullCapitalAt = (unsold: number): Funding => ({
  ipoPrice: (corporation) => must(corporation.par),
  ipoPayee: () => BANK,
  floatIfSold(game, corporation) {
    if (corporation.par === null || corporation.ipo > unsold) return;
    float(game, corporation);
    pay(game, BANK, corporation.id, 10 * corporation.par, 'capital');
  },
});

/** It floats at 60%. */
export const fullCapital = fullCapitalAt(UNSOLD_AT_FLOAT);

/** A3.11: the price falls a row for each share. */
export const rowPerShare: StockSaleRules = {
  oncePerTurn: false,
  fall: (_game, _corporation, _seller, shares) => shares,
};
