import { isRefusal, must, operating, priceRun, titleOf } from '../engine/index.ts';
import type { Game, Path, Refusal, RefusalCode, Run, TrainId } from '../engine/index.ts';
import { extensionsOf, isStop, onwards, withoutEnd, type Extension } from './legs.ts';
import type { RunPlan } from './runs.ts';

// A run that is being drawn by hand. On the way it may be illegal.

export const pathOf = (plan: RunPlan, train: TrainId): Path =>
  plan.routes.find((route) => route.train === train)?.path ?? [];

export function withPath(plan: RunPlan, train: TrainId, path: Path): RunPlan {
  const at = plan.routes.findIndex((route) => route.train === train);
  const route = path.length > 0 ? [{ train, path }] : [];
  return { ...plan, routes: at < 0 ? [...plan.routes, ...route] : plan.routes.toSpliced(at, 1, ...route) };
}

/** A train takes one car, so any other car is taken off it. */
export function withCar(plan: RunPlan, car: TrainId, train: TrainId | null): RunPlan {
  const others = plan.attachments.filter((each) => each.car !== car);
  const freed = others.map((each) => (each.train === train ? { ...each, train: null } : each));
  return { ...plan, attachments: [...freed, { car, train }] };
}

export const pricePlan = (game: Game, { routes, attachments }: RunPlan): Run | Refusal =>
  priceRun(game, operating(game), routes, attachments);

/** What is wrong with a route only until more stops are added. */
const UNFINISHED: readonly RefusalCode[] = ['route-too-short', 'route-no-station', 'express-ends'];

export const isUnfinished = ({ code }: Refusal): boolean => UNFINISHED.includes(code);

/** The part of a run that is legal as it stands: each route in turn, unless the engine refuses it. */
export const legalPart = (game: Game, plan: RunPlan): RunPlan =>
  plan.routes.reduce<RunPlan>(
    (kept, { train, path }) => {
      const more = withPath(kept, train, path);
      return isRefusal(pricePlan(game, more)) ? kept : more;
    },
    { ...plan, routes: [] },
  );

/** Whether a train's route could still become a legal one, beside the routes of `others`. */
function promising(game: Game, others: RunPlan, train: TrainId): (path: Path) => boolean {
  const runners = titleOf(game).routes.runners(game, operating(game), others.attachments);
  const runner = runners.find((each) => each.train.id === train);
  const longest = runner ? runner.stops + runner.extraTowns : 0;
  return (path) => {
    const priced = pricePlan(game, withPath(others, train, path));
    // The engine says nothing of the length of a route that has no station yet.
    return !isRefusal(priced) || (isUnfinished(priced) && path.filter(isStop).length < longest);
  };
}

/** The shortest way into a stop may have used track that is needed beyond it, so a few from each side are followed. */
const WAYS_PER_SIDE = 2;

/** The routes that go on from these, those with the fewest stops first. */
function* waysOn(game: Game, starts: readonly Path[], isPromising: (path: Path) => boolean): Generator<Extension> {
  const arrivals = new Map<string, number>();
  const queue = [...starts];
  for (const from of queue) {
    for (const way of onwards(game, operating(game).id, from)) {
      const side = way.path.slice(-2).join();
      const earlier = arrivals.get(side) ?? 0;
      if (earlier === WAYS_PER_SIDE || !isPromising(way.path)) continue;
      arrivals.set(side, earlier + 1);
      queue.push(way.path);
      yield way;
    }
  }
}

const stationsOf = (game: Game): Path[] => extensionsOf(game, operating(game).id, []).map(({ path }) => path);

const alone = (plan: RunPlan): RunPlan => ({ ...plan, routes: [] });

const bothWays = (path: Path): Path[] => (path.length > 1 ? [path, path.toReversed()] : [path]);

/** The stops that can be picked for a train: those of its route, and all that it could go on to. */
export function stopsToPick(game: Game, plan: RunPlan, train: TrainId): string[] {
  const path = pathOf(plan, train);
  const starts = path.length > 0 ? bothWays(path) : stationsOf(game);
  const onward = waysOn(game, starts, promising(game, alone(plan), train));
  return [...new Set([...starts.flat().filter(isStop), ...Array.from(onward, ({ stop }) => stop)])];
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
  let unfinished: Path | undefined;
  for (const others of [legalPart(game, withPath(plan, train, [])), alone(plan)]) {
    for (const way of waysOn(game, bothWays(path), promising(game, others, train))) {
      if (way.stop !== stop) continue;
      if (!isRefusal(pricePlan(game, withPath(others, train, way.path)))) return withPath(plan, train, way.path);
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
