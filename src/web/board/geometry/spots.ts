import { distance, ORIGIN, RADIUS, type Layout, type Point } from './plane.ts';
import { gap, gapToEdge, scaled, type Shape, type Size } from './shapes.ts';

/** Something that wants a free spot on a hex. */
export interface Wish<T> {
  /** The forms that it can take, each with how much worse it is than the best. */
  readonly forms: readonly { readonly content: T; readonly size: Size; readonly cost: number }[];
  readonly near: Point;
  /** How many times more than usual it minds being far from there. */
  readonly pull?: number;
  /** How far it would go to keep off track; `Infinity` if it is never drawn over any. */
  readonly trackCost: number;
  /** It is left out sooner than crowd anything else. */
  readonly optional?: true;
}

export interface Spot<T> {
  readonly content: T;
  readonly shape: Shape;
  readonly scale: number;
}

/** What is on a hex already: nothing may cover `solid`, and little should cover `track`. */
export interface Ground {
  readonly layout: Layout;
  readonly solid: readonly Shape[];
  readonly track: readonly Shape[];
}

/** Costs are in units of distance from the wished-for point. */
const SCALES = [
  { scale: 1, cost: 0 },
  { scale: 0.86, cost: 40 },
  { scale: 0.74, cost: 90 },
  { scale: 0.63, cost: 155 },
  { scale: 0.53, cost: 225 },
];
/** Once a label lies on track, each further stretch that it covers adds this part of the cost. */
const FURTHER_TRACK = 0.1;

const GAP = 2;
const EDGE_GAP = 3;
const STEP = 4;

/** The points of a grid around the origin, nearest first, so that a search can stop once distance alone costs too much. */
const TICKS = Array.from(
  { length: (3 * RADIUS) / STEP + 2 },
  (_, index) => (index - Math.ceil((1.5 * RADIUS) / STEP)) * STEP,
);
const OFFSETS = TICKS.flatMap((y) => TICKS.map((x) => ({ x, y, away: Math.sqrt(x * x + y * y) }))).sort(
  (a, b) => a.away - b.away,
);

const snap = (length: number): number => Math.round(length / STEP) * STEP;

function findSpot<T>({ layout, solid, track }: Ground, wish: Wish<T>, scales: typeof SCALES): Spot<T> | undefined {
  let best: Spot<T> | undefined;
  let least = Infinity;
  const { near, pull = 1 } = wish;
  const farthest = RADIUS + distance(near, ORIGIN);
  const from = { x: snap(near.x), y: snap(near.y) };
  for (const { scale, cost: scaleCost } of scales) {
    for (const { content, size, cost: formCost } of wish.forms) {
      const base = scaleCost + formCost;
      const { halfWidth, halfHeight, round } = scaled(size, scale);
      const consider = (point: Point) => {
        let cost = base + pull * distance(point, near);
        if (cost >= least) return;
        const shape = { x: point.x, y: point.y, halfWidth, halfHeight, round };
        if (gapToEdge(layout, shape) < EDGE_GAP || solid.some((other) => gap(shape, other) < GAP)) return;
        let weight = 1;
        for (const other of track) {
          if (gap(shape, other) >= 0) continue;
          cost += weight * wish.trackCost;
          if (cost >= least) return;
          weight = FURTHER_TRACK;
        }
        if (cost < least) [best, least] = [{ content, shape, scale }, cost];
      };
      consider(near);
      for (const { x, y, away } of OFFSETS) {
        if (away > farthest || base + pull * Math.max(0, away - STEP) >= least) break;
        const point = { x: from.x + x, y: from.y + y };
        if (point.x ** 2 + point.y ** 2 < RADIUS ** 2) consider(point);
      }
    }
  }
  return best;
}

/**
 * Finds each wish a spot, in order, so that none overlaps another. If one that matters is left without, all start
 * again a size smaller; at the smallest, the optional ones take only what the others leave.
 */
export function findSpots<T>(ground: Ground, wishes: readonly Wish<T>[]): Spot<T>[] {
  const attempt = (order: readonly Wish<T>[], scales: typeof SCALES) => {
    const solid = [...ground.solid];
    const spots: Spot<T>[] = [];
    let complete = true;
    for (const wish of order) {
      const spot = findSpot({ ...ground, solid }, wish, scales);
      if (spot) {
        spots.push(spot);
        solid.push(spot.shape);
      } else if (!wish.optional) complete = false;
    }
    return { spots, complete };
  };
  for (let skipped = 0; skipped < SCALES.length; skipped++) {
    const { spots, complete } = attempt(wishes, SCALES.slice(skipped));
    if (complete) return spots;
  }
  const neededFirst = wishes.toSorted((a, b) => Number(a.optional ?? false) - Number(b.optional ?? false));
  return attempt(neededFirst, SCALES.slice(-1)).spots;
}
