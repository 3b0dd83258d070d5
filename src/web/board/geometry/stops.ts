import type { Face, Stop } from '../../../engine/index.ts';
import { headingAt, pointAt, pointsAlong, type Arc } from './arcs.ts';
import { bearing, distance, edgeAngle, ORIGIN, outline, polar, type Layout, type Point } from './plane.ts';
import { disc, gapToEdge } from './shapes.ts';
import { lineBetween, piecesToStop, TRACK_WIDTH } from './track.ts';

/** Where a stop is drawn. */
export interface StopPlace {
  readonly centre: Point;
  /** A city's room for stations; the centre alone for any other stop. */
  readonly seats: readonly Point[];
  /** The seats on the outside, in order. */
  readonly rim: readonly Point[];
  /** The radius of one seat. */
  readonly radius: number;
  /** The direction of the track, for a town that is drawn as a bar across it. */
  readonly heading: number | null;
}

interface Candidate extends StopPlace {
  readonly cost: number;
  readonly track: readonly Point[];
}

const TOWN_RADIUS = 15;
const BARRIER_RADIUS = 20;
const SMALLEST_SEAT = 9;
/** How far from the centre a stop stands that shares its hex. */
const ASIDE = 45;
/** A city in the centre stays within this radius, which leaves the corners to its labels. */
const WIDEST_CITY = 62;
/** Enough to show which edges the track reaches. */
const EDGE_GAP = 13;
const STOP_GAP = 8;
const TRACK_GAP = TRACK_WIDTH / 2 + 5;
/** A town's bar must not seem to lie across the other track too. */
const BAR_GAP = 20;
const CANDIDATES_KEPT = 30;
const OFF_TRACK_COST = 125;

/** Touching seats in a ring; from the seventh on, one stands in the middle. */
function cluster(centre: Point, count: number, radius: number, turn: number): StopPlace {
  const around = count > 6 ? count - 1 : count;
  const reach = around < 2 ? 0 : radius / Math.sin(Math.PI / around);
  const rim = Array.from({ length: around }, (_, index) => polar(reach, turn + (2 * Math.PI * index) / around, centre));
  return { centre, seats: count > around ? [...rim, centre] : rim, rim, radius, heading: null };
}

/** The turn of a cluster that has its first seat at the top left, and a level base. */
const upright = (count: number): number => (count === 3 ? -Math.PI / 2 : count === 4 ? -0.75 * Math.PI : Math.PI);

/** The track of a stop with two exits, as if the stop were not there. */
function lineThrough(layout: Layout, { exits }: Stop): Arc | undefined {
  const [from, to] = exits;
  if (exits.length !== 2 || from === undefined || to === undefined || from === to) return undefined;
  return lineBetween(layout, from, to);
}

function directionOf(layout: Layout, stop: Stop | undefined): number | undefined {
  if (typeof stop?.at === 'number') return edgeAngle(layout, stop.at);
  if (!stop?.exits.length) return undefined;
  return bearing(
    ORIGIN,
    stop.exits.reduce((sum, edge) => polar(1, edgeAngle(layout, edge), sum), ORIGIN),
  );
}

/** Where a stop would stand if nothing were in its way. */
function idealPoint(layout: Layout, face: Face, stop: Stop): Point {
  const other = face.stops.find((each) => each !== stop);
  if (stop.at === 'center' || (!other && stop.at === undefined)) return ORIGIN;
  const line = other && lineThrough(layout, stop);
  if (line) return pointAt(line, line.length / 2);
  const taken = directionOf(layout, other) ?? (stop === face.stops[0] ? 0 : Math.PI);
  return polar(ASIDE, directionOf(layout, stop) ?? taken + Math.PI);
}

const FRACTIONS = [0.5, 0.42, 0.58, 0.34, 0.66, 0.28, 0.72, 0.22, 0.78];
const AROUND = [30, 36, 42, 48, 54].flatMap((reach) =>
  Array.from({ length: 24 }, (_, step) => polar(reach, (step * Math.PI) / 12)),
);

