import { charterOf, largestRival, must, POOL_LIMIT, priorityOf, sharesOf } from '../../engine/index.ts';
import type { Corporation, Game, PlayerId } from '../../engine/index.ts';

/** Who would be left with a corporation if its president sold all that he may. */
export function heirOf(game: Game, corporation: Corporation): PlayerId | undefined {
  const president = must(corporation.president);
  const most = largestRival(corporation, president);
  const hasRoom = sharesOf(corporation, president) - most < POOL_LIMIT - corporation.pool;
  if (!corporation.floated || !hasRoom || most < charterOf(game, corporation.id).presidentShares) return undefined;
  const place = game.order.indexOf(president);
  return [...game.order.slice(place + 1), ...game.order.slice(0, place)].find(
    (player) => sharesOf(corporation, player) === most,
  );
}

/** Whether one player moves before another in the next stock round, as things stand. */
export function movesFirst(game: Game, one: PlayerId, other: PlayerId): boolean {
  const first = game.order.indexOf(priorityOf(game));
  const place = (player: PlayerId) => (game.order.indexOf(player) - first + game.order.length) % game.order.length;
  return place(one) < place(other);
}

/** Whether a president gets to sell out before his corporation operates again, and before its heir can. */
export function isDumpable(game: Game, corporation: Corporation, president: PlayerId): boolean {
  const { round } = game;
  const heir = heirOf(game, corporation);
  if (heir === undefined || round.kind !== 'operating' || game.finale) return false;
  return (
    round.number === round.of && round.order.indexOf(corporation.id) < round.index && movesFirst(game, president, heir)
  );
}
