import { cardOf, hasEdge, isPlayer, must, roomOf, slotsOf, titleOf } from '../../../engine/index.ts';
import type {
  Charter,
  CompanyId,
  CorporationId,
  Face,
  Game,
  GameMap,
  Hex,
  HexContents,
  HexId,
  Station,
  Title,
} from '../../../engine/index.ts';
import { planOf, type Plan } from '../geometry/plan.ts';
import { centreOf, type Layout, type Point } from '../geometry/plane.ts';
import type { Spot } from '../geometry/spots.ts';
import { labelsOf, type Label, type Place } from './labels.ts';

/** A station, or a reservation, in one seat of a city. */
export interface Occupant {
  readonly charter: Charter;
  readonly kind: Station['kind'] | 'reserved';
}

/** All that is drawn of a tile, and where. */
export interface Picture {
  readonly layout: Layout;
  readonly face: Face;
  readonly plan: Plan;
  readonly labels: readonly Spot<Label>[];
  /** By stop, then by seat; nobody in a free slot. */
  readonly occupants: readonly (readonly (Occupant | undefined)[])[];
}

/** The picture of one hex of the map. */
export interface Scene extends Picture {
  readonly hex: Hex;
  readonly centre: Point;
  readonly place: Place;
}

const charterIn = ({ charters }: Title, id: CorporationId): Charter =>
  must(
    charters.find((charter) => charter.id === id),
    'a charter',
  );

/** Stations come first, then reservations and free slots. A slotless station has a seat of its own, the last. */
function occupantsOf(title: Title, face: Face, contents: HexContents, city: number): (Occupant | undefined)[] {
  const stations = contents.stations
    .filter((station) => station.city === city)
    .map(({ corporation, kind }): Occupant => ({ charter: charterIn(title, corporation), kind }));
  const reserved = contents.reservations
    .filter((reservation) => reservation.city === city)
    .map(({ corporation }): Occupant => ({ charter: charterIn(title, corporation), kind: 'reserved' }));
  const slotted = [...stations.filter(({ kind }) => kind !== 'slotless'), ...reserved];
  const length = Math.max(1, slotsOf(face, contents, city), slotted.length);
  return [...Array.from({ length }, (_, seat) => slotted[seat]), ...stations.filter(({ kind }) => kind === 'slotless')];
}

function placeOf(title: Title, hex: Hex, face: Face, contents: HexContents, blockedBy: CompanyId | undefined): Place {
  return {
    hex,
    blockedBy,
    claims: contents.reservations
      .filter(({ city }) => city === null)
      .map(({ corporation }) => charterIn(title, corporation)),
    marks: roomOf(title, 'table').marks?.(title, hex, face, contents) ?? [],
  };
}

const scenes = new WeakMap<Hex, WeakMap<HexContents, Scene>>();
/** A replay makes its own contents of hexes, equal to those that were drawn before. A hex goes through a few dozen at most. */
const scenesByLook = new WeakMap<Hex, Map<string, Scene>>();

/** The same contents always give the same scene, so that React redraws only the hexes that a move changed. */
export function sceneOf(title: Title, hex: Hex, contents: HexContents, blockedBy?: CompanyId): Scene {
  const byContents = scenes.get(hex) ?? new WeakMap<HexContents, Scene>();
  scenes.set(hex, byContents);
  const known = byContents.get(contents);
  if (known && known.place.blockedBy === blockedBy) return known;

  const byLook = scenesByLook.get(hex) ?? new Map<string, Scene>();
  const look = JSON.stringify([contents, blockedBy]);
  const scene = byLook.get(look) ?? composeScene(title, hex, contents, blockedBy);
  scenesByLook.set(hex, byLook.set(look, scene));
  byContents.set(contents, scene);
  return scene;
}

function composeScene(title: Title, hex: Hex, contents: HexContents, blockedBy: CompanyId | undefined): Scene {
  const { layout } = title.map;
  const face = contents.tile === null ? hex.printed : title.map.face(contents.tile, contents.rotation);
  const occupants = face.stops.map((_, stop) => occupantsOf(title, face, contents, stop));
  const seats = occupants.map(({ length }) => length);
  const plan = planOf(layout, face, seats);
  const place = placeOf(title, hex, face, contents, blockedBy);
  let labels: Scene['labels'] | undefined;
  return {
    layout,
    face,
    plan,
    occupants,
    hex,
    centre: centreOf(layout, hex),
    place,
    // Finding room for them is the slow part, and a distant view never asks.
    get labels() {
      return (labels ??= labelsOf(layout, face, plan, place));
    },
  };
}

const pictures = new WeakMap<Face, Picture>();

/** A tile off the board. */
export function pictureOf(layout: Layout, face: Face): Picture {
  const known = pictures.get(face);
  if (known?.layout === layout) return known;
  const plan = planOf(
    layout,
    face,
    face.stops.map(({ slots }) => Math.max(1, slots)),
  );
  const picture = { layout, face, plan, labels: labelsOf(layout, face, plan), occupants: [] };
  pictures.set(face, picture);
  return picture;
}

/** The hexes under a private that is unsold or that a player owns. */
function blockedHexes(game: Game): Map<HexId, CompanyId> {
  const held = game.companies.filter(({ owner }) => isPlayer(owner)).map(({ id }) => id);
  return new Map([...game.lots, ...held].flatMap((id) => (cardOf(game, id).blocks ?? []).map((hex) => [hex, id])));
}

let latest: readonly Scene[] = [];

/** By hex index. While the board looks the same, so is the list. */
export function scenesOf(game: Game): readonly Scene[] {
  const title = titleOf(game);
  const blocked = blockedHexes(game);
  const all = title.map.hexes.map((hex) => sceneOf(title, hex, must(game.board.sites[hex.index]), blocked.get(hex.id)));
  if (all.some((scene, index) => scene !== latest[index])) latest = all;
  return latest;
}

export const scenesAt = (map: GameMap, all: readonly Scene[], hexes: readonly HexId[]): Scene[] =>
  [...new Set(hexes)].flatMap((id) => all[map.findHex(id)?.index ?? -1] ?? []);

/** The neighbours to which a hex has track. */
export const exitsOf = ({ hex, face }: Scene): HexId[] =>
  hex.neighbors.flatMap((neighbor, edge) => (neighbor && hasEdge(face.exits, edge) ? [neighbor.id] : []));
