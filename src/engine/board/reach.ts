import type { Game } from '../game/state.ts';
import type { CorporationId } from '../game/ids.ts';
import { corporationOf } from '../game/lookup.ts';
import { isPhysical } from '../physical/option.ts';
import { must } from '../must.ts';
import type { Board, Station } from './board.ts';
import { ALL_EDGES, firstEdge, hasEdge, type EdgeSet } from './edges.ts';
import { exitsPast } from './face.ts';
import type { Hex } from './map.ts';
import { networkOf, NO_PORT, NO_STOP, portOf, type Network, type PlacedStation } from './network.ts';
import { ORIGIN, Trails } from './trails.ts';

export type { PlacedStation };

/** What a corporation reaches (C2.8). By hex: six bits for the edges, then one for each stop. */
export type Reach = readonly number[];

const stopBit = (index: number): number => 64 << index;

export const reachedEdges = (reach: Reach, hex: Hex): EdgeSet => (reach[hex.index] ?? 0) & ALL_EDGES;

export const reachesStop = (reach: Reach, hex: Hex, index: number): boolean =>
  ((reach[hex.index] ?? 0) & stopBit(index)) !== 0;

export const stationsOf = (game: Game, corporation: CorporationId): readonly PlacedStation[] =>
  networkOf(game).stationsOf(corporation);

const trails = new Trails();

/** Marks the edges by which a trail leaves a hex, on both sides, and follows those beyond which track goes on. */
function leave(network: Network, reach: number[], entered: number, hex: number, exits: EdgeSet): void {
  reach[hex] = (reach[hex] ?? 0) | exits;
  for (let rest = exits; rest !== 0; rest &= rest - 1) {
    const port = portOf(hex, firstEdge(rest));
    const mate = network.facing[port] ?? NO_PORT;
    if (mate === NO_PORT) continue;
    reach[mate >> 3] = (reach[mate >> 3] ?? 0) | (1 << (mate & 7));
    if (hasEdge(network.exits[mate >> 3] ?? 0, mate & 7)) trails.link(entered, port, mate);
  }
}

function isAmong(stations: readonly PlacedStation[], hex: number, city: number): boolean {
  for (const placed of stations) if (placed.hex.index === hex && placed.station.city === city) return true;
  return false;
}

/** Asked each time that a trail has entered a hex, with the stop that it comes to there, if it is not a start. */
type Goal = (reach: Reach, arrival: number, hex: number) => boolean;

/**
 * Follows every trail from `starts`, or as many as it takes to meet a goal. `own` are the stations that let trails through
 * a full city. A stop counts as plain track between its exits, since a trail that passed it twice could be cut short there.
 */
function explore(
  network: Network,
  starts: readonly PlacedStation[],
  own: readonly PlacedStation[],
  goal?: Goal,
  barred = NO_PORT,
) {
  const reach = network.nothingReached();
  trails.reset(network.facing.length);
  if (barred !== NO_PORT) trails.bar(barred, must(network.facing[barred]));
  for (const { hex, station } of starts) {
    const face = network.faces[hex.index] ?? hex.printed;
    const other = face.linked ? 1 - station.city : NO_STOP;
    reach[hex.index] = (reach[hex.index] ?? 0) | ALL_EDGES | stopBit(station.city) | (face.linked ? stopBit(other) : 0);
    leave(network, reach, ORIGIN, hex.index, (face.stopExits[station.city] ?? 0) & ~face.terminalExits);
    if (goal?.(reach, other, hex.index)) return { reach, met: true };
  }
  for (let port = trails.next(); port !== ORIGIN; port = trails.next()) {
    const hex = port >> 3;
    let exits = network.onward[port] ?? 0;
    let arrival = network.stopAt[port] ?? NO_STOP;
    if (arrival !== NO_STOP && isAmong(own, hex, arrival)) {
      const face = must(network.faces[hex]);
      exits = face.through[port & 7] ?? 0;
      if (isAmong(starts, hex, arrival)) {
        if (!hasEdge(face.terminalExits, port & 7)) trails.closeLoop(port, ORIGIN);
        arrival = NO_STOP;
      } else if (!face.stops[arrival]?.terminal) exits |= exitsPast(face, arrival, port & 7);
    }
    if (arrival !== NO_STOP) reach[hex] = (reach[hex] ?? 0) | stopBit(arrival);
    leave(network, reach, port, hex, exits);
    if (goal?.(reach, arrival, hex)) return { reach, met: true };
  }
  return { reach, met: false };
}

