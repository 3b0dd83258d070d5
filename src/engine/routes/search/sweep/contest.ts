import type { Meter } from '../meter.ts';
import type { Plan } from '../plan.ts';
import { remember } from '../remember.ts';
import { Beam } from './beam.ts';
import type { Diagram } from './diagram.ts';
import { relaxed, type Entrant } from './entrant.ts';
import { Outlook } from './outlook.ts';
import { forecastOf, TollKeeper, type Forecast, type Tolls } from './tolls.ts';

/** What the contests on one diagram share. */
export interface Arena {
  readonly diagram: Diagram;
  readonly meter: Meter;
  /** Without tolls. */
  readonly outlooks: Map<Entrant, Outlook>;
  readonly relaxations: Map<Entrant, Entrant>;
  /** Those that suited the latest contest, which are a good start for the next. */
  tolls: Tolls;
}

/** The next beam takes about this many times the nodes of the last. Whatever may spare it gets as many. */
const NEXT_BEAM = 6;
/** Fewer rounds of tolls than this seldom lower a ceiling. */
const FEWEST_ROUNDS = 4;

/** Some trains that compete for track, each with its contract, and what is known so far of their best run. */
export class Contest {
  plan: Plan | null = null;
  ceiling: number;
  private readonly tollFree: Forecast;
  private relaxation: Contest | undefined;
  private tollKeeper: TollKeeper | undefined;
  private lastBeam = { breadth: 0, target: Infinity, nodes: 0 };

  constructor(
    private readonly arena: Arena,
    private readonly entrants: readonly Entrant[],
  ) {
    this.tollFree = forecastOf(
      entrants.map((entrant) => remember(arena.outlooks, entrant, () => new Outlook(entrant, null, arena.meter))),
    );
    this.ceiling = this.tollFree.total;
  }

  /** Looks for a plan that earns at least `target`, unless that is ruled out or has been tried as hard before. */
  attempt(target: number, breadth: number): void {
    const { diagram, meter } = this.arena;
    const tried = breadth <= this.lastBeam.breadth && target >= this.lastBeam.target;
    if (this.ceiling < target || tried || meter.spent) return;
    const allowance = NEXT_BEAM * this.lastBeam.nodes;
    const round = this.tollFree.outlooks.reduce((sum, { cost }) => sum + cost, 0);
    const affordsTolls = this.entrants.length > 1 && allowance > FEWEST_ROUNDS * round;
    if (!affordsTolls && allowance > round) this.relax(target, breadth);
    if (this.ceiling < target) return;
    const forecast = affordsTolls ? this.tolled(target, allowance) : this.tollFree;
    const start = meter.nodes;
    const { plan, ceiling } = new Beam(diagram, forecast, target, meter).search(breadth);
    this.lastBeam = { breadth, target, nodes: meter.nodes - start };
    this.plan = plan ?? this.plan;
    this.ceiling = Math.min(this.ceiling, ceiling);
  }

  /** The relaxed contest's plans may be illegal, but its ceiling holds here too, and is much cheaper to lower. */
  private relax(target: number, breadth: number): void {
    const { arena, entrants } = this;
    if (entrants.every(({ rate }) => rate === 0)) return;
    const relaxation = (this.relaxation ??= new Contest(
      arena,
      entrants.map((entrant) => remember(arena.relaxations, entrant, () => relaxed(entrant))),
    ));
    if (!relaxation.plan || relaxation.plan.revenue < target) relaxation.attempt(target, breadth);
    this.ceiling = Math.min(this.ceiling, relaxation.ceiling);
  }

  private tolled(target: number, allowance: number): Forecast {
    const { arena, tollFree } = this;
    const keeper = (this.tollKeeper ??= new TollKeeper(arena.diagram, this.entrants, arena.tolls));
    const tolled = arena.meter.allow(allowance, (meter) => keeper.lower(target, meter)).result;
    arena.tolls = keeper.tolls;
    return tolled.total < tollFree.total ? tolled : tollFree;
  }
}
