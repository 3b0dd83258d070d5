import type { Game } from '../../../../engine/game/state.ts';
import type { PlayerId } from '../../../../engine/game/ids.ts';
import { freeCash } from '../../../../engine/game/money.ts';

/** B4.9: most cash first, once leading bids are paid. Equals keep their order. */
export function orderByCash(game: Game, doubled: PlayerId | null = null): PlayerId[] {
  const weight = (player: PlayerId) => freeCash(game, player) * (player === doubled ? 2 : 1);
  return game.order.toSorted((a, b) => weight(b) - weight(a));
}
