import { must } from '../../must.ts';
import { combine } from './listing/combine.ts';
import { listRoutes, type Candidate } from './listing/list-routes.ts';
import type { Meter } from './meter.ts';
import type { Network } from './network.ts';
import { IDLE, type Attempt, type Plan, type Question } from './plan.ts';
import { remember } from './remember.ts';
import { buildDiagram } from './sweep/diagram.ts';
import { Sweep } from './sweep/sweep.ts';
import { roughCeiling, type Tariff } from './tariff.ts';

/** Beyond about this many nodes, for one train's list or for combining the lists, sweeping is the quicker way. */
const LISTING_ALLOWANCE = 3000;
const COMBINING_ALLOWANCE = 20_000;

/** How hard to try: 0 lists routes, and each further level sweeps with a broader beam. */
export type Effort = number;

const breadthAt = (effort: Effort) => 2 * 8 ** effort;

/** A question with what is known of its answer. Many lineups ask the same one. */
interface Inquiry extends Question {
  plan: Plan | null;
  ceiling: number;
  /** Of the latest try. */
  effort: Effort | null;
}

/** Plans for the trains that compete for the same track. */
export class Pool {
  private readonly inquiries = new Map<string, Inquiry>();
  private readonly lists = new Map<Tariff, { result: Candidate[]; complete: boolean }>();
  private sweep: Sweep | undefined;

  constructor(
    private readonly network: Network,
    /** Every kind of train that it will be asked about. */
    private readonly tariffs: readonly Tariff[],
    private readonly meter: Meter,
  ) {}

  /** The best plan known after a try to earn more than `floor`. */
  plan({ trains, claimable }: Question, floor: number, effort: Effort): Attempt {
    if (trains.length === 0) return { plan: IDLE, ceiling: 0 };
    const key = [claimable, ...trains.map((tariff) => this.tariffs.indexOf(tariff))].join();
    const inquiry = remember(this.inquiries, key, () => ({
      trains,
      claimable,
      plan: null,
      ceiling: Infinity,
      effort: null,
    }));
    const bar = Math.max(floor, inquiry.plan?.revenue ?? floor);
    if (inquiry.ceiling > bar && inquiry.effort !== effort) {
      const { plan, ceiling } = effort === 0 ? this.fromLists(inquiry, bar) : this.bySweep(inquiry, bar, effort);
      inquiry.plan = plan ?? inquiry.plan;
      inquiry.ceiling = Math.min(inquiry.ceiling, ceiling);
      inquiry.effort = effort;
    }
    return inquiry;
  }

  private fromLists({ trains, claimable }: Question, floor: number): Attempt {
    const listings = trains.map((tariff) =>
      remember(this.lists, tariff, () =>
        this.meter.allow(LISTING_ALLOWANCE, (meter) => listRoutes(this.network, tariff, meter)),
      ),
    );
    const lists = listings.map(({ result }) => result);
    const allListed = listings.every(({ complete }) => complete);
    // From lists that were cut short, all that is wanted is a fair run to fall back on.
    const allowance = allListed ? COMBINING_ALLOWANCE : 0;
    const { result, complete } = this.meter.allow(allowance, (meter) => combine(lists, claimable, floor, meter));
    if (allListed && complete) return { plan: result, ceiling: result?.revenue ?? floor };
    const ceilings = listings.map(({ result: [best], complete }, train) =>
      complete ? (best?.revenue ?? 0) : roughCeiling(must(trains[train])),
    );
    return { plan: result, ceiling: ceilings.reduce((sum, ceiling) => sum + ceiling) };
  }

  private bySweep(question: Question, floor: number, effort: Effort): Attempt {
    if (!this.sweep && !this.meter.spent) {
      const diagram = buildDiagram(this.network, this.tariffs, this.meter);
      if (diagram) this.sweep = new Sweep(diagram, this.meter);
    }
    if (!this.sweep || this.meter.spent) return { plan: null, ceiling: Infinity };
    return this.sweep.plan(question, floor, breadthAt(effort));
  }
}
