import type { Charter } from '../title/components.ts';
import type { Game, Setup } from '../game/state.ts';
import type { CompanyId, CorporationId, HexId, TileId } from '../game/ids.ts';
import { must } from '../must.ts';
import { titleOf } from '../title/title.ts';
import type { Face } from './face.ts';
import type { GameMap, Hex } from './map.ts';
import type { TileDesign } from './notation.ts';

export interface Station {
  readonly corporation: CorporationId;
  /** The index of its city among the stops of the hex. */
  readonly city: number;
  /** A slotless station fills no slot and blocks nobody. */
  readonly kind: 'home' | 'ordinary' | 'destination' | 'slotless';
}

/** A slot kept for a home station or, without a city, a claim on the hex. */
export interface Reservation {
  readonly corporation: CorporationId;
  readonly city: number | null;
}

/** Something that a private has put on a hex. */
export interface Marker {
  readonly company: CompanyId;
  readonly corporation: CorporationId;
  /** What its owner chose for it, once he has. */
  readonly option: string | null;
}

/** What lies on one hex. */
export interface HexContents {
  readonly tile: TileId | null;
  readonly rotation: number;
  readonly stations: readonly Station[];
  readonly reservations: readonly Reservation[];
  /** One entry, the city's index, for each slot beyond the printed ones. */
  readonly addedSlots: readonly number[];
  /** @internal A city whose added slot outlasts every tile, and its lowest exit when it got the slot. */
  readonly lastingSlot: { readonly city: number; readonly exit: number } | null;
  readonly marker: Marker | null;
}

/** Immutable: copies of a game share it, and caches tell by its identity whether they still hold. */
export interface Board {
  /** By hex index. */
  readonly sites: readonly HexContents[];
  /** @internal How many copies of each tile design lie on the map or are left out of the game, in the order of the title's tiles. */
  readonly laid: readonly number[];
}

const EMPTY: HexContents = {
  tile: null,
  rotation: 0,
  stations: [],
  reservations: [],
  addedSlots: [],
  lastingSlot: null,
  marker: null,
};

export const isInBox = ({ onlyWithOption }: TileDesign, { options }: Setup): boolean =>
  onlyWithOption === undefined || options[onlyWithOption] === true;

/** C4.3: the empty map, with every home reserved. */
export function newBoard(map: GameMap, charters: readonly Charter[], setup: Setup): Board {
  const sites = map.hexes.map(() => EMPTY);
  for (const { id, home } of charters) {
    const { index } = must(map.findHex(home.hex), `the home of ${id}, ${home.hex}, to be on the map`);
    const contents = must(sites[index]);
    sites[index] = { ...contents, reservations: [...contents.reservations, { corporation: id, city: home.city }] };
  }
  return { sites, laid: map.tiles.map((tile) => (isInBox(tile, setup) ? 0 : tile.count)) };
}

export const mapOf = (game: Game): GameMap => titleOf(game).map;

/** A hex that is known to exist. */
export const hexOf = (game: Game, id: HexId): Hex => must(mapOf(game).findHex(id), 'a hex of this map');

export const contentsAt = (board: Board, hex: Hex): HexContents => board.sites[hex.index] ?? EMPTY;

export function faceAt(map: GameMap, board: Board, hex: Hex): Face {
  const { tile, rotation } = contentsAt(board, hex);
  return tile === null ? hex.printed : map.face(tile, rotation);
}

export const faceOn = (game: Game, hex: Hex): Face => faceAt(mapOf(game), game.board, hex);

/** C3.1: the copies of a tile that are off the board. */
export function tilesLeft(map: GameMap, board: Board, tile: TileId): number {
  const index = map.tileIndex(tile);
  return (map.tiles[index]?.count ?? 0) - (board.laid[index] ?? 0);
}

/** Gives the game a new board on which one hex differs. No tile, lasting slot or marker is ever taken away. */
export function changeContents(game: Game, hex: Hex, changes: Partial<HexContents>): void {
  const { board } = game;
  const old = contentsAt(board, hex);
  // Written out, since merging two objects takes longer than all the rest of a lay.
  const contents: HexContents = {
    tile: changes.tile ?? old.tile,
    rotation: changes.rotation ?? old.rotation,
    stations: changes.stations ?? old.stations,
    reservations: changes.reservations ?? old.reservations,
    addedSlots: changes.addedSlots ?? old.addedSlots,
    lastingSlot: changes.lastingSlot ?? old.lastingSlot,
    marker: changes.marker ?? old.marker,
  };
  const laid = contents.tile === old.tile ? board.laid : recount(mapOf(game), board.laid, old.tile, contents.tile);
  const sites = board.sites.slice();
  sites[hex.index] = contents;
  game.board = { sites, laid };
}

function recount(map: GameMap, laid: readonly number[], lifted: TileId | null, added: TileId | null): number[] {
  const counts = laid.slice();
  const count = (tile: TileId | null, change: number) => {
    const index = tile === null ? -1 : map.tileIndex(tile);
    if (index >= 0) counts[index] = must(counts[index]) + change;
  };
  count(lifted, -1);
  count(added, 1);
  return counts;
}
