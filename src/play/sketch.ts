import { isRefusal, operating, priceRun } from '../engine/index.ts';
import type { Game, Path, Refusal, Run, TrainId } from '../engine/index.ts';
import { extensionsOf, withoutEnd } from './legs.ts';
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

const endsOf = (path: Path): string[] => [...new Set([...path.slice(0, 1), ...path.slice(-1)])];

/** The stops that can be picked for a train: its route's ends, and the stops just beyond them. */
export function stopsToPick(game: Game, plan: RunPlan, train: TrainId): string[] {
  const path = pathOf(plan, train);
  return [...new Set([...endsOf(path), ...extensionsOf(game, operating(game).id, path).map(({ stop }) => stop)])];
}

function waysTo(game: Game, plan: RunPlan, train: TrainId, stop: string): RunPlan[] {
  return extensionsOf(game, operating(game).id, pathOf(plan, train))
    .filter((extension) => extension.stop === stop)
    .map(({ path }) => withPath(plan, train, path));
}

/** Picking an end takes it off. Picking a stop beyond adds it, over track that keeps the run legal if there is such. */
export function pickStop(game: Game, plan: RunPlan, train: TrainId, stop: string): RunPlan {
  const path = pathOf(plan, train);
  if (endsOf(path).includes(stop)) return withPath(plan, train, withoutEnd(path, stop));
  const ways = waysTo(game, plan, train, stop);
  return ways.find((way) => !isRefusal(pricePlan(game, way))) ?? ways[0] ?? plan;
}

/** The same stops, with the last reached over other track, if there is any. */
export function otherTrack(game: Game, plan: RunPlan, train: TrainId): RunPlan | undefined {
  const path = pathOf(plan, train);
  const end = path.at(-1);
  if (end === undefined || path.length < 2) return undefined;
  const ways = waysTo(game, withPath(plan, train, withoutEnd(path, end)), train, end).filter(
    (way) => pathOf(way, train)[0] === path[0],
  );
  const current = ways.findIndex((way) => pathOf(way, train).join() === path.join());
  return ways.length > 1 ? ways[(current + 1) % ways.length] : undefined;
}
