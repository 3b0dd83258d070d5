import type { HexId, TileId } from '../game/ids.ts';
import { must } from '../must.ts';
import { EDGES, edgeSet, hasEdge, opposite, type EdgeSet } from './edges.ts';
import { faceOf, type Face } from './face.ts';
import type { HexDesign, MapDesign, TileDesign } from './notation.ts';

/** A place on the map: all that stays when tiles are laid on it. */
export interface Hex {
  readonly id: HexId;
  /** Its place in the map's list, and in a board's. */
  readonly index: number;
  readonly x: number;
  readonly y: number;
  readonly design: HexDesign;
  readonly printed: Face;
  /** By edge. */
  readonly neighbors: readonly (Hex | undefined)[];
  /** @internal C1.5: the edges that no tile's track may reach. */
  readonly closed: EdgeSet;
}

// prettier-ignore
const OFFSETS = {
  pointy: [[-1, 1], [-2, 0], [-1, -1], [1, -1], [2, 0], [1, 1]],
  flat: [[0, 2], [-1, 1], [-1, -1], [0, -2], [1, -1], [1, 1]],
} as const;

/** C1.1: A is 0, Z 25 and AA 26; a small `a` is -1. */
export function coordinates(id: HexId, layout: MapDesign['layout']): { x: number; y: number } {
  const letters = id.replace(/\d+$/, '');
  const number = Number(id.slice(letters.length)) - 1;
  const letter = letters === 'a' ? -1 : Array.from(letters).reduce((sum, l) => sum * 26 + l.charCodeAt(0) - 64, 0) - 1;
  return layout === 'pointy' ? { x: number, y: letter } : { x: letter, y: number };
}

/** Printed gray, red and blue hexes never change. */
export const takesTiles = ({ printed: { color } }: Hex): boolean =>
  color === 'white' || color === 'yellow' || color === 'green';

function isClosed(hex: Hex, edge: number): boolean {
  const neighbor = hex.neighbors[edge];
  if (!neighbor || hex.design.impassable?.includes(edge)) return true;
  return !takesTiles(neighbor) && !hasEdge(neighbor.printed.exits | neighbor.printed.stubs, opposite(edge));
}

const OPEN_LAND: HexDesign = {};
const BLANK = faceOf(OPEN_LAND, 'white', null, 0);

function layOut({ layout, open, hexes: special }: MapDesign): Hex[] {
  const ids = [...open.split(/\s+/).filter(Boolean), ...Object.keys(special)];
  const hexes = ids
    .map((id) => ({ id, ...coordinates(id, layout) }))
    .sort((a, b) => a.x - b.x || a.y - b.y)
    .map(({ id, x, y }, index) => {
      const design = special[id] ?? OPEN_LAND;
      const printed = design === OPEN_LAND ? BLANK : faceOf(design, design.color ?? 'white', null, 0);
      return { id, index, x, y, design, printed, neighbors: [] as (Hex | undefined)[], closed: 0 };
    });
  const key = (x: number, y: number) => x * 1000 + y;
  const byPlace = new Map(hexes.map((hex) => [key(hex.x, hex.y), hex]));
  for (const hex of hexes) {
    hex.neighbors = OFFSETS[layout].map((offset) => byPlace.get(key(hex.x + offset[0], hex.y + offset[1])));
    hex.closed = edgeSet(EDGES.filter((edge) => isClosed(hex, edge)));
  }
  return hexes;
}

/** A title's map and tile set. Both are laid out on first use, so that a title nobody plays costs nothing to load. */
export class GameMap {
  readonly layout: MapDesign['layout'];
  readonly tiles: readonly TileDesign[];
  private readonly design: MapDesign;
  private readonly tileIndexes: ReadonlyMap<TileId, number>;
  private readonly faces = new Map<TileId, readonly Face[]>();
  private laidOut: readonly Hex[] | undefined;
  private exclusive: readonly Hex[] | undefined;
  private hexById: ReadonlyMap<HexId, Hex> | undefined;

  constructor(design: MapDesign, tiles: readonly TileDesign[]) {
    this.design = design;
    this.layout = design.layout;
    this.tiles = tiles;
    this.tileIndexes = new Map(tiles.map((tile, index) => [tile.id, index]));
  }

  get hexes(): readonly Hex[] {
    return (this.laidOut ??= layOut(this.design));
  }

  /** @internal */
  get withExclusiveEdges(): readonly Hex[] {
    return (this.exclusive ??= this.hexes.filter(({ design }) => design.exclusiveEdges));
  }

  findHex(id: HexId): Hex | undefined {
    return (this.hexById ??= new Map(this.hexes.map((hex) => [hex.id, hex]))).get(id);
  }

  findTile(id: TileId): TileDesign | undefined {
    const index = this.tileIndexes.get(id);
    return index === undefined ? undefined : this.tiles[index];
  }

  /** @internal Where a design stands in `tiles`, or -1. */
  tileIndex(id: TileId): number {
    return this.tileIndexes.get(id) ?? -1;
  }

  /** A tile that is known to exist, at a rotation from 0 to 5. */
  face(id: TileId, rotation: number): Face {
    let turned = this.faces.get(id);
    if (!turned) {
      const tile = must(this.findTile(id), 'a tile of this title');
      this.faces.set(id, (turned = EDGES.map((turn) => faceOf(tile, tile.color, id, turn))));
    }
    return must(turned[rotation], 'a rotation');
  }
}

export const defineMap = (design: MapDesign, tiles: readonly TileDesign[]): GameMap => new GameMap(design, tiles);

/** The hex whose city is the only way to this off-board area, and counts as one stop with it. */
export const gateTo = (area: Hex): Hex | undefined =>
  area.neighbors.find((hex, edge) => hex?.design.gate === opposite(edge));
