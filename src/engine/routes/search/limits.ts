import type { Call, Runner } from '../runner.ts';

// A train has three limits: on its counted stops, on those of them that are not towns, and on its cities. They are
// packed into one number, each beneath a guard bit that a subtraction clears when it goes past the limit.

export interface Limits {
  /** Before the first stop. */
  readonly room: number;
  /** By place, how much of that room it takes. */
  readonly load: readonly number[];
}

const FIELD = 10;
const GUARD = 1 << (FIELD - 1);
const pack = (stops: number, nonTowns: number, cities: number) => stops | (nonTowns << FIELD) | (cities << (2 * FIELD));
const GUARDS = pack(GUARD, GUARD, GUARD);

export const fits = (room: number): boolean => (room & GUARDS) === GUARDS;

/** One of the three counts of a room or a load. */
const countOf = (packed: number, limit: number): number => (packed >> (limit * FIELD)) & (GUARD - 1);

/** A limit that cannot bind is left out, so that it tells no two routes apart. */
export function limitsOf(runner: Runner, calls: readonly (Call | null)[]): Limits {
  const finite = (limit: number) => limit < GUARD;
  const limitsStops = finite(runner.stops + runner.extraTowns);
  const limitsNonTowns = finite(runner.stops) && runner.extraTowns > 0;
  const limitsCities = finite(runner.cities);
  // A train that is held to its cities and towns has no room for an off-board area.
  const citiesAt = (kind: Call['stop']['kind']) => (kind === 'offboard' ? runner.cities + 1 : Number(kind === 'city'));
  const load = calls.map((call) => {
    if (!call) return 0;
    const counts = runner.counts(call);
    const { kind } = call.stop;
    return pack(
      Number(limitsStops && counts),
      Number(limitsNonTowns && counts && kind !== 'town'),
      limitsCities ? citiesAt(kind) : 0,
    );
  });
  const room = pack(
    limitsStops ? runner.stops + runner.extraTowns : 0,
    limitsNonTowns ? runner.stops : 0,
    limitsCities ? runner.cities : 0,
  );
  return { room: room | GUARDS, load };
}

/** The counted stops in a room or a load. */
export const stopsIn = (packed: number): number => countOf(packed, 0);

/** Measures rooms and loads on a single scale, on which every legal route fits. */
export type Gauge = (packed: number) => number;

/** It goes by the tightest limit. For a train without one, everything measures 0. */
export function gaugeOf({ room }: Limits): Gauge {
  const roomIn = (limit: number) => countOf(room, limit) || Infinity;
  const tightest = [0, 1, 2].reduce((best, limit) => (roomIn(limit) < roomIn(best) ? limit : best));
  if (tightest === 0 || roomIn(tightest) > 1) return (packed) => countOf(packed, tightest);
  // Where only one city is allowed, the station is that city. Weighing it as a whole route holds both limits at once.
  const weight = stopsIn(room);
  return (packed) => stopsIn(packed) + Math.max(1, weight - 1) * countOf(packed, tightest);
}
