import type { Game } from '../game/state.ts';
import type { CorporationId } from '../game/ids.ts';
import { must } from '../must.ts';
import { faceAt, mapOf, type Board, type HexContents, type Station } from './board.ts';
import { EDGES, opposite } from './edges.ts';
import { exitsPast, type Face } from './face.ts';
import type { GameMap, Hex } from './map.ts';
import { isOpenToAll } from './slots.ts';

export interface PlacedStation {
  readonly hex: Hex;
  readonly station: Station;
}

/** A port is one edge of one hex. Each hex has room for eight, so that shifts find the hex and the edge. */
export const portOf = (hex: number, edge: number): number => (hex << 3) | edge;
export const NO_PORT = -1;
export const NO_STOP = -1;

/**
 * A board in the form that the busy loops read: flat tables of small integers. There is one for each map. It follows
 * whichever board it is asked about, and redoes only the hexes that differ from the last.
 */
export class Network {
  /** By hex. */
  readonly faces: Face[];
  /** By hex, its exits. */
  readonly exits: Uint8Array;
  /** By port, the neighbour's port that it touches. */
  readonly facing: Int16Array;
  /** By port, the edges by which any train that enters there may leave, through an open stop or past it. */
  readonly onward: Uint8Array;
  /** By port, the index of the stop to which it leads. */
  readonly stopAt: Int8Array;
  /** The hexes that have cities. */
  readonly cityHexes: readonly Hex[];
  /** The hex that has a marker, if one does. */
  marked: Hex | undefined;

  readonly map: GameMap;
  private readonly zeros: readonly number[];
  private board: Board | undefined;
  private readonly stations = new Map<CorporationId, readonly PlacedStation[]>();

  constructor(map: GameMap) {
    const { hexes } = map;
    this.map = map;
    this.faces = hexes.map((hex) => hex.printed);
    this.zeros = hexes.map(() => 0);
    this.exits = new Uint8Array(hexes.length);
    this.facing = new Int16Array(portOf(hexes.length, 0)).fill(NO_PORT);
    this.onward = new Uint8Array(this.facing.length);
    this.stopAt = new Int8Array(this.facing.length);
    this.cityHexes = hexes.filter((hex) => hex.printed.cities.length > 0);
    for (const { index, neighbors } of hexes) {
      neighbors.forEach((neighbor, edge) => {
        if (neighbor) this.facing[portOf(index, edge)] = portOf(neighbor.index, opposite(edge));
      });
    }
  }

  follow(board: Board): this {
    if (board === this.board) return this;
    const before = this.board?.sites ?? [];
    const { sites } = board;
    for (let index = 0; index < sites.length; index++) {
      if (sites[index] !== before[index]) this.redo(board, must(this.map.hexes[index]), before[index]);
    }
    this.board = board;
    return this;
  }

  /** A 0 for each hex. */
  nothingReached(): number[] {
    return this.zeros.slice();
  }

  /** In the order of the map, so that no answer depends on which boards came before. */
  stationsOf(corporation: CorporationId): readonly PlacedStation[] {
    return this.stations.get(corporation) ?? [];
  }

  private redo(board: Board, hex: Hex, old: HexContents | undefined): void {
    const contents = must(board.sites[hex.index]);
    const face = faceAt(this.map, board, hex);
    this.faces[hex.index] = face;
    this.exits[hex.index] = face.exits;
    for (const edge of EDGES) {
      const port = portOf(hex.index, edge);
      const stop = face.stopAt[edge] ?? NO_STOP;
      const past = stop !== NO_STOP && isOpenToAll(face, contents, stop) ? exitsPast(face, stop, edge) : 0;
      this.stopAt[port] = stop;
      this.onward[port] = ((face.through[edge] ?? 0) | past) & ~(1 << edge);
    }
    if (contents.marker) this.marked = hex;
    else if (this.marked === hex) this.marked = undefined;
    if (contents.stations !== old?.stations) this.moveStations(hex, old?.stations ?? [], contents.stations);
  }

  private moveStations(hex: Hex, lifted: readonly Station[], placed: readonly Station[]): void {
    for (const { corporation } of lifted) {
      this.stations.set(
        corporation,
        this.stationsOf(corporation).filter((other) => other.hex !== hex),
      );
    }
    for (const station of placed) {
      const own = this.stationsOf(station.corporation);
      const place = own.findLastIndex((other) => other.hex.index <= hex.index) + 1;
      this.stations.set(station.corporation, own.toSpliced(place, 0, { hex, station }));
    }
  }
}

const networks = new Map<GameMap, Network>();
let latest: Network | undefined;

/** Valid until this is next asked about another board. */
export function networkOf(game: Game): Network {
  const map = mapOf(game);
  if (latest?.map !== map) {
    latest = networks.get(map) ?? new Network(map);
    networks.set(map, latest);
  }
  return latest.follow(game.board);
}
