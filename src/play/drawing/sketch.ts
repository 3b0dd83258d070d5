import { isRefusal, must, operating } from '../../engine/index.ts';
import type { Game, Path, Refusal, TrainId } from '../../engine/index.ts';
import type { RunPlan } from './runs.ts';
import { extensionsOf, isStop, onwards, withoutEnd } from './legs.ts';
import { isUnfinished, legalPart, pathOf, pricePlan, withPath } from './plan.ts';
import { judgeOf, stationsOf, thread, waysOn } from './ways.ts';

// What a click on the map does to a run that is being drawn.

const alone = (plan: RunPlan): RunPlan => ({ ...plan, routes: [] });

const bothWays = (path: Path): Path[] => (path.length > 1 ? [path, path.toReversed()] : [path]);

/** The route with one more stop straight after its last. Track is changed, another train's too, if that makes room. */
function withNextStop(game: Game, plan: RunPlan, train: TrainId, stop: string): RunPlan | undefined {
  const path = pathOf(plan, train);
  if (!onwards(game, operating(game).id, path.slice(-1)).some((way) => way.stop === stop)) return undefined;
  const others = legalPart(game, withPath(plan, train, [])).routes;
  return thread(game, plan, [{ train, path: [...path, stop] }, ...others]);
}

/** The stops that can be picked for a train: those of its route, and all that it could go on to. */
export function stopsToPick(game: Game, plan: RunPlan, train: TrainId): string[] {
  const path = pathOf(plan, train);
  const starts = path.length > 0 ? bothWays(path) : stationsOf(game);
  const onward = waysOn(game, starts, judgeOf(game, alone(plan), train));
  const stops = new Set([...starts.flat().filter(isStop), ...Array.from(onward, ({ stop }) => stop)]);
  for (const { stop } of path.length > 1 ? onwards(game, operating(game).id, path.slice(-1)) : []) {
    if (!stops.has(stop) && withNextStop(game, plan, train, stop)) stops.add(stop);
  }
  return [...stops];
}

/** Why a route can take no further stop, if track does lead to one. */
export function whyNoFurther(game: Game, plan: RunPlan, train: TrainId): Refusal | undefined {
  const path = pathOf(plan, train);
  const refusals = (path.length > 0 ? extensionsOf(game, operating(game).id, path) : [])
    .map((longer) => pricePlan(game, withPath(alone(plan), train, longer.path)))
    .map((priced) => (isRefusal(priced) && !isUnfinished(priced) ? priced : undefined));
  return refusals.includes(undefined) ? undefined : refusals[0];
}

/** An end is taken off. At any other stop the route is cut, and its longer part stays. */
function shorten(path: Path, stop: string): Path {
  const at = path.indexOf(stop);
  if (at === 0 || at === path.length - 1) return withoutEnd(path, stop);
  return 2 * at >= path.length - 1 ? path.slice(0, at + 1) : path.slice(at).toReversed();
}

/** A stop on the route shortens it. To any other the track is found, clear of the other trains if it can be. */
export function pickStop(game: Game, plan: RunPlan, train: TrainId, stop: string): RunPlan {
  const path = pathOf(plan, train);
  if (path.length === 0) return withPath(plan, train, [stop]);
  if (path.includes(stop)) return withPath(plan, train, shorten(path, stop));
  const straight = withNextStop(game, plan, train, stop);
  if (straight) return straight;
  let unfinished: Path | undefined;
  for (const others of [legalPart(game, withPath(plan, train, [])), alone(plan)]) {
    for (const way of waysOn(game, bothWays(path), judgeOf(game, others, train))) {
      if (way.stop !== stop) continue;
      if (way.verdict === 'legal') return withPath(plan, train, way.path);
      unfinished ??= way.path;
    }
    if (unfinished) break;
  }
  return withPath(plan, train, unfinished ?? path);
}

/** The same stops, with the last reached over other track, if there is any. */
export function otherTrack(game: Game, plan: RunPlan, train: TrainId): RunPlan | undefined {
  const path = pathOf(plan, train);
  const end = path.at(-1);
  if (end === undefined || path.length < 2) return undefined;
  const ways = onwards(game, operating(game).id, withoutEnd(path, end)).filter(({ stop }) => stop === end);
  const current = ways.findIndex((way) => way.path.join() === path.join());
  return ways.length > 1 ? withPath(plan, train, must(ways[(current + 1) % ways.length]).path) : undefined;
}
