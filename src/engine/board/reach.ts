import type { Game } from '../game.ts';
import type { CorporationId } from '../ids.ts';
import { must } from '../must.ts';
import { faceAt, mapOf, siteAt, type Board, type Station } from './board.ts';
import { ALL_EDGES, firstEdge, hasEdge, opposite, type EdgeSet } from './edges.ts';
import type { Face } from './face.ts';
import type { GameMap, Hex } from './map.ts';
import { mayPass } from './slots.ts';
import { ORIGIN, Trails } from './trails.ts';

export interface PlacedStation {
  readonly hex: Hex;
  readonly station: Station;
}

/** What a corporation reaches (C2.8). Read it through `reachedEdges` and `reachesStop`. */
export interface Reach {
  /** Every hex of which an edge is reached. */
  readonly hexes: readonly Hex[];
  /** Every city reached, its own among them. */
  readonly cities: readonly { readonly hex: Hex; readonly city: number }[];
  /** By hex index: six bits for the edges, then one for each stop. */
  readonly bits: readonly number[];
  /** Whether a trail arrives at a stop other than those from which the trails start. */
  readonly arrives: boolean;
}

const stopBit = (index: number): number => 64 << index;

export const reachedEdges = (reach: Reach, hex: Hex): EdgeSet => (reach.bits[hex.index] ?? 0) & ALL_EDGES;

export const reachesStop = (reach: Reach, hex: Hex, index: number): boolean =>
  ((reach.bits[hex.index] ?? 0) & stopBit(index)) !== 0;

export function stationsOf(game: Game, corporation: CorporationId): PlacedStation[] {
  const found: PlacedStation[] = [];
  for (const hex of mapOf(game).hexes) {
    for (const station of siteAt(game.board, hex).stations) {
      if (station.corporation === corporation) found.push({ hex, station });
    }
  }
  return found;
}

const trails = new Trails();
const portOf = (hex: Hex, edge: number): number => hex.index * 6 + edge + 1;

// A stop may be treated as plain track between all its exits: a trail that passed it twice could be cut short there.
function explore(map: GameMap, board: Board, corporation: CorporationId, starts: readonly PlacedStation[]): Reach {
  const all = map.hexes;
  const hexes: Hex[] = [];
  const cities: { hex: Hex; city: number }[] = [];
  const bits = new Array<number>(all.length).fill(0);
  let arrives = false;

  const mark = (hex: Hex, added: number) => {
    const old = bits[hex.index] ?? 0;
    if (old === 0) hexes.push(hex);
    bits[hex.index] = old | added;
  };
  const markStop = (hex: Hex, face: Face, index: number) => {
    const known = ((bits[hex.index] ?? 0) & stopBit(index)) !== 0;
    if (!known && face.stops[index]?.kind === 'city') cities.push({ hex, city: index });
    mark(hex, stopBit(index));
  };
  const leave = (entered: number, hex: Hex, exits: EdgeSet) => {
    mark(hex, exits);
    for (let rest = exits; rest !== 0; rest &= rest - 1) {
      const edge = firstEdge(rest);
      const neighbor = hex.neighbors[edge];
      if (!neighbor) continue;
      const facing = opposite(edge);
      mark(neighbor, 1 << facing);
      if (hasEdge(faceAt(map, board, neighbor).exits, facing)) {
        trails.link(entered, portOf(hex, edge), portOf(neighbor, facing));
      }
    }
  };

  trails.reset(all.length * 6);
  for (const { hex, station } of starts) {
    const face = faceAt(map, board, hex);
    mark(hex, ALL_EDGES);
    markStop(hex, face, station.city);
    if (face.linked) {
      markStop(hex, face, 1 - station.city);
      arrives = true;
    }
    leave(ORIGIN, hex, face.stopExits[station.city] ?? 0);
  }
  for (let port = trails.next(); port !== ORIGIN; port = trails.next()) {
    const hex = must(all[((port - 1) / 6) | 0]);
    const edge = (port - 1) % 6;
    const face = faceAt(map, board, hex);
    let exits = face.through[edge] ?? 0;
    const stop = face.stopAt[edge] ?? -1;
    if (stop >= 0 && starts.some((start) => start.hex === hex && start.station.city === stop)) {
      trails.closeLoop(port, ORIGIN);
    } else if (stop >= 0) {
      markStop(hex, face, stop);
      arrives = true;
      if (mayPass(face, siteAt(board, hex), stop, corporation)) exits |= (face.stopExits[stop] ?? 0) & ~(1 << edge);
    }
    leave(port, hex, exits);
  }
  return { hexes, cities, bits, arrives };
}

/** What trails from one station alone reach. */
export const reachFrom = (game: Game, start: PlacedStation): Reach =>
  explore(mapOf(game), game.board, start.station.corporation, [start]);

// Nearly every question is about the operating corporation on the current board, so the last answer is all we keep.
let last: { board: Board; corporation: CorporationId; reach: Reach } | undefined;

export function reachOf(game: Game, corporation: CorporationId): Reach {
  const { board } = game;
  if (last?.board !== board || last.corporation !== corporation) {
    last = { board, corporation, reach: explore(mapOf(game), board, corporation, stationsOf(game, corporation)) };
  }
  return last.reach;
}

/** C2.10. The second stop may hold another of its stations. */
export const hasRoute = (game: Game, corporation: CorporationId): boolean =>
  reachOf(game, corporation).arrives || stationsOf(game, corporation).some((start) => reachFrom(game, start).arrives);
