import type { TileOffer } from '../moves/choices.ts';
import { must } from '../must.ts';
import type { CompanyId } from '../game/ids.ts';
import { isRefusal, refuse, type Refusal } from '../moves/refusals.ts';
import { EDGES, edgesOf, includesEdges, type EdgeSet } from './edges.ts';
import type { Face } from './face.ts';
import { takesTiles, type GameMap, type Hex } from './map.ts';
import { COLORS, type Color, type TileDesign } from './notation.ts';

/** A tile, at one rotation, that may replace what a hex shows, whatever the state of play (C3.2 to C3.7). */
export interface Fit {
  readonly design: TileDesign;
  /** @internal Where the design stands in the title's tiles. */
  readonly tileIndex: number;
  readonly face: Face;
  /** C3.11: by old stop, the index that a city has on the new tile. */
  readonly cities: readonly number[];
  /** The lay, at its full cost (C3.10). */
  readonly offer: TileOffer;
}

/** White comes before the first colour. */
export function colorRank(color: Face['color']): number {
  switch (color) {
    case 'yellow':
      return 0;
    case 'green':
      return 1;
    case 'brown':
      return 2;
    case 'gray':
      return 3;
    default:
      return -1;
  }
}

export const colorAfter = (color: Face['color']): Color | undefined => COLORS[colorRank(color) + 1];

function labelFor(hex: Hex, old: Face, color: Color): string | undefined {
  const future = hex.design.futureLabel;
  return future && colorRank(color) >= colorRank(future.color) ? future.label : old.label;
}

const count = (drawing: { readonly stops?: Face['stops'] }, kind: 'city' | 'town'): number =>
  drawing.stops?.filter((stop) => stop.kind === kind).length ?? 0;

/** C3.2 to C3.4, which do not depend on the rotation. */
function refuseDesign(hex: Hex, old: Face, design: TileDesign, removesTown: boolean): Refusal | undefined {
  const figures = { hex: hex.id, tile: design.id };
  if (!takesTiles(hex)) return refuse('hex-takes-no-tiles', 'C1.6', figures);
  const next = colorAfter(old.color);
  if (design.color !== next) return refuse('wrong-color', 'C3.2', { ...figures, color: next ?? 'none' });
  if (design.label !== labelFor(hex, old, next)) return refuse('wrong-label', 'C3.3', figures);
  const towns = removesTown || (hex.design.losesTown && old.tile === null) ? 0 : count(old, 'town');
  const cities = count(design, 'city');
  const citiesMatch = design.label === undefined ? cities === count(old, 'city') : cities > 0;
  if (count(design, 'town') !== towns || !citiesMatch) return refuse('wrong-stops', 'C3.4', figures);
  const forbidden =
    design.count === 0 ||
    design.onlyByPrivate !== undefined ||
    (old.tile !== null && design.notOver?.includes(old.tile));
  return forbidden ? refuse('upgrade-not-allowed', 'C3.14', figures) : undefined;
}

/** Every connection of the old face is on the new one, and leads to the same kind of stop. */
const keepsTrack = (old: Face, face: Face): boolean =>
  EDGES.every((edge) => {
    const kind = old.stops[must(old.stopAt[edge])]?.kind;
    const leadsAlike = kind === undefined || face.stops[must(face.stopAt[edge])]?.kind === kind;
    return leadsAlike && includesEdges(must(face.through[edge]), must(old.through[edge]));
  });

const heirOf = (face: Face, exits: EdgeSet): number => face.stopExits.findIndex((own) => includesEdges(own, exits));

/** Separate cities stay separate, each with its exits and its slots. */
function keepsCities(old: Face, face: Face): boolean {
  if (count(old, 'city') < 2 || count(face, 'city') < 2) return true;
  const before = old.stopExits.filter((exits) => exits !== 0);
  const after = face.stopExits.filter((exits) => exits !== 0);
  const fresh = after.filter((exits) => (exits & old.exits) === 0);
  if (fresh.length > Math.max(0, after.length - before.length)) return false;
  return old.stops.every((stop, index) => {
    const exits = must(old.stopExits[index]);
    return exits === 0 || (face.stops[heirOf(face, exits)]?.slots ?? 0) >= stop.slots;
  });
}

/** C3.5 to C3.7. Where the town goes, it is enough to keep every exit. */
function refuseRotation(
  hex: Hex,
  old: Face,
  design: TileDesign,
  face: Face,
  removesTown: boolean,
): Refusal | undefined {
  const figures = { hex: hex.id, tile: design.id };
  if (!(removesTown ? includesEdges(face.exits, old.exits) : keepsTrack(old, face))) {
    return refuse('track-lost', 'C3.5', figures);
  }
  if (!keepsCities(old, face)) return refuse('cities-mixed', 'C3.6', figures);
  if (face.exits & hex.closed) return refuse('edge-closed', 'C3.7', figures);
  return design.rotations?.includes(face.rotation) === false
    ? refuse('rotation-not-allowed', 'C3.14', figures)
    : undefined;
}

