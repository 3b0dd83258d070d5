import {
  contentsAt,
  formatWaypoint,
  isRefusal,
  mapOf,
  must,
  networkOf,
  operating,
  operatingRoundOf,
  priceRun,
  refuse,
  titleOf,
} from '../../engine/index.ts';
import type { Game, Hex, Path, RefusalCode, Route } from '../../engine/index.ts';
import { illegal, isProblem, problem, unknownId, type Problem } from '../problem.ts';
import { pathsThrough } from './listed-route.ts';
import type { Tolerance } from './reading.ts';
import type { SiteRoute } from './schema.ts';

const noTrack = (hex: string): Problem => illegal(refuse('route-no-track', 'F7.4', { hex }));

const waypoints = new Map<Hex, string[]>();

/** A long game names each stop hundreds of times, and all can share one string. */
function waypointOf(hex: Hex, stop: number): string {
  let known = waypoints.get(hex);
  if (!known) waypoints.set(hex, (known = []));
  return (known[stop] ??= formatWaypoint(hex.id, stop));
}

/** The stop of `hex` to which track from its neighbour leads. */
function stopFacing(game: Game, id: string, neighbor: string): string | Problem {
  const { map, faces } = networkOf(game);
  const [hex, other] = [map.findHex(id), map.findHex(neighbor)];
  if (!hex) return unknownId(id);
  const stop = (other && faces[hex.index]?.stopAt[hex.neighbors.indexOf(other)]) ?? -1;
  return stop < 0 ? noTrack(id) : waypointOf(hex, stop);
}

/** One leg as waypoints, from stop to stop. The engine checks the hexes in between. */
function readLeg(game: Game, hexes: readonly string[]): string[] | Problem {
  const [first, second] = hexes;
  if (first === undefined) return problem('legs-apart');
  if (second === undefined) return [formatWaypoint(first, 0), formatWaypoint(first, 1)];
  const start = stopFacing(game, first, second);
  const end = stopFacing(game, must(hexes[hexes.length - 1]), must(hexes[hexes.length - 2]));
  if (typeof start !== 'string') return start;
  if (typeof end !== 'string') return end;
  const leg = hexes.slice();
  leg[0] = start;
  leg[leg.length - 1] = end;
  return leg;
}

/** The legs are in order, but each may be written in either direction. */
function joinLegs(legs: string[][]): Path | Problem {
  const path = legs.shift() ?? [];
  const next = legs[0];
  if (next && path.at(-1) !== next[0] && path.at(-1) !== next.at(-1)) path.reverse();
  for (const leg of legs) {
    if (leg[0] !== path.at(-1)) leg.reverse();
    if (leg[0] !== path.pop()) return problem('legs-apart');
    for (const waypoint of leg) path.push(waypoint);
  }
  return path;
}

/** A local train names only its hex. Of the corporation's cities there, it takes one that no other has. */
function localCity(game: Game, hex: Hex, taken: readonly Route[]): Path {
  const { id } = operating(game);
  const cities = contentsAt(game.board, hex)
    .stations.filter((station) => station.corporation === id)
    .map(({ city }) => formatWaypoint(hex.id, city))
    .sort();
  const free = cities.find((city) => !taken.some(({ train, path }) => path.includes(city) && isLocal(game, train)));
  return [free ?? cities[0] ?? formatWaypoint(hex.id, 0)];
}

const localTrains = (game: Game): string[] =>
  titleOf(game)
    .routes.runners(game, operating(game), operatingRoundOf(game).attachments)
    .filter(({ local }) => local)
    .map(({ train }) => train.id);

const isLocal = (game: Game, train: string): boolean => localTrains(game).includes(train);

export const hasLocalTrain = (game: Game): boolean => localTrains(game).length > 0;

/** The hex of a route that is one city alone, in either spelling. */
function loneHex({ connections, hexes }: SiteRoute): unknown {
  if (connections?.length === 0 && hexes?.length === 1) return hexes[0];
  return connections?.length === 1 && connections[0]?.[0] === 'local' ? connections[0][1] : undefined;
}

