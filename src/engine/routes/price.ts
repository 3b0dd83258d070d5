import type { Route } from '../moves/actions.ts';
import { faceOn, mapOf } from '../board/board.ts';
import type { Attachment, Corporation, Game, PaidRoute, Run } from '../game/state.ts';
import { must } from '../must.ts';
import { isRefusal, refuse, type Refusal } from '../moves/refusals.ts';
import { cite } from '../title/citations.ts';
import { titleOf } from '../title/title.ts';
import type { Bonus, Call, Runner } from './runner.ts';
import { passageAt, traceRoute, type Passage, type Traced } from './trace.ts';

interface Journey extends Traced {
  readonly route: Route;
  readonly runner: Runner;
}

const sameStop = (a: Call, b: Call): boolean => a.hex === b.hex && a.index === b.index;

/** No stop is visited twice, nor two stops of one group. */
function refuseRepeats(calls: readonly Call[], looseGroup: string | undefined): Refusal | undefined {
  for (let at = 1; at < calls.length; at++) {
    const call = must(calls[at]);
    const { group } = call.stop;
    for (let before = 0; before < at; before++) {
      const earlier = must(calls[before]);
      if (sameStop(call, earlier)) return refuse('route-stop-twice', 'C5.8', { hex: call.hex.id });
      if (group !== undefined && group === earlier.stop.group && group !== looseGroup) {
        return refuse('route-area-twice', 'C5.9', { hex: call.hex.id });
      }
    }
  }
  return undefined;
}

function hasTrack(game: Game, { hex, index }: Call): boolean {
  const face = faceOn(game, hex);
  return face.linked || face.stopExits[index] !== 0;
}

/** C5.3, C5.5, C5.6: whether these are stops for this train. */
function refuseCalls(game: Game, { route, runner, calls }: Journey): Refusal | undefined {
  const figures = { train: runner.train.name };
  let [counted, towns, cities, stations] = [0, 0, 0, 0];
  for (const call of calls) {
    if (call.stationed) stations++;
    if (call.stop.kind === 'city') cities++;
    if (!runner.counts(call)) continue;
    counted++;
    if (call.stop.kind === 'town') towns++;
  }
  const first = calls[0];
  if (!first || (calls.length < 2 && !runner.local)) return refuse('route-too-short', 'C5.3', figures);
  if (stations === 0) return refuse('route-no-station', 'C5.5', figures);
  if (runner.cities === 1 && calls.some(({ stop }) => stop.kind === 'offboard'))
    return refuse('local-off-board', cite(game, 'gate'), figures);
  if (calls.length === 1 && !route.irregular && !hasTrack(game, first))
    return refuse('local-no-track', cite(game, 'localTrain'), figures);
  if (cities > runner.cities) return refuse('local-two-cities', cite(game, 'localTrain'), figures);
  const extraTowns = runner.extraTowns + (route.irregular ? (runner.toleratedTowns ?? 0) : 0);
  if (counted - Math.min(towns, extraTowns) > runner.stops) {
    return refuse('route-too-long', 'C5.6', { ...figures, stops: calls.length });
  }
  const between = route.irregular ? stations > 1 : first.stationed && calls.at(-1)?.stationed;
  return runner.express && !between ? refuse('express-ends', cite(game, 'express'), figures) : undefined;
}

/** By passage, twice over since expresses count apart. All 0 between checks. */
const uses: number[] = [];

/** A run uses each piece of track once for each of its lanes. Expresses count apart from other trains. */
function refuseSharedTrack(journeys: readonly Journey[]): Refusal | undefined {
  let overused: Passage | undefined;
  for (const change of [1, -1]) {
    for (const { runner, passages } of journeys) {
      for (const passage of passages) {
        const index = 2 * passage.id + Number(runner.express);
        while (uses.length <= index) uses.push(0);
        if ((uses[index] = must(uses[index]) + change) > passage.lanes) overused ??= passage;
      }
    }
  }
  return overused && refuse('track-used-twice', 'C5.11', { hex: overused.hex.id });
}

