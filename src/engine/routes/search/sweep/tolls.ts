import { must } from '../../../must.ts';
import type { Meter } from '../meter.ts';
import type { Diagram, Layer } from './diagram.ts';
import type { Entrant } from './entrant.ts';
import { Outlook } from './outlook.ts';

// Ceilings that give each train the track to itself are far too high where all want the same links. So let each link
// charge a toll, and add all the tolls back once. No run uses a link twice, so whatever the tolls, that sum is still a
// ceiling; and where they make the trains avoid each other, it is the best run itself (Lagrangian relaxation).

/** By link. */
export type Tolls = ReadonlyMap<number, number>;

/** A ceiling on a run, in parts. */
export interface Forecast {
  readonly outlooks: readonly Outlook[];
  /** By layer, the tolls of all the links that the sweep has yet to meet; none where there are no tolls. */
  readonly refunds: readonly number[];
  readonly total: number;
}

export const forecastOf = (outlooks: readonly Outlook[], refunds: readonly number[] = []): Forecast => ({
  outlooks,
  refunds,
  total: outlooks.reduce((sum, { total }) => sum + total, refunds[0] ?? 0),
});

/** The links among some exits that the sweep meets at this layer for the first time. */
function freshLinks({ exits, fresh }: Layer, bits: number): number[] {
  return exits.filter((_, exit) => fresh & bits & (1 << exit)).map(({ link }) => link);
}

function forecastWith(diagram: Diagram, entrants: readonly Entrant[], tolls: Tolls, meter: Meter): Forecast {
  const feeFor = (layer: Layer, bits: number) =>
    freshLinks(layer, bits).reduce((sum, link) => sum + Math.round(tolls.get(link) ?? 0), 0);
  const refunds = [0];
  const fees = diagram.toReversed().map((layer) => {
    const all = feeFor(layer, layer.fresh);
    refunds.push(must(refunds.at(-1)) + all);
    return all === 0 ? [] : layer.visits.map(({ exits }) => feeFor(layer, exits));
  });
  fees.reverse();
  const outlooks = new Map([...new Set(entrants)].map((entrant) => [entrant, new Outlook(entrant, fees, meter)]));
  return forecastOf(
    entrants.map((entrant) => must(outlooks.get(entrant))),
    refunds.reverse(),
  );
}

/** By link, how many more trains want it than it can take; -1 where a toll keeps them all away. */
function excessDemand(diagram: Diagram, { outlooks }: Forecast, tolls: Tolls): Map<number, number> {
  const excess = new Map([...tolls.keys()].map((link) => [link, -1]));
  for (const outlook of outlooks) {
    for (const [position, visit] of outlook.binding.bestMoves().entries()) {
      const layer = must(diagram[position]);
      const { exits } = must(layer.visits[visit]);
      if (exits !== 0) for (const link of freshLinks(layer, exits)) excess.set(link, (excess.get(link) ?? -1) + 1);
    }
  }
  return excess;
}

/** The share of the gap that a round tries to close, and how it shrinks after a round that brings nothing. */
const FIRST_PACE = 0.8;
const SLOWING = 0.85;
const LAST_PACE = 0.05;
/** A round aims this far below the target, or its steps would dwindle before they reached it. */
const OVERSHOOT = 10;
/** How much of a round's direction carries into the next, which damps the swing between rival routes. */
const MOMENTUM = 0.5;

/** Looks for the tolls that give some trains the lowest ceiling: up where they meet, down where none goes. */
export class TollKeeper {
  private best: Tolls;
  private current: Tolls;
  private direction = new Map<number, number>();
  private lowest = Infinity;
  private pace = FIRST_PACE;

  constructor(
    private readonly diagram: Diagram,
    private readonly entrants: readonly Entrant[],
    start: Tolls,
  ) {
    this.best = this.current = start;
  }

  get tolls(): Tolls {
    return this.best;
  }

  /** The lowest forecast found before it falls below `target`, the rounds stop helping, or the meter runs out. */
  lower(target: number, meter: Meter): Forecast {
    let best: Forecast | undefined;
    while (!meter.spent && this.pace > LAST_PACE && this.lowest >= target) {
      const forecast = forecastWith(this.diagram, this.entrants, this.current, meter);
      if (forecast.total < this.lowest) [best, this.best, this.lowest] = [forecast, this.current, forecast.total];
      else this.pace *= SLOWING;
      if (forecast.total >= target) this.adjust(forecast, forecast.total - target + OVERSHOOT);
    }
    return best ?? forecastWith(this.diagram, this.entrants, this.best, meter);
  }

  private adjust(forecast: Forecast, gap: number): void {
    const direction = new Map<number, number>();
    let norm = 0;
    for (const [link, excess] of excessDemand(this.diagram, forecast, this.current)) {
      const push = excess + MOMENTUM * (this.direction.get(link) ?? 0);
      direction.set(link, push);
      norm += push * push;
    }
    if (norm === 0) this.pace = 0;
    const step = (this.pace * gap) / Math.max(norm, 1);
    const tolls = [...direction].map(([link, push]) => [link, (this.current.get(link) ?? 0) + step * push] as const);
    this.current = new Map(tolls.filter(([, toll]) => toll > 0));
    this.direction = direction;
  }
}
