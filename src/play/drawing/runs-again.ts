import { isRefusal, operating, titleOf, type Game, type Path, type Route } from '../../engine/index.ts';
import { isStop, retrace } from './legs.ts';
import type { RunPlan } from './runs.ts';
import { pathOf, pricePlan, withPath } from './plan.ts';

/** Every stretch of a route from one stop to another, the longest first. */
function stretchesOf(path: Path): Path[] {
  const stops = path.flatMap((waypoint, at) => (isStop(waypoint) ? [at] : []));
  return stops
    .flatMap((from) => stops.filter((to) => to >= from).map((to) => path.slice(from, to + 1)))
    .sort((a, b) => b.filter(isStop).length - a.filter(isStop).length);
}

/** Adds as much of an earlier route as is still legal, for its own train or else for one that has no route. */
function carryOver(game: Game, plan: RunPlan, { train, path }: Route): RunPlan {
  const idle = operating(game)
    .trains.map(({ id }) => id)
    .filter((id) => pathOf(plan, id).length === 0);
  const trains = idle.includes(train) ? [train] : idle;
  for (const stretch of stretchesOf(retrace(game, path))) {
    const found = trains.map((id) => withPath(plan, id, stretch)).find((next) => !isRefusal(pricePlan(game, next)));
    if (found) return found;
  }
  return plan;
}

/** Last turn's routes, as far as today's trains can run them on today's map. Always a legal run. */
export function runAgain(game: Game, routes: readonly Route[]): RunPlan {
  const owner = operating(game);
  const given = game.round.kind === 'operating' ? game.round.attachments : [];
  const isGone = ({ train }: Route) => Number(!owner.trains.some(({ id }) => id === train));
  const keptFirst = routes.toSorted((a, b) => isGone(a) - isGone(b));
  const revenueOf = (plan: RunPlan) => {
    const priced = pricePlan(game, plan);
    return isRefusal(priced) ? 0 : priced.revenue;
  };
  // The cars go back to the trains whose routes need them.
  return (titleOf(game).routes.lineups?.(game, owner, given) ?? [given])
    .map((attachments) =>
      keptFirst.reduce<RunPlan>((plan, route) => carryOver(game, plan, route), { attachments, routes: [] }),
    )
    .reduce((best, plan) => (revenueOf(plan) > revenueOf(best) ? plan : best));
}