// Nearly every question is about the operating corporation on the current board, so the last answer is all we keep.
let last: { board: Board; corporation: CorporationId; reach: Reach } | undefined;

const known = ({ board }: Game, corporation: CorporationId): Reach | undefined =>
  last?.board === board && last.corporation === corporation ? last.reach : undefined;

export function reachOf(game: Game, corporation: CorporationId): Reach {
  let reach = known(game, corporation);
  if (reach) return reach;
  const network = networkOf(game);
  const stations = network.stationsOf(corporation);
  reach = explore(network, stations, stations).reach;
  last = { board: game.board, corporation, reach };
  return reach;
}

let lastAlone: { board: Board; station: Station; reach: Reach } | undefined;

/** What trails from one station alone reach. */
export function reachFrom(game: Game, start: PlacedStation): Reach {
  const { station } = start;
  if (lastAlone?.board === game.board && lastAlone.station === station) return lastAlone.reach;
  const network = networkOf(game);
  const { reach } = explore(network, [start], network.stationsOf(station.corporation));
  lastAlone = { board: game.board, station, reach };
  return reach;
}

/** Whether the corporation reaches any of these edges of a hex. It looks no further than it must. */
export function reachesEdge(game: Game, corporation: CorporationId, hex: Hex, edges: EdgeSet): boolean {
  const goal = (reach: Reach) => (reachedEdges(reach, hex) & edges) !== 0;
  const reach = known(game, corporation);
  if (reach) return goal(reach);
  const network = networkOf(game);
  const stations = network.stationsOf(corporation);
  return explore(network, stations, stations, goal).met;
}

/** Whether a trail comes into a hex of plain track by one edge, without having used the crossing at another. */
export function entersBy(game: Game, corporation: CorporationId, hex: Hex, edge: number, unused: number): boolean {
  const network = networkOf(game);
  const stations = network.stationsOf(corporation);
  const exits = network.exits[hex.index] ?? 0;
  if (!hasEdge(exits, edge) && !hasEdge(exits, unused)) return reachesEdge(game, corporation, hex, 1 << edge);
  // An edge with track is also reached by a trail that leaves by it.
  const goal: Goal = hasEdge(exits, edge)
    ? () => trails.hasEntered(portOf(hex.index, edge))
    : (reach) => hasEdge(reachedEdges(reach, hex), edge);
  return explore(network, stations, stations, goal, portOf(hex.index, unused)).met;
}

/** Whether the corporation reaches a stop that passes a test, those with its own stations aside. */
export function reachesSuchStop(
  game: Game,
  corporation: CorporationId,
  test: (hex: Hex, stop: number) => boolean,
): boolean {
  const network = networkOf(game);
  const stations = network.stationsOf(corporation);
  const { hexes } = network.map;
  const { reach, met } = explore(
    network,
    stations,
    stations,
    (_reach, stop, hex) => stop !== NO_STOP && test(must(hexes[hex]), stop),
  );
  if (!met) last = { board: game.board, corporation, reach };
  return met;
}

const arrives: Goal = (_reach, arrival) => arrival !== NO_STOP;

/** C2.10. The second stop may hold another of its stations, so each station is tried by itself. */
export function hasRoute(game: Game, corporation: CorporationId): boolean {
  if (isPhysical(game)) return corporationOf(game, corporation).routed === true;
  const network = networkOf(game);
  const stations = network.stationsOf(corporation);
  return stations.some((start) => explore(network, [start], stations, arrives).met);
}