/** The oldest records list every hex passed, and no track. Of its readings, one that is legal and earns what it states is meant. */
function readListed(game: Game, { train, hexes: ids, revenue }: SiteRoute, taken: readonly Route[]): Route | Problem {
  if (!ids?.length) return problem('ancient-route');
  const hexes: Hex[] = [];
  for (const id of ids) {
    const hex = typeof id === 'string' ? mapOf(game).findHex(id) : undefined;
    if (!hex) return typeof id === 'string' ? unknownId(id) : problem('bad-field', { field: 'hexes' });
    hexes.push(hex);
  }
  const readings = pathsThrough(game, hexes).map((path) => ({ train, path }));
  let legal: Route | undefined;
  for (const route of readings) {
    const run = priced(game, [...taken, route]);
    if (isRefusal(run)) continue;
    if ((revenue ?? run.routes.at(-1)?.revenue) === run.routes.at(-1)?.revenue) return route;
    legal ??= route;
  }
  return legal ?? readings[0] ?? noTrack(must(hexes[0]).id);
}

function readRoute(game: Game, route: SiteRoute, taken: readonly Route[]): Route | Problem {
  const { train, connections } = route;
  const lone = loneHex(route);
  if (typeof lone === 'string') {
    const hex = mapOf(game).findHex(lone);
    return hex ? { train, path: localCity(game, hex, taken) } : unknownId(lone);
  }
  if (!connections) return readListed(game, route, taken);
  const legs: string[][] = [];
  for (const hexes of connections) {
    const leg = readLeg(game, hexes);
    if (isProblem(leg)) return leg;
    legs.push(leg);
  }
  const path = joinLegs(legs);
  if (isProblem(path)) return path;
  // A loop left over from before two cities merged stands for that city alone.
  const loop = connections.length === 1 && path[0] === path.at(-1) && isLocal(game, train);
  return loop ? { train, path: path.slice(0, 1), irregular: true } : { train, path };
}

const TOLERATED: readonly RefusalCode[] = ['express-ends', 'local-no-track', 'route-too-long'];

const priced = (game: Game, routes: readonly Route[]) =>
  priceRun(game, operating(game), routes, operatingRoundOf(game).attachments);

/** Marks a route that only an import accepts. */
function tolerate(game: Game, read: Route | Problem): Route | Problem {
  if (isProblem(read)) return read;
  const alone = priced(game, [read]);
  return isRefusal(alone) && TOLERATED.includes(alone.code) ? { ...read, irregular: true } : read;
}

/** The site pays what a route states, whatever the rules say of it. */
function trust(game: Game, written: readonly SiteRoute[], read: readonly (Route | Problem)[]): (Route | Problem)[] {
  const sound: Route[] = [];
  const onTrust = ({ train, revenue, connections }: SiteRoute): Route | undefined =>
    typeof revenue === 'number' && revenue >= 0 && revenue % 10 === 0
      ? { train, path: [], stated: revenue, legs: connections ?? [] }
      : undefined;
  const legal = read.map((route, index) => {
    const broken = isProblem(route) || isRefusal(priced(game, [...sound, route]));
    if (broken) return onTrust(must(written[index])) ?? route;
    sound.push(route);
    return route;
  });
  const run = priced(game, sound);
  if (isRefusal(run)) return legal;
  return legal.map((route, index) => {
    const entry = must(written[index]);
    const earned = isProblem(route) ? undefined : run.routes[sound.indexOf(route)]?.revenue;
    return earned === undefined || earned === entry.revenue ? route : (onTrust(entry) ?? route);
  });
}

/** The routes of a run, in the record's order. */
export function readRoutes(game: Game, written: readonly SiteRoute[], tolerance?: Tolerance): Route[] | Problem {
  const read: (Route | Problem)[] = [];
  const taken: Route[] = [];
  // A local train alone may have a choice of cities, so it is read after the routes that have none.
  for (const alone of [false, true]) {
    for (const [index, route] of written.entries()) {
      if ((loneHex(route) !== undefined) !== alone) continue;
      const plain = readRoute(game, route, taken);
      read[index] = tolerance ? tolerate(game, plain) : plain;
      if (!isProblem(plain)) taken.push(plain);
    }
  }
  const routes = tolerance === 'lenient' ? trust(game, written, read) : read;
  return routes.find(isProblem) ?? (routes as Route[]);
}
