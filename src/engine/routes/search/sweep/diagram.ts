import { must } from '../../../must.ts';
import type { Meter } from '../meter.ts';
import type { Network, Place, Way } from '../network.ts';
import { mayStandIn, type Tariff } from '../tariff.ts';
import { Front, spliceOf, stepsAlong } from './front.ts';
import { visitsAt, type Visit } from './visits.ts';
import { sweepOrder } from './order.ts';
import { regionOf } from './region.ts';
import { grown, Rows } from './rows.ts';

/** The states in which a route can come to one place, and the arcs from them to the states at the next. */
export interface Layer {
  readonly place: Place;
  readonly exits: readonly Way[];
  /** Bits of the exits that the sweep meets here for the first time. */
  readonly fresh: number;
  readonly visits: readonly Visit[];
  /** By node, where its arcs begin; then where the last one's end. */
  readonly starts: Int32Array;
  /** Each holds a visit's index and a node of the next layer. */
  readonly arcs: Int32Array;
}

/** Each path from `UNSTARTED` in the first layer to `FINISHED` after the last is a route, of whatever length. */
export type Diagram = readonly Layer[];

/** The two nodes that every layer has, and the only ones left after the last. */
export const UNSTARTED = 0;
export const FINISHED = 1;

const MOVE_BITS = 8;
export const arcTo = (node: number, visit: number): number => (node << MOVE_BITS) | visit;
export const moveOf = (arc: number): number => arc & ((1 << MOVE_BITS) - 1);
export const targetOf = (arc: number): number => arc >> MOVE_BITS;
export const nodesOf = (layer: Layer): number => layer.starts.length - 1;

/** The routes open to trains that share track, with those that have the same future merged. None if the meter runs out. */
export function buildDiagram(network: Network, tariffs: readonly Tariff[], meter: Meter): Diagram | null {
  const expresses = tariffs.every((tariff) => tariff.express);
  const locals = tariffs.some((tariff) => tariff.local);
  const mayEnd = ({ call }: Place) => call !== null && (call.stationed || !expresses);
  const region = regionOf(network, tariffs, mayEnd);
  const exitsOf = (place: Place) => must(region.get(place));
  const order = sweepOrder(region, meter);
  const steps = stepsAlong(order, exitsOf);

  const before = new Front(steps);
  const after = new Front(steps);
  let states = new Rows(before.words.length);
  let nextStates = new Rows(before.words.length);
  const reset = (rows: Rows) => {
    rows.clear();
    after.setUnstarted();
    rows.add(after.words);
    after.setFinished();
    rows.add(after.words);
  };
  reset(states);

  const layers: Layer[] = [];
  let arcs: Int32Array = new Int32Array(256);
  for (const [position, place] of order.entries()) {
    const step = must(steps[position]);
    const exits = exitsOf(place);
    const visits = visitsAt(place, exits, mayEnd(place), locals && mayStandIn(place));
    const splices = visits.map((visit) => spliceOf(visit, exits, step));
    const byArrivals: number[][] = [];
    for (const [index, visit] of visits.entries()) (byArrivals[visit.exits & step.behind] ??= []).push(index);

    reset(nextStates);
    const starts = new Int32Array(states.size + 1);
    let count = 0;
    for (let node = 0; node < states.size; node++) {
      states.read(node, before.words);
      arcs = grown(arcs, count + visits.length);
      for (const visit of byArrivals[before.arrivals(step)] ?? []) {
        meter.nodes++;
        if (!after.advance(before, step, must(splices[visit]))) continue;
        arcs[count++] = arcTo(nextStates.add(after.words), visit);
      }
      starts[node + 1] = count;
      if (meter.spent) return null;
    }
    layers.push({
      place,
      exits,
      fresh: ~step.behind & ((1 << exits.length) - 1),
      visits,
      starts,
      arcs: arcs.slice(0, count),
    });
    [states, nextStates] = [nextStates, states];
  }
  return layers;
}