/** By old stop, the city that takes its stations: the one with its exits, or else one that is still free. */
function followCities(old: Face, face: Face): number[] {
  const cities = face.cities;
  const heirs = old.stopExits.map((exits) => (exits === 0 ? -1 : heirOf(face, exits)));
  for (const index of old.cities) {
    if (heirs[index] !== -1) continue;
    const untaken = cities.filter((city) => !heirs.includes(city));
    heirs[index] = untaken.includes(index) ? index : must(untaken[0] ?? cities[0]);
  }
  return heirs;
}

/** A river is paid for when the hex's track first reaches it. */
function offerOf(hex: Hex, old: Face, design: TileDesign, face: Face): TileOffer {
  const { rivers } = hex.design;
  const crossing = rivers ? edgesOf(face.exits & ~old.exits).reduce((sum, edge) => sum + (rivers[edge] ?? 0), 0) : 0;
  return { hex: hex.id, tile: design.id, rotation: face.rotation, cost: old.cost + crossing };
}

/** The fit of a tile that is known to be legal there. */
export function fitOf(map: GameMap, hex: Hex, old: Face, design: TileDesign, face: Face): Fit {
  const offer = offerOf(hex, old, design, face);
  return { design, tileIndex: map.tileIndex(design.id), face, cities: followCities(old, face), offer };
}

/** The fits that a hex would have if none of its edges were closed. */
function unboundedFits(map: GameMap, hex: Hex, old: Face, removesTown: boolean): Fit[] {
  const next = colorAfter(old.color);
  const open = { ...hex, closed: 0 };
  return map.tiles
    .filter((design) => design.color === next && !refuseDesign(hex, old, design, removesTown))
    .flatMap((design) =>
      EDGES.map((rotation) => map.face(design.id, rotation))
        .filter((face) => !refuseRotation(open, old, design, face, removesTown))
        .map((face) => fitOf(map, hex, old, design, face)),
    );
}

/** What follows a tile is the same on every ordinary hex, but for closed edges and costs. */
const successors = new Map<Face, readonly Fit[]>();

function findFits(map: GameMap, hex: Hex, old: Face, removesTown: boolean): Fit[] {
  const ordinary = old.tile !== null && !removesTown && takesTiles(hex) && !hex.design.futureLabel;
  const fits = (ordinary ? successors.get(old) : undefined) ?? unboundedFits(map, hex, old, removesTown);
  if (ordinary) successors.set(old, fits);
  return fits
    .filter(({ face }) => (face.exits & hex.closed) === 0)
    .map(({ design, tileIndex, face, cities }) => ({
      design,
      tileIndex,
      face,
      cities,
      offer: offerOf(hex, old, design, face),
    }));
}

/** What has been worked out for one hex and face. It depends on the components alone, so it is kept. */
interface Known {
  all: readonly Fit[] | undefined;
  /** A replay asks about one tile at a time, and need not pay for the whole list. */
  readonly single: Map<Face, Fit>;
}

const keepingTowns = new Map<Hex, Map<Face, Known>>();
const removingTown = new Map<Hex, Map<Face, Known>>();

function knownOf(hex: Hex, old: Face, removesTown: boolean): Known {
  const byHex = removesTown ? removingTown : keepingTowns;
  let byFace = byHex.get(hex);
  if (!byFace) byHex.set(hex, (byFace = new Map<Face, Known>()));
  let known = byFace.get(old);
  if (!known) byFace.set(old, (known = { all: undefined, single: new Map() }));
  return known;
}

/** Every tile and rotation that fits on a hex that shows `old`. */
export const fitsOn = (map: GameMap, hex: Hex, old: Face, removesTown = false): readonly Fit[] =>
  (knownOf(hex, old, removesTown).all ??= findFits(map, hex, old, removesTown));

/** As `fitOn`, for a tile that only a private lays. */
export function fitByPrivate(map: GameMap, hex: Hex, old: Face, face: Face): Fit | Refusal {
  const design = must(map.findTile(must(face.tile)));
  const refusal =
    refuseDesign(hex, old, { ...design, onlyByPrivate: undefined }, false) ??
    refuseRotation(hex, old, design, face, false);
  return refusal ?? fitOf(map, hex, old, design, face);
}

/** The fits of the tiles that only this private lays. */
export const fitsByPrivate = (map: GameMap, hex: Hex, old: Face, company: CompanyId): Fit[] =>
  map.tiles
    .filter(({ onlyByPrivate }) => onlyByPrivate === company)
    .flatMap(({ id }) => EDGES.map((rotation) => fitByPrivate(map, hex, old, map.face(id, rotation))))
    .filter((fit): fit is Fit => !isRefusal(fit));

/** The fit of one tile at one rotation, or why it is not among the hex's fits. */
export function fitOn(map: GameMap, hex: Hex, old: Face, face: Face, removesTown = false): Fit | Refusal {
  const { all, single } = knownOf(hex, old, removesTown);
  let fit = single.get(face) ?? all?.find((other) => other.face === face);
  if (fit) return fit;
  const design = must(map.findTile(must(face.tile)));
  const refusal = refuseDesign(hex, old, design, removesTown) ?? refuseRotation(hex, old, design, face, removesTown);
  if (refusal) return refusal;
  single.set(face, (fit = fitOf(map, hex, old, design, face)));
  return fit;
}
