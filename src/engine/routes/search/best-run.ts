import type { Route } from '../../actions.ts';
import type { Attachment, Corporation, Game, Run } from '../../game.ts';
import { operating, phaseOf } from '../../lookup.ts';
import { must } from '../../must.ts';
import { titleOf } from '../../title.ts';
import { priceRun } from '../price.ts';
import type { Runner } from '../runner.ts';
import { pathOf } from './course.ts';
import { Meter } from './meter.ts';
import { surveyNetwork } from './network.ts';
import { subsetsOf, type Plan } from './plan.ts';
import { Planner } from './planner.ts';
import { Tariffs, type Tariff } from './tariff.ts';

export interface BestRun extends Run {
  /** What the run takes to be attached, the answers already given included. */
  readonly attachments: readonly Attachment[];
  /** False where the budget ran out: the run is legal, but there may be a better one. */
  readonly proved: boolean;
  readonly nodes: number;
}

export interface SearchOptions {
  /** Also find which trains should take the cars that are still to be attached. */
  readonly attach?: boolean | undefined;
  /** In nodes, so that the answer never depends on a clock. */
  readonly budget?: number | undefined;
}

export const DEFAULT_BUDGET = 2_000_000;

const ALL_CLAIMS = -1;

const claimsOf = (trains: readonly Tariff[]) =>
  trains.flatMap((train) => train.prizes).reduce((claims, prize) => claims | prize.claim, 0);

function routesOf(runners: readonly Runner[], { courses }: Plan): Route[] {
  return courses.flatMap((course, i) => (course ? [{ train: must(runners[i]).train.id, path: pathOf(course) }] : []));
}

/** The best routes for one lineup, if they earn more than `floor`. */
function planLineup(planner: Planner, tariffs: Tariffs, runners: readonly Runner[], floor: number) {
  const expresses = runners.filter((runner) => runner.express);
  const others = runners.filter((runner) => !runner.express);
  const expressTariffs = expresses.map((runner) => tariffs.of(runner));
  const otherTariffs = others.map((runner) => tariffs.of(runner));
  let best: { revenue: number; routes: Route[] } | undefined;
  // Expresses have the track to themselves. All that they share with the others is the once-only bonuses.
  for (const claims of subsetsOf(claimsOf(expressTariffs))) {
    const express = must(planner.plan(expressTariffs, claims, -1));
    const rest = planner.plan(otherTariffs, ALL_CLAIMS & ~claims, (best?.revenue ?? floor) - express.revenue);
    if (!rest) continue;
    const routes = [...routesOf(others, rest), ...routesOf(expresses, express)];
    best = { revenue: express.revenue + rest.revenue, routes };
  }
  return best;
}

/** The run that earns a corporation the most, with the attachments that are `given`. */
export function bestRunFor(
  game: Game,
  corporation: Corporation,
  {
    given = [],
    attach = false,
    budget = DEFAULT_BUDGET,
  }: SearchOptions & { readonly given?: readonly Attachment[] } = {},
): BestRun {
  const rules = titleOf(game).routes;
  const network = surveyNetwork(game, corporation.id, phaseOf(game).color);
  const meter = new Meter(budget);
  const planner = new Planner(network, meter);
  const tariffs = new Tariffs(network);
  let best: (Run & Pick<BestRun, 'attachments'>) | undefined;
  for (const attachments of (attach ? rules.lineups?.(game, corporation, given) : undefined) ?? [given]) {
    // Where there is mail, a lineup that only equals the best may still bring more of it.
    const floor = best ? best.revenue - Math.sign(best.mail) : -1;
    const found = planLineup(planner, tariffs, rules.runners(game, corporation, attachments), floor);
    if (!found) continue;
    const run = priceRun(game, corporation, found.routes, attachments);
    if ('code' in run) throw new Error(`The search found a run that is refused: ${run.code}`);
    if (!best || run.revenue > best.revenue || run.mail > best.mail) best = { ...run, attachments };
  }
  return { ...must(best, 'a lineup'), proved: !meter.spent, nodes: meter.nodes };
}

/** The best run of the corporation that is operating. */
export function bestRun(game: Game, options: SearchOptions = {}): BestRun {
  const given = game.round.kind === 'operating' ? game.round.attachments : [];
  return bestRunFor(game, operating(game), { ...options, given });
}
