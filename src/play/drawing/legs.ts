import {
  edgesOf,
  hasEdge,
  opposite,
  mayPass,
  faceOn,
  formatWaypoint,
  hexOf,
  mapOf,
  parseWaypoint,
  contentsAt,
} from '../../engine/index.ts';
import type { CorporationId, Game, Hex, Path } from '../../engine/index.ts';

// For drawing a route stop by stop. This only follows the track: `priceRun` says what is legal.

/** Junctions can join two stops in very many ways, of which a person wants a few. */
const MOST_STEPS = 5000;

export const isStop = (waypoint: string): boolean => parseWaypoint(waypoint).stop !== null;

/** The ways from a stop to the stops next to it, shortest first. Each leaves out its start. */
function legsFrom(game: Game, start: string): Path[] {
  const { hex: id, stop } = parseWaypoint(start);
  if (stop === null) return [];
  const first = hexOf(game, id);
  const { stopExits, linked } = faceOn(game, first);
  const legs: Path[] = linked ? [[formatWaypoint(id, 1 - stop)]] : [];
  const trails = edgesOf(stopExits[stop] ?? 0).map((exit) => ({ hex: first, exit, path: [] as Path }));
  for (const { hex: from, exit, path } of trails) {
    const hex: Hex | undefined = from.neighbors[exit];
    if (!hex || trails.length > MOST_STEPS) continue;
    const face = faceOn(game, hex);
    const entry = opposite(exit);
    const reached = face.stopAt[entry] ?? -1;
    if (reached >= 0) legs.push([...path, formatWaypoint(hex.id, reached)]);
    const looped = hasEdge(face.junction, entry)
      ? path.includes(hex.id)
      : path.some((at, index) => at === from.id && path[index + 1] === hex.id);
    if (looped) continue;
    for (const onward of edgesOf(face.through[entry] ?? 0)) trails.push({ hex, exit: onward, path: [...path, hex.id] });
  }
  return legs;
}

/** A route with one more stop, which is then its last. */
export interface Extension {
  readonly stop: string;
  readonly path: Path;
}

/** Every way to add a stop after a route's last. */
export function onwards(game: Game, corporation: CorporationId, path: Path): Extension[] {
  const end = path.at(-1) ?? '';
  const { hex: id, stop } = parseWaypoint(end);
  const hex = hexOf(game, id);
  if (path.length > 1 && !mayPass(faceOn(game, hex), contentsAt(game.board, hex), stop ?? -1, corporation)) return [];
  const cameFrom = parseWaypoint(path.at(-2) ?? '').hex;
  return legsFrom(game, end).flatMap((leg) => {
    const next = leg.at(-1) ?? '';
    const reverses = parseWaypoint(leg[0] ?? '').hex === cameFrom;
    return reverses || path.includes(next) ? [] : [{ stop: next, path: [...path, ...leg] }];
  });
}

/** Every way to add a stop at either end. A route begins at one of the corporation's stations. */
export function extensionsOf(game: Game, corporation: CorporationId, path: Path): Extension[] {
  if (path.length > 1) return [path, path.toReversed()].flatMap((way) => onwards(game, corporation, way));
  if (path.length === 1) return onwards(game, corporation, path);
  return mapOf(game).hexes.flatMap((hex) =>
    contentsAt(game.board, hex)
      .stations.filter((station) => station.corporation === corporation)
      .map(({ city }) => formatWaypoint(hex.id, city))
      .map((stop) => ({ stop, path: [stop] })),
  );
}

/** The route without one of its two ends. */
export function withoutEnd(path: Path, end: string): Path {
  const way = path.at(-1) === end ? path : path.toReversed();
  return way.slice(0, way.slice(0, -1).findLastIndex(isStop) + 1);
}

/** An earlier route on today's tiles, on which a city may have another index and a town may be gone. */
export function retrace(game: Game, path: Path): Path {
  const places = path.map(parseWaypoint);
  return places.map(({ hex: id, stop }, at) => {
    if (stop === null) return id;
    const hex = hexOf(game, id);
    const { stopAt, stops } = faceOn(game, hex);
    const beside = [places[at - 1], places[at + 1]].find((other) => other && other.hex !== id);
    if (!beside) return formatWaypoint(id, Math.min(stop, stops.length - 1));
    const now = stopAt[hex.neighbors.indexOf(hexOf(game, beside.hex))] ?? -1;
    return formatWaypoint(id, now < 0 ? null : now);
  });
}