/** Where a hex has lines that exclude each other, all trains of a run must keep to one. */
function refuseBothLines(game: Game, journeys: readonly Journey[]): Refusal | undefined {
  for (const hex of mapOf(game).withExclusiveEdges) {
    const used = hex.design.exclusiveEdges?.filter((edge) =>
      journeys.some(({ passages }) => passages.some(({ id }) => id === passageAt(hex, edge))),
    );
    if (used && used.length > 1) return refuse('one-line-only', cite(game, 'exclusiveLines'), { hex: hex.id });
  }
  return undefined;
}

/** No two local trains run from one city. */
function refuseSharedCity(game: Game, journeys: readonly Journey[]): Refusal | undefined {
  const localCities: Call[] = [];
  for (const { runner, calls } of journeys) {
    const city = runner.local ? calls.find((call) => call.stationed) : undefined;
    if (!city) continue;
    if (localCities.some((other) => sameStop(other, city)))
      return refuse('local-city-shared', cite(game, 'localTrain'), { hex: city.hex.id });
    localCities.push(city);
  }
  return undefined;
}

/** By route, the bonuses that it earns. */
function awardBonuses(journeys: readonly Journey[]): Bonus[][] {
  const met = journeys.map(({ runner, calls }) =>
    runner.bonuses.filter(({ needs }) => needs.every((need) => calls.some(need))),
  );
  const winners = new Map<string, { bonus: Bonus; at: number }>();
  met.forEach((bonuses, at) => {
    if (journeys[at]?.route.repeatsBonus) return;
    for (const bonus of bonuses) {
      if (bonus.amount >= (winners.get(bonus.kind)?.bonus.amount ?? 0)) winners.set(bonus.kind, { bonus, at });
    }
  });
  return met.map((bonuses, at) =>
    bonuses.filter((bonus) => {
      const winner = winners.get(bonus.kind);
      return (
        !bonus.oncePerRun || journeys[at]?.route.repeatsBonus === true || (winner?.bonus === bonus && winner.at === at)
      );
    }),
  );
}

function earnings(game: Game, { route, runner, calls }: Journey, bonuses: readonly Bonus[]): PaidRoute {
  const { train, path, stated } = route;
  // The site lets a local train stand in a city without track, for nothing.
  const idle = route.irregular && calls.length === 1 && !hasTrack(game, must(calls[0]));
  if (idle || stated !== undefined) return { train, path, revenue: stated ?? 0, bonuses: [] };
  let revenue = 0;
  for (const call of calls) revenue += runner.earns(call);
  for (const { amount } of bonuses) revenue += amount;
  return { train, path, revenue, bonuses: bonuses.map(({ kind, amount }) => ({ kind, amount })) };
}

const ON_TRUST: Traced = { calls: [], passages: [] };

/** C5: checks a corporation's routes, and works out what they earn. */
export function priceRun(
  game: Game,
  corporation: Corporation,
  routes: readonly Route[],
  attachments: readonly Attachment[] = [],
): Run | Refusal {
  const rules = titleOf(game).routes;
  const runners = rules.runners(game, corporation, attachments);
  const journeys: Journey[] = [];
  for (const route of routes) {
    const runner = runners.find(({ train }) => train.id === route.train);
    if (!runner) return refuse('train-cannot-run', 'C5.1', { corporation: corporation.id, train: route.train });
    if (journeys.some((other) => other.runner === runner))
      return refuse('train-runs-twice', 'C5.1', { train: runner.train.name });
    const traced = route.stated === undefined ? traceRoute(game, corporation.id, route.path) : ON_TRUST;
    if (isRefusal(traced)) return traced;
    const journey = { route, runner, calls: traced.calls, passages: traced.passages };
    journeys.push(journey);
    if (traced === ON_TRUST) continue;
    const refusal = refuseRepeats(journey.calls, rules.looseGroup?.(game, journey.calls)) ?? refuseCalls(game, journey);
    if (refusal) return refusal;
  }
  const refusal = refuseSharedTrack(journeys) ?? refuseSharedCity(game, journeys) ?? refuseBothLines(game, journeys);
  if (refusal) return refusal;
  const bonuses = runners.some((runner) => runner.bonuses.length > 0) ? awardBonuses(journeys) : [];
  const paid = journeys.map((journey, at) => earnings(game, journey, bonuses[at] ?? []));
  const revenue = paid.reduce((sum, route) => sum + route.revenue, 0);
  return { routes: paid, revenue, mail: rules.mail?.(game, corporation, journeys) ?? 0 };
}
