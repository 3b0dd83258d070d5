import type { Course } from '../course.ts';
import { fits } from '../limits.ts';
import type { Meter } from '../meter.ts';
import type { Network, Place, Way } from '../network.ts';
import { subsetsOf } from '../plan.ts';
import { claimsOpen, mayStandIn, prizeMoney, type Tariff } from '../tariff.ts';

/** The ways taken from a station, last first. */
interface Arm {
  readonly way: Way;
  readonly before: Arm | null;
}

/** A route of one train, as up to two arms from a station. */
export interface Candidate {
  readonly revenue: number;
  /** The once-only prizes that its revenue includes. */
  readonly claims: number;
  /** A bit for each link that it uses, then one for each station that it takes as a local train. */
  readonly uses: readonly number[];
  readonly station: Place;
  readonly first: Arm | null;
  readonly second: Arm | null;
}

export function courseOf({ station, first, second }: Candidate): Course {
  const inwards = (arm: Arm | null): Way[] => (arm ? [arm.way, ...inwards(arm.before)] : []);
  const ways = [...inwards(first).map((way) => way.back), ...inwards(second).reverse()];
  return { start: first?.way.to ?? station, ways };
}

/** Every route of one train, best first; or, if the meter runs out, those found until then. */
export function listRoutes(network: Network, tariff: Tariff, meter: Meter): Candidate[] {
  const { load, earns, meets, express, local } = tariff;
  const found: Candidate[] = [];
  const uses = new Array<number>(((network.links + network.stations.length) >> 5) + 1).fill(0);
  const visited = network.places.map(() => false);
  const isUsed = (bit: number) => ((uses[bit >> 5] ?? 0) & (1 << bit)) !== 0;
  const toggle = (bit: number) => (uses[bit >> 5] = (uses[bit >> 5] ?? 0) ^ (1 << bit));
  const mark = ({ index, call }: Place, onRoute: boolean) => {
    visited[index] = onRoute;
    if (local && call?.stationed) toggle(network.links + index);
  };

  for (const station of network.stations) {
    let laterExits: readonly Way[] = [];

    const record = (first: Arm | null, second: Arm | null, fares: number, met: number) => {
      const taken = uses.slice();
      for (const claims of subsetsOf(claimsOpen(tariff, met))) {
        const revenue = fares + prizeMoney(tariff, met, claims);
        found.push({ revenue, claims, uses: taken, station, first, second });
      }
    };

    /** Lengthens `arm`, which is the second if there is a `first`. */
    const extend = (
      ways: readonly Way[],
      arm: Arm | null,
      first: Arm | null,
      room: number,
      fares: number,
      met: number,
      groups: number,
    ) => {
      for (const way of ways) {
        const { index, call, group } = way.to;
        const left = room - (load[index] ?? 0);
        if (visited[index] || isUsed(way.link) || (groups & group) !== 0 || !fits(left)) continue;
        meter.nodes++;
        if (meter.spent) return;
        const longer = { way, before: arm };
        toggle(way.link);
        if (call) {
          const earned = fares + (earns[index] ?? 0);
          const meeting = met | (meets[index] ?? 0);
          mark(way.to, true);
          if (!express || (call.stationed && index > station.index)) {
            record(first ?? longer, first && longer, earned, meeting);
          }
          extend(way.onward, longer, first, left, earned, meeting, groups | group);
          if (!first) extend(laterExits, null, longer, left, earned, meeting, groups | group);
          mark(way.to, false);
        } else {
          extend(way.onward, longer, first, room, fares, met, groups);
        }
        toggle(way.link);
      }
    };

    const { index, exits, group } = station;
    const room = tariff.room - (load[index] ?? 0);
    if (!fits(room)) continue;
    mark(station, true);
    if (local && mayStandIn(station)) record(null, null, earns[index] ?? 0, meets[index] ?? 0);
    for (const [position, exit] of exits.entries()) {
      // A route has no direction, so its second arm takes the later exit. An express starts at its station.
      laterExits = express ? [] : exit.back.onward.filter((other) => exits.indexOf(other) > position);
      extend([exit], null, null, room, earns[index] ?? 0, meets[index] ?? 0, group);
    }
    mark(station, false);
    // Every route through this station has now been found, but an express may still pass it between two others.
    visited[index] = !express;
  }
  return found.sort((a, b) => b.revenue - a.revenue);
}
