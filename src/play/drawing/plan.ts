import { isRefusal, operating, priceRun } from '../../engine/index.ts';
import type { Game, Path, Refusal, RefusalCode, Run, TrainId } from '../../engine/index.ts';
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
const UNFINISHED: readonly RefusalCode[] = [
  'route-too-short',
  'route-no-station',
  'route-ends-at-gate',
  'express-ends',
];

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
