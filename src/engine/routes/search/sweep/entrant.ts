import { gaugeOf, stopsIn } from '../limits.ts';
import type { Meter } from '../meter.ts';
import type { Tariff } from '../tariff.ts';
import { rangeOf, type Range } from './ceilings.ts';
import { contractsOf, type Contract } from './contract.ts';
import type { Diagram } from './diagram.ts';
import { termsOf, type Anchored, type Terms } from './terms.ts';

/** A train under one contract, set against the diagram. */
export interface Entrant {
  readonly contract: Contract;
  readonly range: Range;
  readonly terms: readonly Terms[];
  readonly prizes: readonly Anchored[];
  /** The most that is earned at a stop which counts, but which the train's gauge misses: an extra town. */
  readonly rate: number;
}

/** One for each contract of a train. */
export function entrantsOf(diagram: Diagram, tariff: Tariff, meter: Meter): Entrant[] {
  const gauge = gaugeOf(tariff);
  let rate = 0;
  const loads = diagram.map(({ visits, place }) => {
    const load = tariff.load[place.index] ?? 0;
    if (stopsIn(load) > gauge(load)) rate = Math.max(rate, tariff.earns[place.index] ?? 0);
    return visits.map(({ calls }) => (calls ? gauge(load) : 0));
  });
  const range = rangeOf(diagram, loads, gauge(tariff.room), meter);
  return contractsOf(tariff).map((contract) => ({ contract, range, rate, ...termsOf(diagram, contract) }));
}
