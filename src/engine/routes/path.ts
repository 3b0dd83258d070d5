import type { HexId } from '../game/ids.ts';

/** One entry of a route's path: a hex that it passes through, or a stop at which it calls. */
export interface Waypoint {
  readonly hex: HexId;
  readonly stop: number | null;
}

export const formatWaypoint = (hex: HexId, stop: number | null): string => (stop === null ? hex : `${hex}/${stop}`);

export function parseWaypoint(text: string): Waypoint {
  const slash = text.indexOf('/');
  if (slash < 0) return { hex: text, stop: null };
  return { hex: text.slice(0, slash), stop: Number(text.slice(slash + 1)) };
}
