import { changeContents, contentsAt, faceOn, hexOf, type Marker, type Station } from '../board/board.ts';
import { edgesOf } from '../board/edges.ts';
import type { Face } from '../board/face.ts';
import { fitOf, fitsByPrivate, fitsOn } from '../board/fit.ts';
import type { Hex } from '../board/map.ts';
import { replaceTile } from '../board/replace-tile.ts';
import { freeSlots } from '../board/slots.ts';
import { addSlot, seatStation } from '../board/stations.ts';
import { blankOperatingTurn } from '../game/blank.ts';
import type { CompanyId, CorporationId, HexId, TileId } from '../game/ids.ts';
import { corporationOf, phaseOf, phaseReached } from '../game/lookup.ts';
import type { Game } from '../game/state.ts';
import { must } from '../must.ts';
import { titleOf, type Title } from '../title/title.ts';
import { standIn } from './stand-in.ts';

/** What lies on one hex of a map that is set up by hand. */
export interface HexLayout {
  readonly tile?: { readonly id: TileId; readonly rotation: number } | undefined;
  readonly stations: readonly Station[];
  /** The cities that have a free slot beside their stations, whatever the tile prints. */
  readonly spareSlots: readonly number[];
  readonly marker?: Marker | undefined;
}

/** All that a run depends on, copied from a real board. No moves need lead to it. */
export interface Layout {
  readonly phase: string;
  /** The one that runs. */
  readonly corporation: CorporationId;
  readonly hexes: Readonly<Record<HexId, HexLayout>>;
  /** By name. */
  readonly trains: Readonly<Record<CorporationId, readonly string[]>>;
}

const leftByPowers = (title: Title) =>
  Object.entries(title.powers).flatMap(([company, { leaves }]) => (leaves ? { company, ...leaves } : []));

/** Every tile, at every rotation, to which any series of lays could bring a hex. */
export function facesFor(title: Title, hex: Hex): Face[] {
  const townMayGo = leftByPowers(title).some(({ townless }) => townless);
  const layers = new Set(title.map.tiles.flatMap(({ onlyByPrivate }) => onlyByPrivate ?? []));
  const faces = new Set([hex.printed]);
  for (const old of faces) {
    const ways = townMayGo && old.stops.length === 1 && old.stops[0]?.kind === 'town' ? [false, true] : [false];
    for (const removesTown of ways) for (const { face } of fitsOn(title.map, hex, old, removesTown)) faces.add(face);
    for (const company of layers) for (const { face } of fitsByPrivate(title.map, hex, old, company)) faces.add(face);
  }
  return [...faces].slice(1);
}

/** The markers that a title's privates can put on a hex. */
export const markersOf = (title: Title): { company: CompanyId; option: string }[] =>
  leftByPowers(title).flatMap(({ company, markers = [] }) => markers.map((option) => ({ company, option })));

/** What a corporation's station on a hex could be, the likeliest first. */
export function stationKindsFor(title: Title, hex: Hex, corporation: CorporationId): Station['kind'][] {
  const { home, destination } = must(title.charters.find(({ id }) => id === corporation));
  const slotless = Object.values(title.powers).some((power) => power.leaves?.slotless && power.hex === hex.id);
  return [
    ...(home.hex === hex.id ? (['home'] as const) : []),
    ...(destination?.hex === hex.id ? (['destination'] as const) : []),
    'ordinary',
    ...(slotless ? (['slotless'] as const) : []),
  ];
}

/** Unlike a lay, a change by hand may lose track. The city that keeps the most, and the printed above all, takes over. */
function heirOf(hex: Hex, old: Face, stop: number, face: Face): number | undefined {
  function likeness(city: number): number {
    const kept = must(old.stopExits[stop]) & must(face.stopExits[city]);
    return (kept & hex.printed.exits ? 100 : 0) + 2 * edgesOf(kept).length + Number(city === stop);
  }
  return face.cities.toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** A hex with another tile, or with none. What stood in a city follows its track. */
export function retile(title: Title, hex: Hex, contents: HexLayout, tile: HexLayout['tile']): HexLayout {
  const { map } = title;
  const faceOf = (laid: HexLayout['tile']) => (laid ? map.face(laid.id, laid.rotation) : hex.printed);
  const [old, face] = [faceOf(contents.tile), faceOf(tile)];
  const heirs = old.stops.map((_, stop) => heirOf(hex, old, stop, face));
  const stations = contents.stations.map((station) => ({ ...station, city: must(heirs[station.city]) }));
  const isFirst = ({ corporation, city }: Station, index: number) =>
    stations.findIndex((other) => other.corporation === corporation && other.city === city) === index;
  const spareSlots = [...new Set(contents.spareSlots.map((city) => must(heirs[city])))];
  return { ...contents, tile, stations: stations.filter(isFirst), spareSlots };
}

function furnish(game: Game, hex: Hex, { tile, stations, spareSlots, marker }: HexLayout): void {
  const { map } = titleOf(game);
  if (tile) {
    const face = map.face(tile.id, tile.rotation);
    replaceTile(game, hex, fitOf(map, hex, faceOn(game, hex), must(map.findTile(tile.id)), face), '');
  }
  // A reservation blocks nobody, and must not make a station bring a slot of its own.
  if (stations.length > 0) changeContents(game, hex, { reservations: [], addedSlots: [] });
  for (const station of stations) seatStation(game, hex, station);
  for (const city of spareSlots) {
    if (freeSlots(faceOn(game, hex), contentsAt(game.board, hex), city) === 0) addSlot(game, hex, city);
  }
  if (marker) changeContents(game, hex, { marker });
}

/** A game in which the layout's corporation is about to run. It is for the search and the map, and takes no moves. */
export function layOut(title: Title, { phase, corporation, hexes, trains }: Layout): Game {
  const game = standIn(title, 0);
  while (!phaseReached(game, phase)) {
    game.phase++;
    title.onPhase(game, phaseOf(game));
  }
  for (const [hex, contents] of Object.entries(hexes)) furnish(game, hexOf(game, hex), contents);
  corporationOf(game, corporation).trains = (trains[corporation] ?? []).map((name, copy) => ({
    id: `${name}-${String(copy)}`,
    name,
  }));
  game.round = blankOperatingTurn(1, 1, [corporation], 0);
  game.step = 'run';
  return game;
}
