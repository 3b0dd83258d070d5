import { must } from '../../../must.ts';
import type { Course } from '../course.ts';
import type { Place, Way } from '../network.ts';

/** Two exits of a place that a route joins; or one, where it ends there. */
export type Turn = readonly [Way, Way | null];

/** All that one route does at one place. */
export interface Visit {
  readonly place: Place;
  readonly turns: readonly Turn[];
  /** A bit for each exit that it uses. */
  readonly exits: number;
  /** Whether it calls at the stop. A call without a turn is a local train's whole route. */
  readonly calls: boolean;
}

/** The sets of turns that use no exit twice. */
function turnSets([first, ...rest]: readonly Way[]): Turn[][] {
  if (!first) return [[]];
  const partners = rest.filter((other) => first.back.onward.includes(other));
  const withFirst = partners.flatMap((partner) =>
    turnSets(rest.filter((other) => other !== partner)).map((turns): Turn[] => [[first, partner], ...turns]),
  );
  return [...turnSets(rest), ...withFirst];
}

/** C5.8, C5.10: a route visits a stop once at most, but may pass a fork as often as its track allows. */
export function visitsAt(place: Place, exits: readonly Way[], mayEnd: boolean, mayStand: boolean): Visit[] {
  const bit = (way: Way | null) => (way ? 1 << exits.indexOf(way) : 0);
  const visit = (turns: readonly Turn[], calls: boolean): Visit => {
    const used = turns.reduce((bits, turn) => bits | bit(turn[0]) | bit(turn[1]), 0);
    return { place, turns, exits: used, calls };
  };
  if (!place.call) {
    const loops = exits.filter((way) => way.to === place);
    const takesLoopsWhole = ({ exits: used }: Visit) =>
      loops.every((way) => !(used & bit(way)) === !(used & bit(way.back)));
    return turnSets(exits)
      .map((turns) => visit(turns, false))
      .filter(takesLoopsWhole);
  }
  const visits = [visit([], false)];
  if (mayStand) visits.push(visit([], true));
  for (const [index, exit] of exits.entries()) {
    if (mayEnd) visits.push(visit([[exit, null]], true));
    for (const other of exits.slice(index + 1))
      if (exit.back.onward.includes(other)) visits.push(visit([[exit, other]], true));
  }
  return visits;
}

/** Joins up one route's visits. */
export function courseFrom(visits: readonly Visit[]): Course | null {
  const turns = visits.flatMap((visit) => visit.turns);
  const first = turns.find(([, other]) => !other)?.[0];
  if (!first) {
    const start = visits.find((visit) => visit.calls)?.place;
    return start ? { start, ways: [] } : null;
  }
  const ways = [];
  for (let way: Way | null = first; way;) {
    ways.push(way);
    const entry: Way = way.back;
    const [one, other] = must(turns.find((turn) => turn.includes(entry)));
    way = one === entry ? other : one;
  }
  return { start: first.from, ways };
}
