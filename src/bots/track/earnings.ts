import { isCrossing, ScratchTable, type Trail } from './marks.ts';
import { LONGEST, type Hub, type Leg, type Survey } from './survey.ts';

/** How far a train runs: its number of stops, or one of these. */
export type Reach = number;
export const LOCAL: Reach = 1;
export const UNLIMITED: Reach = LONGEST;
export const EXPRESS: Reach = LONGEST + 1;

/** A second train that earns no more than this part of the first's revenue may have been crowded out. */
const CROWDED = 0.55;

/** The part of its station's revenue that a route is not trusted with while it has no second stop. */
const UNBEGUN = 0.45;

const taken = new ScratchTable();
const route = new ScratchTable();

function take(table: ScratchTable, trail: Trail | undefined, crossingsOnly: boolean): void {
  for (let at = trail; at; at = at.before) if (!crossingsOnly || isCrossing(at.mark)) table.add(at.mark);
}

interface Claim {
  readonly revenue: number;
  /** Whether it runs through its station, and so takes two of the ways out. */
  readonly isThrough: boolean;
}

/** The richest route that is left for a train. Its track is then taken. */
function runTrain({ hubs, marks }: Survey, reach: Reach, planning: boolean, mayRunThrough: boolean): Claim {
  const room = Math.max(1, reach - 1);
  const isOpen = (leg: Leg, stops: number) =>
    leg.stops <= stops && (planning || !leg.unbuilt) && !taken.meets(leg.trail);
  let best = 0;
  let one: Leg | undefined;
  let other: Leg | undefined;
  for (const { legs, revenue, planned } of hubs) {
    const start = planning ? planned : revenue;
    if (reach === LOCAL && start > best) [best, one] = [start, undefined];
    for (let index = 0, leg = legs[0]; leg && start + 2 * leg.revenue > best; leg = legs[++index]) {
      if (!isOpen(leg, room) || (reach === LOCAL && !leg.endsInTown)) continue;
      const half = start + leg.revenue;
      const doubt = leg.isBegun ? 0 : revenue * UNBEGUN;
      if (half - doubt > best) {
        best = half - doubt;
        one = leg;
        other = undefined;
      }
      if (leg.stops === room || !mayRunThrough) continue;
      route.wipe(marks);
      take(route, leg.trail, false);
      take(route, leg.unbuilt, false);
      for (let next = index + 1, mate = legs[next]; mate && half + mate.revenue > best; mate = legs[++next]) {
        if (!isOpen(mate, room - leg.stops) || route.meets(mate.trail) || route.meets(mate.unbuilt)) continue;
        const whole = half + mate.revenue - (mate.isBegun ? 0 : doubt);
        if (whole <= best) continue;
        best = whole;
        one = leg;
        other = mate;
      }
    }
  }
  take(taken, one?.trail, true);
  take(taken, other?.trail, true);
  return { revenue: best, isThrough: other !== undefined };
}

/** An express earns twice each station that its owner's track joins, and a doubled one twice more. */
function runExpress({ hubs }: Survey): number {
  const isJoined = (hub: Hub) =>
    hubs.some(({ legs }) => legs.some((leg) => !leg.unbuilt && leg.trail.mark === hub.mark));
  const joined = hubs.filter(isJoined);
  return joined.reduce((sum, { isDoubled, revenue }) => sum + revenue * (isDoubled ? 4 : 2), 0);
}

/** Each train chooses its route in turn. A `modest` first train leaves one of its station's ways out to the others. */
function claims(found: Survey, trains: readonly Reach[], planning: boolean, modest: boolean): Claim[] {
  taken.wipe(found.marks);
  let locals = 0;
  return trains.map((reach, place) => {
    if (reach === EXPRESS) return { revenue: runExpress(found), isThrough: false };
    if (reach === LOCAL && ++locals > found.hubs.length) return { revenue: 0, isThrough: false };
    return runTrain(found, reach, planning, place > 0 || !modest);
  });
}

/** What each train adds to the run of those before it. With `planning`, track still to be laid counts too. */
export function earnings(found: Survey, trains: readonly Reach[], planning = false): number[] {
  const greedy = claims(found, trains, planning, false);
  const [first, second] = greedy;
  if (!first?.isThrough || !second || second.revenue > CROWDED * first.revenue)
    return greedy.map(({ revenue }) => revenue);
  // Without this, new track that tempts the first train would seem to cost the second its route.
  const shared = claims(found, trains, planning, true);
  let [byGreed, bySharing] = [0, 0];
  return greedy.map(({ revenue }, place) => {
    const before = Math.max(byGreed, bySharing);
    byGreed += revenue;
    bySharing += shared[place]?.revenue ?? 0;
    return Math.max(byGreed, bySharing) - before;
  });
}

export const totalEarnings = (found: Survey, trains: readonly Reach[], planning = false): number =>
  earnings(found, trains, planning).reduce((sum, each) => sum + each, 0);
