import type { Course } from '../course.ts';
import { fits } from '../limits.ts';
import type { Meter } from '../meter.ts';
import type { Network, Place, Way } from '../network.ts';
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

const NO_WAYS: readonly Way[] = [];

/** Walks every route of one train. */
class Listing {
  /** Routes are many and their revenues few, so this is much quicker than sorting them. */
  private readonly byRevenue = new Map<number, Candidate[]>();
  private readonly uses: number[] = [];
  /** By place. */
  private readonly visited: Uint8Array;
  /** Where a second arm may leave the station. */
  private laterExits = NO_WAYS;

  constructor(
    private readonly network: Network,
    private readonly tariff: Tariff,
    private readonly meter: Meter,
  ) {
    for (let bit = 0; bit <= network.links + network.stations.length; bit += 32) this.uses.push(0);
    this.visited = new Uint8Array(network.places.length);
  }

  bestFirst(): Candidate[] {
    const routes: Candidate[] = [];
    for (const [, equals] of [...this.byRevenue].sort(([a], [b]) => b - a))
      for (const route of equals) routes.push(route);
    return routes;
  }

  /** Finds the routes through a station that pass none of the earlier ones. */
  startAt(station: Place): void {
    const { index, exits, group } = station;
    const { load, earns, meets, express, local } = this.tariff;
    const room = this.tariff.room - (load[index] ?? 0);
    if (!fits(room)) return;
    const [fares, met] = [earns[index] ?? 0, meets[index] ?? 0];
    this.mark(station, true);
    if (local && mayStandIn(station)) this.record(station, null, null, fares, met);
    for (const [position, exit] of exits.entries()) {
      // A route has no direction, so its second arm takes the later exit. An express starts at its station.
      this.laterExits = express ? NO_WAYS : exit.back.onward.filter((other) => exits.indexOf(other) > position);
      this.extend(station, [exit], null, null, room, fares, met, group);
    }
    this.mark(station, false);
    // Every route through this station has now been found, but an express may still pass it between two others.
    this.visited[index] = Number(!express);
  }

  /** Lengthens `arm`, which is the second if there is a `first`. */
  private extend(
    station: Place,
    ways: readonly Way[],
    arm: Arm | null,
    first: Arm | null,
    room: number,
    fares: number,
    met: number,
    groups: number,
  ): void {
    const { load, earns, meets, express } = this.tariff;
    for (const way of ways) {
      const { index, call, group } = way.to;
      const left = room - (load[index] ?? 0);
      if (!fits(left) || this.visited[index] === 1 || this.isUsed(way.link) || (groups & group) !== 0) continue;
      this.meter.nodes++;
      if (this.meter.spent) return;
      const longer = { way, before: arm };
      this.toggle(way.link);
      if (call) {
        const earned = fares + (earns[index] ?? 0);
        const meeting = met | (meets[index] ?? 0);
        this.mark(way.to, true);
        if (!express || (call.stationed && index > station.index)) {
          this.record(station, first ?? longer, first && longer, earned, meeting);
        }
        this.extend(station, way.onward, longer, first, left, earned, meeting, groups | group);
        if (!first) this.extend(station, this.laterExits, null, longer, left, earned, meeting, groups | group);
        this.mark(way.to, false);
      } else {
        this.extend(station, way.onward, longer, first, room, fares, met, groups);
      }
      this.toggle(way.link);
    }
  }

  /** One candidate for each set of the once-only prizes that the route could claim. */
  private record(station: Place, first: Arm | null, second: Arm | null, fares: number, met: number): void {
    const uses = this.uses.slice();
    const open = claimsOpen(this.tariff, met);
    for (let claims = open; ; claims = (claims - 1) & open) {
      const revenue = fares + prizeMoney(this.tariff, met, claims);
      let equals = this.byRevenue.get(revenue);
      if (!equals) this.byRevenue.set(revenue, (equals = []));
      equals.push({ revenue, claims, uses, station, first, second });
      if (claims === 0) return;
    }
  }

  private mark({ index, call }: Place, onRoute: boolean): void {
    this.visited[index] = onRoute ? 1 : 0;
    if (this.tariff.local && call?.stationed) this.toggle(this.network.links + index);
  }

  private isUsed(bit: number): boolean {
    return ((this.uses[bit >> 5] ?? 0) & (1 << bit)) !== 0;
  }

  private toggle(bit: number): void {
    this.uses[bit >> 5] = (this.uses[bit >> 5] ?? 0) ^ (1 << bit);
  }
}

/** Every route of one train, best first; or, if the meter runs out, those found until then. */
export function listRoutes(network: Network, tariff: Tariff, meter: Meter): Candidate[] {
  const listing = new Listing(network, tariff, meter);
  for (const station of network.stations) listing.startAt(station);
  return listing.bestFirst();
}
