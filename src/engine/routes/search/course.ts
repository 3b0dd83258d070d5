import type { Path } from '../../moves/actions.ts';
import { formatWaypoint } from '../path.ts';
import type { Place, Way } from './network.ts';

/** A route on the network. A local train in one city has no ways. */
export interface Course {
  readonly start: Place;
  readonly ways: readonly Way[];
}

/** C5.10: a course that comes back to a junction without a stop in between earns the same without that loop. */
function withoutLoops(ways: readonly Way[]): Way[] {
  const kept: Way[] = [];
  for (const way of ways) {
    kept.push(way);
    if (way.to.call || way.to.face.junction === 0) continue;
    const earlier = kept.findLastIndex(({ from }) => from === way.to || from.call);
    if (kept[earlier]?.from === way.to) kept.length = earlier;
  }
  return kept;
}

export function pathOf(course: Course): Path {
  const waypoint = ({ hex, call }: Place) =>
    formatWaypoint(hex.id, call?.index ?? (hex.design.gate === undefined ? null : 0));
  const ways = withoutLoops(course.ways);
  const path = [waypoint(course.start)];
  for (const [index, { between, to, inner }] of ways.entries()) {
    path.push(...between.map((hex) => hex.id));
    const besideItsStop = !to.call && (inner || ways[index + 1]?.inner);
    if (!besideItsStop) path.push(waypoint(to));
  }
  return path;
}
