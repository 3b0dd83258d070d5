import { isCrossing, ScratchTable } from './marks.ts';
import { MOST_STOPS, type Hub, type Leg, type Survey } from './survey.ts';

/** How far a train runs: its number of stops, or one of these. */
export type Reach = number;
export const LOCAL: Reach = 1;
export const UNLIMITED: Reach = 9;
export const EXPRESS: Reach = 10;

/** The stops through which an express looks for the next station. */
const EXPRESS_STOPS = 6;

/** The most stops of a train's route. */
export const stopsOf = (reach: Reach): number =>
  reach === EXPRESS ? EXPRESS_STOPS : reach === UNLIMITED ? MOST_STOPS : Math.max(2, reach);

/** A second train that earns no more than this part of the first's revenue may have been crowded out. */
const CROWDED = 0.55;

/** A train's route: up to two legs from one station. */
export interface Claim {
  readonly revenue: number;
  readonly hub: Hub | undefined;
  readonly one: Leg | undefined;
  readonly other: Leg | undefined;
}

const NO_ROUTE: Claim = { revenue: 0, hub: undefined, one: undefined, other: undefined };

/** Picks legs that keep clear of the marks in `used`. */
export class LegFinder {
  readonly used = new ScratchTable();
  /** Whether track that is still to be laid counts. */
  planning = false;
  /** The leg that the last search found. */
  found: Leg | undefined;

  /** The revenue of the richest leg of at most `room` stops, where that is above `floor`; otherwise `floor`. */
  richest(legs: Leg | undefined, room: number, floor: number): number {
    for (let leg = legs; leg; leg = leg.beside) {
      if (leg.top <= floor || !this.isOpen(leg)) continue;
      if (!isCrossing(leg.mark) && leg.revenue > floor) {
        floor = leg.revenue;
        this.found = leg;
      }
      if (leg.stops < room) floor = this.richest(leg.onward, room, floor);
    }
    return floor;
  }

  isOpen(leg: Leg): boolean {
    return (this.planning || !leg.isUnbuilt) && !this.used.has(leg.mark);
  }
}

const finder = new LegFinder();

/** The search for the richest route that is left for one train. */
class RouteFinder implements Claim {
  revenue = 0;
  hub: Hub | undefined = undefined;
  one: Leg | undefined = undefined;
  other: Leg | undefined = undefined;
  private readonly room: number;
  private readonly isLocal: boolean;

  constructor(reach: Reach) {
    this.room = stopsOf(reach) - 1;
    this.isLocal = reach === LOCAL;
  }

  from(hub: Hub, mayRunThrough: boolean): void {
    const start = finder.planning ? hub.planned : hub.revenue;
    if (this.isLocal) this.offer(start, hub, undefined, undefined);
    for (let leg = hub.legs; leg; leg = leg.beside) {
      const mates = mayRunThrough && this.room > 1 ? leg.beside : undefined;
      this.follow(leg, hub, start, mates, finder.richest(mates, this.room - 1, 0));
    }
  }

  /** `most` is what the best of the `mates` could add. */
  private follow(leg: Leg, hub: Hub, start: number, mates: Leg | undefined, most: number): void {
    if (start + leg.top + most <= this.revenue || !finder.isOpen(leg)) return;
    const room = this.room - leg.stops;
    finder.used.add(leg.mark);
    if (room > 0) for (let next = leg.onward; next; next = next.beside) this.follow(next, hub, start, mates, most);
    if (!isCrossing(leg.mark) && (leg.endsInTown || !this.isLocal)) {
      const half = start + leg.revenue;
      this.offer(half, hub, leg, undefined);
      if (room > 0 && half + most > this.revenue) {
        finder.found = undefined;
        const added = finder.richest(mates, room, this.revenue - half);
        this.offer(half + added, hub, leg, finder.found);
      }
    }
    finder.used.remove(leg.mark);
  }

  private offer(revenue: number, hub: Hub, one: Leg | undefined, other: Leg | undefined): void {
    if (revenue <= this.revenue + 0.001) return;
    this.revenue = revenue;
    this.hub = hub;
    this.one = one;
    this.other = other;
  }
}

/** An express earns twice each station that its owner's track joins, and a doubled one twice more. */
function runExpress({ hubs }: Survey): Claim {
  let revenue = 0;
  for (const hub of hubs) if (hub.isJoined) revenue += hub.revenue * (hub.mark === hubs[0]?.doubles ? 4 : 2);
  return { ...NO_ROUTE, revenue };
}

/** Each train chooses its route in turn. A `modest` first train leaves one of its station's ways out to the others. */
function claims(found: Survey, trains: readonly Reach[], planning: boolean, modest: boolean): Claim[] {
  finder.used.wipe(found.marks);
  finder.planning = planning;
  let locals = 0;
  return trains.map((reach, place) => {
    if (reach === EXPRESS) return runExpress(found);
    if (reach === LOCAL && ++locals > found.hubs.length) return NO_ROUTE;
    const route = new RouteFinder(reach);
    for (const hub of found.hubs) route.from(hub, place > 0 || !modest);
    finder.used.take(route.one);
    finder.used.take(route.other);
    return route;
  });
}

export const revenueOf = (run: readonly Claim[]): number => run.reduce((sum, { revenue }) => sum + revenue, 0);

const isCrowded = ([first, second]: readonly Claim[]): boolean =>
  first?.other !== undefined && second !== undefined && second.revenue <= CROWDED * first.revenue;

/** The routes of some trains, longest first. With `planning`, track still to be laid counts too. */
export function runOf(found: Survey, trains: readonly Reach[], planning = false): Claim[] {
  const greedy = claims(found, trains, planning, false);
  if (!isCrowded(greedy)) return greedy;
  // Without this, new track that tempts the first train would seem to cost the second its route.
  const shared = claims(found, trains, planning, true);
  return revenueOf(shared) > revenueOf(greedy) ? shared : greedy;
}

/** What each train adds to the run of those before it. */
export function earnings(found: Survey, trains: readonly Reach[], planning: boolean): number[] {
  const greedy = claims(found, trains, planning, false);
  const shared = isCrowded(greedy) ? claims(found, trains, planning, true) : greedy;
  let [byGreed, bySharing] = [0, 0];
  return greedy.map(({ revenue }, place) => {
    const before = Math.max(byGreed, bySharing);
    byGreed += revenue;
    bySharing += shared[place]?.revenue ?? 0;
    return Math.max(byGreed, bySharing) - before;
  });
}
