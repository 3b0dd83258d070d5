import { gaugeOf, stopsIn, withoutStops } from '../limits.ts';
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
  /** The most that is earned at a stop which counts, but which the train's gauge misses: a Pullman's town. */
  readonly rate: number;
}

/** One for each contract of a train. */
export function entrantsOf(diagram: Diagram, tariff: Tariff, meter: Meter): Entrant[] {
  const gauge = gaugeOf(tariff);
  let rate = 0;
  const loads = diagram.map(({ moves, place }) => {
    const load = tariff.load[place.index] ?? 0;
    if (stopsIn(load) > gauge(load)) rate = Math.max(rate, tariff.earns[place.index] ?? 0);
    return moves.map(({ calls }) => (calls ? gauge(load) : 0));
  });
  const range = rangeOf(diagram, loads, gauge(tariff.room), meter);
  return contractsOf(tariff).map((contract) => ({ contract, range, rate, ...termsOf(diagram, contract) }));
}

/**
 * The same train with no limit on its counted stops. Instead it is paid its rate for each that it had room for, and
 * pays that for each that it makes. No legal route earns less that way, and far fewer states differ.
 */
export function relaxed(entrant: Entrant): Entrant {
  const { contract, range, rate } = entrant;
  if (rate === 0) return entrant;
  const { room, load, earns } = contract.tariff;
  const tariff = {
    ...contract.tariff,
    room: withoutStops(room),
    load: load.map(withoutStops),
    earns: earns.map((amount, place) => amount - rate * stopsIn(load[place] ?? 0)),
  };
  const eased = { ...contract, tariff, amount: contract.amount + rate * stopsIn(room) };
  return { contract: eased, range, rate: 0, ...termsOf(range.diagram, eased) };
}
