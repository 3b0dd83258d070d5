import type { Meter } from '../meter.ts';
import type { Attempt, Plan, Question } from '../plan.ts';
import { remember } from '../remember.ts';
import type { Tariff } from '../tariff.ts';
import { Contest, type Arena } from './contest.ts';
import { shareOut } from './contract.ts';
import type { Diagram } from './diagram.ts';
import { entrantsOf, type Entrant } from './entrant.ts';
import { Outlook } from './outlook.ts';
import { forecastOf } from './tolls.ts';

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Every revenue is a multiple of this, so a ceiling can be rounded down to one. */
function unitOf(trains: readonly Tariff[]): number {
  let unit = 0;
  for (const { earns, prizes } of trains) {
    unit = prizes.reduce((divisor, { amount }) => gcd(divisor, amount), earns.reduce(gcd, unit));
  }
  return unit || 1;
}

/** Plans runs on one diagram, and keeps what it learns from one question to the next. */
export class Sweep {
  private readonly arena: Arena;
  private readonly entrants = new Map<Tariff, Entrant[]>();
  private readonly outlooks = new Map<Entrant, Outlook>();
  private readonly contests = new Map<string, Contest>();

  constructor(
    private readonly diagram: Diagram,
    meter: Meter,
  ) {
    this.arena = { meter, tolls: new Map() };
  }

  /** Holds a contest for each way to share out the once-only prizes, the most promising first. */
  plan({ trains, claimable }: Question, floor: number, breadth: number): Attempt {
    const offers = trains.map((tariff) =>
      remember(this.entrants, tariff, () => entrantsOf(this.diagram, tariff, this.arena.meter)),
    );
    const contests = shareOut(offers, claimable).map((entrants) => this.contestOf(entrants));
    const unit = unitOf(trains);
    const rounded = (amount: number) => unit * Math.floor(amount / unit);
    let plan: Plan | null = null;
    let toBeat = floor;
    for (const contest of contests.sort((a, b) => b.ceiling - a.ceiling)) {
      contest.attempt(rounded(Math.max(toBeat, contest.plan?.revenue ?? toBeat)) + unit, breadth);
      if (!contest.plan || contest.plan.revenue <= toBeat) continue;
      plan = contest.plan;
      toBeat = plan.revenue;
    }
    return { plan, ceiling: rounded(Math.max(...contests.map(({ ceiling }) => ceiling))) };
  }

  private contestOf(entrants: readonly Entrant[]): Contest {
    const known = [...this.entrants.values()].flat();
    const key = entrants.map((entrant) => known.indexOf(entrant)).join();
    const outlookOf = (entrant: Entrant) =>
      remember(this.outlooks, entrant, () => new Outlook(entrant, null, this.arena.meter));
    return remember(this.contests, key, () => new Contest(this.arena, forecastOf(entrants.map(outlookOf))));
  }
}
