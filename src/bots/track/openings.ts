import { colorRank, EDGES, fitsOn, hasEdge, revenueAt } from '../../engine/index.ts';
import type { EdgeSet, Face, GameMap, Hex } from '../../engine/index.ts';

/** What the hex's next tile could do for a train that comes to one of its edges, all tiles taken together. */
export interface Opening {
  readonly exits: EdgeSet;
  /** What the stop that it would come to pays; 0 for plain track. */
  readonly revenue: number;
  readonly cost: number;
  /** The rank of the tile's colour. */
  readonly color: number;
  /** Where those tiles stand in the title's list. */
  readonly tiles: readonly number[];
}

function openingAt(map: GameMap, hex: Hex, old: Face, edge: number): Opening | undefined {
  const fits = fitsOn(map, hex, old).filter(({ face }) => hasEdge(face.exits, edge));
  if (!fits[0]) return undefined;
  let [exits, revenue] = [0, 0];
  for (const { face, design } of fits) {
    const stop = face.stopAt[edge] ?? -1;
    exits |= (face.through[edge] ?? 0) | (face.stopExits[stop] ?? 0);
    revenue = Math.max(revenue, revenueAt(face.stops[stop]?.revenue ?? 0, design.color));
  }
  return {
    exits: exits & ~(1 << edge),
    revenue,
    cost: Math.min(...fits.map(({ offer }) => offer.cost)),
    color: colorRank(fits[0].design.color),
    tiles: [...new Set(fits.map(({ tileIndex }) => tileIndex))],
  };
}

/** By edge. */
export type Openings = readonly (Opening | undefined)[];

const known = new Map<Hex, Map<Face, Openings>>();

export function openingsOn(map: GameMap, hex: Hex, face: Face): Openings {
  let byFace = known.get(hex);
  if (!byFace) known.set(hex, (byFace = new Map<Face, Openings>()));
  let openings = byFace.get(face);
  if (!openings) byFace.set(face, (openings = EDGES.map((edge) => openingAt(map, hex, face, edge))));
  return openings;
}
