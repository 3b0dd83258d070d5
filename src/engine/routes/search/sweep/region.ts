import { gaugeOf } from '../limits.ts';
import type { Network, Place, Way } from '../network.ts';
import type { Tariff } from '../tariff.ts';

/** The part of a network that some trains can use: its places, each with the exits that matter. */
export type Region = ReadonlyMap<Place, readonly Way[]>;

/** Adds the links that lie within one train's length of a station. */
function addReach(network: Network, tariff: Tariff, links: Set<number>): void {
  const gauge = gaugeOf(tariff);
  const load = (place: Place) => gauge(tariff.load[place.index] ?? 0);
  const mostRoom = new Map<Way, number>();
  const queue = network.stations.flatMap((station) =>
    station.exits.map((way) => ({ way, room: gauge(tariff.room) - load(station) })),
  );
  for (const { way, room } of queue) {
    const left = room - load(way.to);
    if (left <= (mostRoom.get(way) ?? -1)) continue;
    mostRoom.set(way, left);
    links.add(way.link);
    for (const next of way.onward) queue.push({ way: next, room: left });
  }
}

/** Leaves out track that is too far for every train, and track at whose end none could stop or go on. */
export function regionOf(network: Network, tariffs: readonly Tariff[], mayEnd: (place: Place) => boolean): Region {
  const links = new Set<number>();
  for (const tariff of tariffs) addReach(network, tariff, links);
  const isKept = (way: Way) => links.has(way.link);
  const doubtful = network.places.flatMap((place) => place.exits);
  for (const way of doubtful) {
    if (!isKept(way) || mayEnd(way.to) || way.onward.some(isKept)) continue;
    links.delete(way.link);
    for (const exit of way.from.exits) doubtful.push(exit.back);
  }
  const region = new Map<Place, Way[]>();
  for (const place of network.places) {
    const exits = place.exits.filter(isKept);
    if (exits.length > 0 || place.call?.stationed) region.set(place, exits);
  }
  return region;
}
