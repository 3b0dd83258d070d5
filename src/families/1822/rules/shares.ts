import type { Corporation, Game } from '../../../engine/game/state.ts';
import { BANK } from '../../../engine/game/ids.ts';
import { phaseReached } from '../../../engine/game/lookup.ts';
import { pay } from '../../../engine/game/money.ts';
import { refuse } from '../../../engine/moves/refusals.ts';
import type { StockSaleRules } from '../../../engine/rounds/stock-moves.ts';
import { float, type Funding } from '../../../engine/shares/buying.ts';
import { priceOf } from '../../../engine/shares/prices.ts';
import { policiesOf } from './policies.ts';

export const UNSOLD_AT_FLOAT = 5;

/** From phase 6 a major that has not floated gets nothing for its shares until it does. */
const awaitsFullCapital = (game: Game, major: Corporation): boolean => !major.floated && phaseReached(game, '6');

/** B2.11, B3.4 to B3.6: a major sells its own shares at the current price, until from phase 6 the bank funds it whole. */
export const funding: Funding = {
  ipoPrice: priceOf,
  ipoPayee: (game, major) => (awaitsFullCapital(game, major) ? BANK : major.id),
  floatIfSold(game, major) {
    if (major.ipo > UNSOLD_AT_FLOAT) return;
    const inFull = awaitsFullCapital(game, major);
    float(game, major);
    if (!inFull) return;
    pay(game, major.id, BANK, major.cash, 'capital');
    major.pool += major.ipo;
    major.ipo = 0;
    pay(game, BANK, major.id, 10 * priceOf(major), 'capital');
  },
};

/** Whether a share of the major lies on the Tax Haven, the one private that holds any. */
export const havenHolds = (game: Game, { id }: Corporation): boolean =>
  game.companies.some(({ shares }) => shares.includes(id));

export const sales: StockSaleRules = {
  oncePerTurn: (game) => policiesOf(game).oneSalePerTurn === true,

  /** A minor is never sold, and a major only once it has operated. */
  refuseCorporation(_game, { id, kind, turns }) {
    if (kind === 'minor') return refuse('minor-not-sold', 'B1.5');
    return turns === 0 ? refuse('not-operated', 'B2.13', { corporation: id }) : undefined;
  },

  /** BP11.7: the site cannot tell the Tax Haven's one share from a successor's, so it asks for two. */
  sharesToSucceed: (game, major) => (game.setup.followSite && havenHolds(game, major) ? 2 : undefined),

  fall: (game, major, seller, shares) => policiesOf(game).fall?.(game, major, seller, shares) ?? shares,
};
