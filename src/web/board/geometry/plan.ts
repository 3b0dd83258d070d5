import type { Face } from '../../../engine/index.ts';
import type { Arc } from './arcs.ts';
import type { Layout } from './plane.ts';
import { placeStops, type StopPlace } from './stops.ts';
import { bridgesOf, piecesOf, type Piece } from './track.ts';

/** Where the stops and track of a face go, around the centre of its hex. */
export interface Plan {
  readonly stops: readonly StopPlace[];
  readonly pieces: readonly Piece[];
  readonly bridges: readonly Arc[];
}

const plans = new WeakMap<Face, Map<string, Plan>>();

/** `seats` gives, by stop, the number of stations to make room for, and 1 for a stop that takes none. */
export function planOf(layout: Layout, face: Face, seats: readonly number[]): Plan {
  const known = plans.get(face) ?? new Map<string, Plan>();
  plans.set(face, known);
  const key = `${layout} ${seats.join()}`;
  let plan = known.get(key);
  if (!plan) {
    const stops = placeStops(layout, face, seats);
    const centres = stops.map((stop) => stop.centre);
    const pieces = piecesOf(layout, face, centres);
    known.set(key, (plan = { stops, pieces, bridges: bridgesOf(pieces) }));
  }
  return plan;
}
