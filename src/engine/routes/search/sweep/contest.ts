import { must } from '../../../must.ts';
import type { Meter } from '../meter.ts';
import type { Plan } from '../plan.ts';
import { Beam } from './beam.ts';
import type { Diagram } from './diagram.ts';
import { narrow } from './narrow.ts';
import { TollKeeper, type Forecast, type Tolls } from './tolls.ts';

/** What the contests on one diagram share. */
export interface Arena {
  readonly meter: Meter;
  /** Those that suited the latest contest, which are a good start for the next. */
  tolls: Tolls;
}

/** A diagram on which a contest is held, with its forecast without tolls. */
interface Ground {
  readonly forecast: Forecast;
  /** It holds every run that earns at least this. */
  readonly from: number;
  tollKeeper?: TollKeeper;
}

/** The next beam takes about this many times the nodes of the last. Whatever may spare it gets as many. */
const NEXT_BEAM = 6;
/** Fewer rounds of tolls than this seldom lower a ceiling. */
const FEWEST_ROUNDS = 4;

const diagramOf = ({ outlooks }: Forecast): Diagram => must(outlooks[0]).entrant.range.diagram;
const costOf = ({ outlooks }: Forecast): number => outlooks.reduce((sum, { cost }) => sum + cost, 0);

/** Some trains that compete for track, each with its contract, and what is known so far of their best run. */
export class Contest {
  plan: Plan | null = null;
  ceiling: number;
  private readonly whole: Ground;
  private ground: Ground;
  private lastBeam = { breadth: 0, target: Infinity, nodes: 0 };

  constructor(
    private readonly arena: Arena,
    forecast: Forecast,
  ) {
    this.ground = this.whole = { forecast, from: -Infinity };
    this.ceiling = forecast.total;
  }

  /** Looks for a plan that earns at least `target`, unless that is ruled out or has been tried as hard before. */
  attempt(target: number, breadth: number): void {
    const { meter } = this.arena;
    const tried = breadth <= this.lastBeam.breadth && target >= this.lastBeam.target;
    if (this.ceiling < target || tried || meter.spent) return;
    if (target < this.ground.from) this.ground = this.whole;
    const forecast = this.sharpen(target, NEXT_BEAM * this.lastBeam.nodes);
    const start = meter.nodes;
    const { plan, ceiling } = new Beam(diagramOf(forecast), forecast, target, meter).search(breadth);
    this.lastBeam = { breadth, target, nodes: meter.nodes - start };
    this.plan = plan ?? this.plan;
    this.ceiling = Math.min(this.ceiling, Math.max(ceiling, this.ground.from - 1));
  }

  /** The lowest forecast to be had for about that many nodes. A smaller diagram makes each round of tolls cheaper. */
  private sharpen(target: number, allowance: number): Forecast {
    const { arena } = this;
    let { forecast } = this.ground;
    if (forecast.outlooks.length < 2 || allowance < costOf(forecast)) return forecast;
    if (target > this.ground.from) {
      forecast = narrow(diagramOf(forecast), forecast, target, arena.meter);
      this.ground = { forecast, from: target };
    }
    if (allowance < FEWEST_ROUNDS * costOf(forecast)) return forecast;
    const entrants = forecast.outlooks.map(({ entrant }) => entrant);
    const keeper = (this.ground.tollKeeper ??= new TollKeeper(diagramOf(forecast), entrants, arena.tolls));
    const tolled = arena.meter.allow(allowance, (meter) => keeper.lower(target, meter)).result;
    arena.tolls = keeper.tolls;
    return tolled.total < forecast.total ? tolled : forecast;
  }
}
