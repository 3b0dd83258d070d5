import { isCrossing, Slate, type Trail } from './marks.ts';
import { LONGEST, type Hub, type Leg, type Survey } from './survey.ts';

/** How far a train runs: its number of stops, or one of these. */
export type Reach = number;
export const LOCAL: Reach = 1;
export const UNLIMITED: Reach = LONGEST;
export const EXPRESS: Reach = LONGEST + 1;

const taken = new Slate();
const route = new Slate();

function take(slate: Slate, trail: Trail | undefined, crossingsOnly: boolean): void {
  for (let at = trail; at; at = at.before) if (!crossingsOnly || isCrossing(at.mark)) slate.add(at.mark);
}

/** The richest route that is left for a train. Its track is then taken. */
function runTrain({ hubs, marks }: Survey, reach: Reach, planning: boolean): number {
  const room = Math.max(1, reach - 1);
  const isOpen = (leg: Leg, stops: number) => leg.stops <= stops && (planning || !leg.dream) && !taken.meets(leg.trail);
  let best = 0;
  let one: Leg | undefined;
  let other: Leg | undefined;
  for (const { legs, revenue, planned } of hubs) {
    const start = planning ? planned : revenue;
    if (reach === LOCAL && start > best) [best, one] = [start, undefined];
    for (let index = 0, leg = legs[0]; leg && start + 2 * leg.revenue > best; leg = legs[++index]) {
      if (!isOpen(leg, room) || (reach === LOCAL && !leg.endsInTown)) continue;
      const half = start + leg.revenue;
      if (half > best) {
        best = half;
        one = leg;
        other = undefined;
      }
      if (leg.stops === room) continue;
      route.wipe(marks);
      take(route, leg.trail, false);
      take(route, leg.dream, false);
      for (let next = index + 1, mate = legs[next]; mate && half + mate.revenue > best; mate = legs[++next]) {
        if (!isOpen(mate, room - leg.stops) || route.meets(mate.trail) || route.meets(mate.dream)) continue;
        best = half + mate.revenue;
        one = leg;
        other = mate;
      }
    }
  }
  take(taken, one?.trail, true);
  take(taken, other?.trail, true);
  return best;
}

/** An express earns twice each station that its owner's track joins, and a destination twice more. */
function runExpress({ hubs }: Survey): number {
  const isJoined = (hub: Hub) => hubs.some(({ legs }) => legs.some((leg) => !leg.dream && leg.trail.mark === hub.mark));
  const joined = hubs.filter(isJoined);
  return joined.reduce((sum, { origin, revenue }) => sum + revenue * (origin.kind === 'destination' ? 4 : 2), 0);
}

/** What each train would earn, choosing its route in turn. With `planning`, track still to be laid counts too. */
export function earnings(found: Survey, trains: readonly Reach[], planning = false): number[] {
  taken.wipe(found.marks);
  let locals = 0;
  return trains.map((reach) => {
    if (reach === EXPRESS) return runExpress(found);
    return reach === LOCAL && ++locals > found.hubs.length ? 0 : runTrain(found, reach, planning);
  });
}

export const totalEarnings = (found: Survey, trains: readonly Reach[], planning = false): number =>
  earnings(found, trains, planning).reduce((sum, each) => sum + each, 0);
