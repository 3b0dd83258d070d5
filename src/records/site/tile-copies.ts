import { mapOf, contentsAt, tilesLeft, type CityRef, type Game, type HexId, type TileId } from '../../engine/index.ts';
import { problem, unknownId, type Problem } from '../problem.ts';
import { recordRoomOf } from '../room.ts';

const printedTileId = (game: Game, hex: HexId): string => recordRoomOf(game).printedTiles?.[hex] ?? `${hex}-0`;

/** Splits `57-2` into the name and the number; the number is NaN where there is none. */
export function splitId(id: string): [name: string, number: number] {
  const parts = /^(.*)-(\d+)$/.exec(id);
  return [parts?.[1] ?? '', Number(parts?.[2])];
}

/** Which numbered copy of a tile lies on which hex. */
export class TileCopies {
  private readonly hexByCopy = new Map<string, HexId>();
  private readonly copyByHex = new Map<HexId, string>();
  private readonly lays = new Map<TileId, number>();
  private readonly game: Game;

  constructor(draft: Game) {
    this.game = draft;
  }

  /** The design of a copy that may be laid. Where the design is unknown or used up, the engine says so. */
  read(copy: string): { tile: TileId } | Problem {
    const [tile, number] = splitId(copy);
    if (Number.isNaN(number)) return unknownId(copy);
    const map = mapOf(this.game);
    const design = map.findTile(tile);
    if (!design || tilesLeft(map, this.game.board, tile) <= 0) return { tile };
    // Each lay of an unlimited tile brings the next copy into being.
    const copies = design.count === Infinity ? (this.lays.get(tile) ?? 0) + 1 : design.count;
    return number < copies && !this.hexByCopy.has(copy) ? { tile } : problem('tile-copy', { copy });
  }

  /** The lowest copy that is off the board. */
  freeCopy(tile: TileId): string {
    let number = 0;
    while (this.hexByCopy.has(`${tile}-${number}`)) number++;
    return `${tile}-${number}`;
  }

  cityId(hex: HexId, city: number): string {
    return `${this.copyByHex.get(hex) ?? printedTileId(this.game, hex)}-${city}`;
  }

  lay(copy: string, tile: TileId, hex: HexId): void {
    this.hexByCopy.delete(this.copyByHex.get(hex) ?? '');
    this.hexByCopy.set(copy, hex);
    this.copyByHex.set(hex, copy);
    this.lays.set(tile, (this.lays.get(tile) ?? 0) + 1);
  }

  city(id: string): CityRef | Problem {
    const [copy, city] = splitId(id);
    const { board } = this.game;
    const hex =
      this.hexByCopy.get(copy) ??
      mapOf(this.game).hexes.find(
        (place) =>
          place.printed.stops.length > 0 &&
          contentsAt(board, place).tile === null &&
          printedTileId(this.game, place.id) === copy,
      )?.id;
    return hex === undefined || Number.isNaN(city) ? unknownId(id) : { hex, city };
  }
}