/** The places where a stop could stand, best first. */
function candidatesFor(layout: Layout, face: Face, stop: Stop, seats: number, seatRadius: number): Candidate[] {
  const radius = stop.kind === 'city' ? seatRadius : stop.kind === 'town' ? TOWN_RADIUS : BARRIER_RADIUS;
  const line = lineThrough(layout, stop);
  const ideal = idealPoint(layout, face, stop);
  const alone = face.stops.length === 1;
  const alongs = line ? FRACTIONS.map((fraction) => fraction * line.length) : [];

  const clustersAt = (centre: Point, extra: number) => {
    const outwards = bearing(ORIGIN, centre);
    const turns = seats === 2 ? [outwards - Math.PI / 2] : [outwards, outwards + Math.PI / seats];
    return (seats === 1 || distance(centre, ORIGIN) < 1 ? [upright(seats)] : turns).map((turn) => ({
      ...cluster(centre, seats, radius, turn),
      cost: distance(centre, ideal) ** 2 / 20 + extra,
    }));
  };
  const places =
    line && (stop.kind === 'town' || stop.kind === 'barrier')
      ? alongs.map((along, cost) => ({
          ...cluster(pointAt(line, along), 1, radius, 0),
          heading: headingAt(line, along),
          cost,
        }))
      : [
          ...clustersAt(ideal, 0),
          ...(line && !alone ? alongs.flatMap((along) => clustersAt(pointAt(line, along), 0)) : []),
          ...(alone ? [] : AROUND.flatMap((point) => clustersAt(point, line ? OFF_TRACK_COST : 1))),
        ];
  const fits = (seat: Point) =>
    gapToEdge(layout, disc(seat, radius)) >= EDGE_GAP &&
    (!alone || distance(seat, ideal) + radius <= WIDEST_CITY || seats === 1);
  return places
    .filter((place) => place.seats.every(fits))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, CANDIDATES_KEPT)
    .map((place) => ({
      ...place,
      track: alone ? [] : piecesToStop(layout, stop, 0, place.centre).flatMap(({ arc }) => pointsAlong(arc, 8)),
    }));
}

const clearOf = (place: StopPlace, points: readonly Point[], room: number): boolean =>
  place.seats.every((seat) => points.every((point) => distance(seat, point) >= place.radius + room));

const offTrack = (place: StopPlace, other: Candidate): boolean =>
  clearOf(place, other.track, place.heading === null ? TRACK_GAP : BAR_GAP);

const compatible = (a: Candidate, b: Candidate): boolean =>
  clearOf(a, b.seats, b.radius + STOP_GAP) && offTrack(a, b) && offTrack(b, a);

/** The cheapest way to take one candidate from each list with none in another's way. */
function cheapest(lists: readonly (readonly Candidate[])[], limit: number): Candidate[] | undefined {
  const [list, ...rest] = lists;
  if (!list) return [];
  let best: Candidate[] | undefined;
  for (const candidate of list) {
    if (candidate.cost >= limit) break;
    const left = rest.map((others) => others.filter((other) => compatible(candidate, other)));
    const others = cheapest(left, limit - candidate.cost);
    if (!others) continue;
    best = [candidate, ...others];
    limit = best.reduce((sum, { cost }) => sum + cost, 0);
  }
  return best;
}

/** Places every stop of a face, with `seats[i]` seats in stop `i`. Seats shrink until all stand clear of each other. */
export function placeStops(layout: Layout, face: Face, seats: readonly number[]): StopPlace[] {
  const total = seats.reduce((sum, count) => sum + count, 0);
  const largest = total <= 2 ? 28 - face.stops.length : total <= 3 ? 24 : total <= 4 ? 22 : 21;
  const listsFor = (radius: number) =>
    face.stops.map((stop, index) => candidatesFor(layout, face, stop, seats[index] ?? 1, radius));
  for (let radius = largest; radius > SMALLEST_SEAT; radius--) {
    const places = cheapest(listsFor(radius), Infinity);
    if (places) return places;
  }
  return face.stops.map((stop, index) => cluster(idealPoint(layout, face, stop), seats[index] ?? 1, SMALLEST_SEAT, 0));
}

const RIM_POINTS = 48;

/** A path that runs round a whole stop at a distance. */
export function rimOf({ rim, radius }: StopPlace, margin: number): string {
  const points = Array.from({ length: RIM_POINTS }, (_, step) => {
    const angle = ((step + 0.5) * 2 * Math.PI) / RIM_POINTS;
    const reach = ({ x, y }: Point) => x * Math.cos(angle) + y * Math.sin(angle);
    const outermost = rim.reduce((best, seat) => (reach(seat) > reach(best) ? seat : best));
    return polar(radius + margin, angle, outermost);
  });
  return outline(points);
}
