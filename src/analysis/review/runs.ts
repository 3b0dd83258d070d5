import { runMove } from '../../bots/plain.ts';
import { aimOf, resultOf } from '../../bots/value/judge.ts';
import { continueTurn, directly, isRefusal, must, operating } from '../../engine/index.ts';
import type { Action, Game, PlayerId } from '../../engine/index.ts';
import { positionAfter } from '../replay.ts';

export const revenueOf = (game: Game, actions: readonly Action[]): number =>
  actions.reduce(positionAfter, game).events.find((event) => event.type === 'ran')?.run.revenue ?? 0;

/** A player's lead in plain worth once a run has been paid out. */
function leadAfter(game: Game, actions: readonly Action[], player: PlayerId): number | undefined {
  const ran = directly(actions.slice(0, -1).reduce(positionAfter, game), must(actions.at(-1)));
  if (isRefusal(ran)) return undefined;
  const paid = continueTurn(ran) && directly(ran, { type: 'dividend', by: operating(game).id, kind: 'payout' });
  return aimOf(resultOf(paid && !isRefusal(paid) ? paid : ran), player);
}

/** The best run, and what another cost its president. That is arithmetic, and needs no search. */
export function againstBestRun(game: Game, actions: readonly Action[], player: PlayerId) {
  const { actions: better, best = 0 } = runMove(game);
  if (revenueOf(game, actions) >= best) return { better, cost: 0 };
  const [played, most] = [leadAfter(game, actions, player), leadAfter(game, better, player)];
  return { better, cost: played === undefined || most === undefined ? 0 : Math.round(most - played) };
}
