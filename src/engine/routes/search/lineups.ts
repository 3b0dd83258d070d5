import type { Route } from '../../moves/actions.ts';
import { must } from '../../must.ts';
import type { Runner } from '../runner.ts';
import { pathOf } from './course.ts';
import type { Meter } from './meter.ts';
import type { Network } from './network.ts';
import { IDLE, subsetsOf, type Plan } from './plan.ts';
import { Pool, type Effort } from './pool.ts';
import { Tariffs, type Tariff } from './tariff.ts';

/** Routes for one of the lineups. */
export interface Find {
  readonly lineup: number;
  readonly routes: readonly Route[];
}

/** The trains of a lineup that compete for the same track. */
interface Team {
  readonly runners: readonly Runner[];
  readonly tariffs: readonly Tariff[];
}

/** A lineup with its once-only prizes divided. Those are all that expresses and other trains compete for. */
interface Case {
  readonly lineup: number;
  readonly expresses: Team;
  readonly others: Team;
  readonly expressClaims: number;
  ceiling: number;
}

function casesOf(lineups: readonly (readonly Runner[])[], tariffs: Tariffs): Case[] {
  const teamOf = (runners: readonly Runner[]) => ({ runners, tariffs: runners.map((runner) => tariffs.of(runner)) });
  return lineups.flatMap((runners, lineup) => {
    const expresses = teamOf(runners.filter((runner) => runner.express));
    const others = teamOf(runners.filter((runner) => !runner.express));
    const claims = expresses.tariffs.flatMap(({ prizes }) => prizes).reduce((all, { claim }) => all | claim, 0);
    return subsetsOf(claims).map((expressClaims) => ({ lineup, expresses, others, expressClaims, ceiling: Infinity }));
  });
}

const routesOf = ({ runners }: Team, { courses }: Plan): Route[] =>
  courses.flatMap((course, i) => (course ? [{ train: must(runners[i]).train.id, path: pathOf(course) }] : []));

/** The best routes over all lineups, with any equally good ones that turned up in other lineups. */
export function searchLineups(
  network: Network,
  lineups: readonly (readonly Runner[])[],
  meter: Meter,
  firstEffort: Effort,
): { finds: Find[]; proved: boolean } {
  const tariffs = new Tariffs(network);
  let open = casesOf(lineups, tariffs);
  const poolOf = (express: boolean) => {
    const kinds = tariffs.all.filter((tariff) => tariff.express === express);
    return new Pool(network, kinds, meter);
  };
  const [expressPool, otherPool] = [poolOf(true), poolOf(false)];
  let finds: Find[] = [{ lineup: 0, routes: [] }];
  let revenue = 0;

  function attempt(each: Case, effort: Effort): void {
    const { lineup, expresses, others, expressClaims } = each;
    const express = expressPool.plan({ trains: expresses.tariffs, claimable: expressClaims }, 0, effort);
    const expressPlan = express.plan ?? IDLE;
    // At first a lineup that only equals the best is of interest too, since it may bring more mail.
    const ties = effort <= 1 && finds.every((find) => find.lineup !== lineup);
    const floor = revenue - expressPlan.revenue - Number(ties);
    const { plan, ceiling } = otherPool.plan({ trains: others.tariffs, claimable: ~expressClaims }, floor, effort);
    each.ceiling = express.ceiling + ceiling;
    const otherPlan = plan ?? IDLE;
    if (otherPlan.revenue <= floor) return;
    if (otherPlan.revenue + expressPlan.revenue > revenue) finds = [];
    revenue = otherPlan.revenue + expressPlan.revenue;
    finds.push({ lineup, routes: [...routesOf(others, otherPlan), ...routesOf(expresses, expressPlan)] });
  }

  // Every case gets a quick try before any gets a long one, so that the long ones have a high floor to beat.
  for (let effort = firstEffort; open.length > 0 && (effort === 0 || !meter.spent); effort++) {
    for (const each of open) attempt(each, effort);
    open = open.filter(({ ceiling }) => ceiling > revenue).sort((a, b) => b.ceiling - a.ceiling);
  }
  return { finds, proved: open.length === 0 };
}
