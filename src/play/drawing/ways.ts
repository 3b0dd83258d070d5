import {
  traceRoute,
  isRefusal,
  operating,
  titleOf,
  type Game,
  type Path,
  type Route,
  type TrainId,
} from '../../engine/index.ts';
import type { RunPlan } from './runs.ts';
import { extensionsOf, isStop, onwards, type Extension } from './legs.ts';
import { isUnfinished, pricePlan, withPath } from './plan.ts';

// The track between the stops that a player picks.

/** A route is `unfinished` if more stops could still make it legal. */
type Verdict = 'legal' | 'unfinished' | 'hopeless';

interface Judge {
  readonly verdictOn: (path: Path) => Verdict;
  /** How many more stops that count the train could visit. */
  readonly roomAfter: (path: Path) => number;
}

export const stationsOf = (game: Game): Path[] => extensionsOf(game, operating(game).id, []).map(({ path }) => path);

/** Judges the routes of a train beside those of `others`. */
export function judgeOf(game: Game, others: RunPlan, train: TrainId): Judge {
  const owner = operating(game);
  const runner = titleOf(game)
    .routes.runners(game, owner, others.attachments)
    .find((each) => each.train.id === train);
  const countedOn = (path: Path) => {
    const traced = traceRoute(game, owner.id, path);
    return isRefusal(traced) ? [] : traced.calls.filter((call) => runner?.counts(call));
  };
  function roomAfter(path: Path): number {
    if (!runner) return -1;
    if (runner.stops === Infinity) return Infinity;
    const calls = countedOn(path);
    const towns = calls.filter(({ stop }) => stop.kind === 'town').length;
    return runner.stops - calls.length + Math.min(towns, runner.extraTowns);
  }
  const roomForStation = stationsOf(game).some((station) => countedOn(station).length === 0) ? 0 : 1;
  function verdictOn(path: Path): Verdict {
    const priced = pricePlan(game, withPath(others, train, path));
    if (!isRefusal(priced)) return 'legal';
    // The engine says nothing of the length of a route that has no station yet.
    return isUnfinished(priced) && roomAfter(path) >= roomForStation ? 'unfinished' : 'hopeless';
  }
  return { verdictOn, roomAfter };
}

/** The shortest way into a stop may have used track that is needed beyond it, so a few from each side are followed. */
const WAYS_PER_SIDE = 2;

/** The routes that go on from these, those with the fewest stops first. */
export function* waysOn(
  game: Game,
  starts: readonly Path[],
  { verdictOn, roomAfter }: Judge,
): Generator<Extension & { readonly verdict: Verdict }> {
  const arrivals = new Map<string, { count: number; room: number }>();
  const queue = [...starts];
  for (const from of queue) {
    for (const way of onwards(game, operating(game).id, from)) {
      const verdict = verdictOn(way.path);
      if (verdict === 'hopeless') continue;
      // Ways that have met no station must not crowd out those that have, nor any way one that leaves more room.
      const side = [verdict, ...way.path.slice(-2)].join();
      const room = roomAfter(way.path);
      const earlier = arrivals.get(side) ?? { count: 0, room };
      if (earlier.count >= WAYS_PER_SIDE && room <= earlier.room) continue;
      arrivals.set(side, { count: earlier.count + 1, room: Math.max(room, earlier.room) });
      queue.push(way.path);
      yield { ...way, verdict };
    }
  }
}

/** A click must be answered at once, however many ways the junctions allow. */
const MOST_TRIALS = 2000;

/**
 * Finds track for all these routes together, each through its own stops in their order, and where it can over the track
 * that it has. Only the first may be unfinished, and it is then found alone.
 */
export function thread(game: Game, plan: RunPlan, routes: readonly Route[]): RunPlan | undefined {
  let trials = 0;
  function* pathsFor(wanted: Path, judge: Judge, path: Path): Generator<Path> {
    const next = wanted.filter(isStop)[path.filter(isStop).length];
    if (next === undefined) {
      yield path;
      return;
    }
    const keeps = ({ path: way }: Extension) => Number(way.every((at, index) => at === wanted[index]));
    const ways = onwards(game, operating(game).id, path).filter(({ stop }) => stop === next);
    for (const way of ways.sort((a, b) => keeps(b) - keeps(a))) {
      if (++trials > MOST_TRIALS) return;
      if (judge.verdictOn(way.path) !== 'hopeless') yield* pathsFor(wanted, judge, way.path);
    }
  }
  function place(placed: RunPlan, [route, ...rest]: readonly Route[]): RunPlan | undefined {
    if (!route) return placed;
    const judge = judgeOf(game, placed, route.train);
    for (const path of pathsFor(route.path, judge, route.path.slice(0, 1))) {
      const more = withPath(placed, route.train, path);
      const found = judge.verdictOn(path) === 'legal' ? place(more, rest) : route === routes[0] && more;
      if (found) return found;
    }
    return undefined;
  }
  return place({ ...plan, routes: [] }, routes)?.routes.reduce(
    (all, { train, path }) => withPath(all, train, path),
    plan,
  );
}
