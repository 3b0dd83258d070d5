import { must } from '../../../must.ts';
import type { Meter } from '../meter.ts';
import type { Place } from '../network.ts';
import type { Region } from './region.ts';

/** The start of an order. Places go by their position in the region. */
interface Prefix {
  readonly before: Prefix | null;
  readonly added: readonly number[];
  /** By place, how many links the front gains by passing it; `PASSED` once it has. */
  readonly gains: readonly number[];
  readonly count: number;
  readonly width: number;
  /** An estimate of the diagram's nodes so far. */
  readonly cost: number;
  /** Tells sets of places apart, nearly always. A collision only costs a candidate. */
  readonly hash: number;
}

const PASSED = Infinity;
/** About how many times more states there are on a front that cuts one more link. */
const GROWTH = 2.5;
const STATES = Array.from({ length: 64 }, (_, width) => GROWTH ** width);
const statesAt = (width: number) => STATES[width] ?? Infinity;

/** Passes a place, and then every place that does not widen the front, since putting those off never helps. */
function extend(neighbors: readonly (readonly number[])[], before: Prefix, first: number): Prefix {
  const gains = before.gains.slice();
  const added = [];
  let { width, cost, hash } = before;
  for (const waiting = [first]; waiting.length > 0;) {
    const place = must(waiting.pop());
    if (gains[place] === PASSED) continue;
    width += gains[place] ?? 0;
    cost += statesAt(width);
    hash ^= Math.imul((place + 1) ** 3, 0x9e3779b1) >> 2;
    gains[place] = PASSED;
    added.push(place);
    for (const neighbor of neighbors[place] ?? []) {
      const gain = (gains[neighbor] = (gains[neighbor] ?? 0) - 2);
      if (gain < 0) waiting.push(neighbor);
      else if (gain === 0) waiting.unshift(neighbor);
    }
  }
  return { before, added, gains, count: before.count + added.length, width, cost, hash };
}

/** A beam search that keeps `breadth` prefixes of each length. */
function search(neighbors: readonly (readonly number[])[], breadth: number, meter: Meter): Prefix {
  const gains = neighbors.map((list) => list.length);
  const byCount = Array.from({ length: neighbors.length + 1 }, () => new Map<number, Prefix>());
  byCount[0]?.set(0, { before: null, added: [], gains, count: 0, width: 0, cost: 0, hash: 0 });
  const promise = ({ cost, width }: Prefix) => cost + statesAt(width + 2);
  let kept: Prefix[] = [];
  for (const prefixes of byCount) {
    kept = [...prefixes.values()].sort((a, b) => promise(a) - promise(b)).slice(0, breadth);
    prefixes.clear();
    for (const prefix of kept) {
      for (let place = 0; place < gains.length; place++) {
        const gain = prefix.gains[place];
        const atFront = gain !== gains[place] || prefix.width === 0;
        if (gain === PASSED || !atFront) continue;
        meter.nodes += 4;
        const longer = extend(neighbors, prefix, place);
        const rivals = must(byCount[longer.count]);
        if (longer.cost < (rivals.get(longer.hash)?.cost ?? Infinity)) rivals.set(longer.hash, longer);
      }
    }
  }
  return must(kept[0]);
}

/** A broader search is worth making while the diagram would cost this many times as much for each place. */
const STATES_PER_SEARCH = 60;
const BREADTHS = [1, 4, 16, 64];

/** An order of the places in which few links at a time join those passed to those ahead. Any order would be exact. */
export function sweepOrder(region: Region, meter: Meter): Place[] {
  const places = [...region.keys()];
  const positions = new Map(places.map((place, position) => [place, position]));
  const neighbors = [...region.values()].map((exits) =>
    exits.filter((way) => way.to !== way.from).map((way) => must(positions.get(way.to))),
  );
  let best: Prefix | null = null;
  for (const breadth of BREADTHS) {
    if (best && (meter.spent || best.cost < breadth * places.length * STATES_PER_SEARCH)) break;
    const found = search(neighbors, breadth, meter);
    if (!best || found.cost < best.cost) best = found;
  }
  const order: number[] = [];
  for (let prefix = best; prefix; prefix = prefix.before) order.unshift(...prefix.added);
  return order.map((position) => must(places[position]));
}
