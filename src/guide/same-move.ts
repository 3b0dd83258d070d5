import { apply, faceOn, hexOf, type Action, type Game } from '../engine/index.ts';

/** What matters of a move. A tile may look the same when turned, and routes may be drawn from either end. */
function gistOf(game: Game, action: Action): unknown {
  const outcome = apply(game, action, { best: 0 });
  if (!outcome.ok) return undefined;
  if (action.type === 'run') return outcome.game.events.find((event) => event.type === 'ran')?.run.revenue;
  if (action.type !== 'lay-tile') return outcome.game.events;
  const { exits, stops } = faceOn(outcome.game, hexOf(game, action.hex));
  return [action.hex, action.tile, exits, stops.map((stop) => stop.exits.toSorted().join()).sort()];
}

/** Whether a move comes to the same as the one that is wanted. */
export const isSameMove = (game: Game, made: Action, wanted: Action): boolean =>
  made.type === wanted.type && JSON.stringify(gistOf(game, made)) === JSON.stringify(gistOf(game, wanted));
