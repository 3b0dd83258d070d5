import type { Game } from '../../../../engine/game/state.ts';
import { stockRoundOf } from '../../../../engine/game/lookup.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import { refuseOverLimit, sellInStockRound } from '../../../../engine/rounds/stock-moves.ts';
import { refuseDebtor } from '../debt.ts';
import { sales } from '../shares.ts';

export const sell = sellInStockRound(sales);

/** A player over the certificate limit must sell first, if he can. */
export const mustSell = (game: Game): Refusal | undefined => refuseOverLimit(game, sell, 'B2.16');

/** A turn has bids or a purchase, never both, and a debtor has neither. */
export const refusePurchase = (game: Game): Refusal | undefined =>
  stockRoundOf(game).bids > 0 ? refuse('bid-this-turn', 'B2.3') : refuseDebtor(game);
