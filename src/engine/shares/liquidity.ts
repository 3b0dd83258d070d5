import { draftOf } from '../game/blank.ts';
import type { Game } from '../game/state.ts';
import type { PlayerId } from '../game/ids.ts';
import { stockRoundOf } from '../game/lookup.ts';
import { freeCash } from '../game/money.ts';
import { beginStockRound } from '../rounds/stock.ts';
import { offersOf } from '../moves/steps.ts';
import { titleOf } from '../title/title.ts';

/** A player's free cash, and the most that he could raise by selling shares in his next stock turn. */
export function liquidity(game: Game, player: PlayerId): number {
  const draft = draftOf(game);
  if (draft.round.kind !== 'stock') beginStockRound(draft);
  const round = stockRoundOf(draft);
  if (round.player !== player) Object.assign(round, { player, sold: [] });
  const sell = titleOf(game)
    .steps.get('stock')
    ?.moves.find(({ type }) => type === 'sell-shares');
  return (sell ? offersOf(draft, sell) : []).reduce(
    (sum, offer) => sum + (offer.type === 'sell-shares' ? Math.max(...offer.blocks) * offer.price : 0),
    freeCash(game, player),
  );
}
