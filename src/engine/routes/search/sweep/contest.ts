import type { Meter } from '../meter.ts';
import type { Plan } from '../plan.ts';
import { Beam } from './beam.ts';
import type { Diagram } from './diagram.ts';
import { TollKeeper, type Forecast, type Tolls } from './tolls.ts';

/** What the contests on one diagram share. */
export interface Arena {
  readonly diagram: Diagram;
  readonly meter: Meter;
  /** Those that suited the latest contest, which are a good start for the next. */
  tolls: Tolls;
}

/** Tolls get this many times the nodes of the last beam, about what the next would take without them. */
const TOLL_SHARE = 6;
/** Fewer rounds of tolls than this seldom lower a ceiling. */
const FEWEST_ROUNDS = 4;

/** Some trains that compete for track, each with its contract, and what is known so far of their best run. */
export class Contest {
  plan: Plan | null = null;
  ceiling: number;
  private tollKeeper: TollKeeper | undefined;
  private lastBeam = { breadth: 0, target: Infinity, nodes: 0 };

  constructor(
    private readonly arena: Arena,
    private readonly tollFree: Forecast,
  ) {
    this.ceiling = tollFree.total;
  }

  /** Looks for a plan that earns at least `target`, unless that is ruled out or has been tried as hard before. */
  attempt(target: number, breadth: number): void {
    const { diagram, meter } = this.arena;
    const tried = breadth <= this.lastBeam.breadth && target >= this.lastBeam.target;
    if (this.ceiling < target || tried || meter.spent) return;
    const forecast = this.forecastFor(target);
    const start = meter.nodes;
    const { plan, ceiling } = new Beam(diagram, forecast, target, meter).search(breadth);
    this.lastBeam = { breadth, target, nodes: meter.nodes - start };
    this.plan = plan ?? this.plan;
    this.ceiling = Math.min(this.ceiling, ceiling);
  }

  private forecastFor(target: number): Forecast {
    const { arena, tollFree } = this;
    const allowance = TOLL_SHARE * this.lastBeam.nodes;
    const round = tollFree.outlooks.reduce((sum, { cost }) => sum + cost, 0);
    if (tollFree.outlooks.length < 2 || allowance <= FEWEST_ROUNDS * round) return tollFree;
    const entrants = tollFree.outlooks.map(({ entrant }) => entrant);
    const keeper = (this.tollKeeper ??= new TollKeeper(arena.diagram, entrants, arena.tolls));
    const tolled = arena.meter.allow(allowance, (meter) => keeper.lower(target, meter)).result;
    arena.tolls = keeper.tolls;
    return tolled.total < tollFree.total ? tolled : tollFree;
  }
}
