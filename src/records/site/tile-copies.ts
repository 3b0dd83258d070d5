import { mapOf, contentsAt, tilesLeft, type CityRef, type Game, type HexId, type TileId } from '../../engine/index.ts';
import { problem, unknownId, type Problem } from '../problem.ts';

// F4.2: what the site calls a printed hex with a city, where that is not the hex followed by `-0`.
// prettier-ignore
const PRINTED: Readonly<Record<string, Readonly<Record<HexId, string>>>> = {
  '1830': {
    B10: 'city-2', D10: 'D10-1', E19: 'city-0', F22: 'F22-2', H4: 'city-1', H10: 'city-3', H16: 'city-4', H18: 'H18-1',
    J14: 'J14-1',
  },
  '1822CA': {
    D14: 'D14-1', G11: 'G11-2', G17: 'G17-3', J12: 'J12-4', K11: 'K11-5', K15: 'K15-1', Y15: 'Y15-1', AA25: 'AA25-2',
    AD20: 'AD20-1', AH12: 'AH12-2', AK3: 'AK3-3', AL12: 'AL12-1', AM9: 'AM9-4', AO9: 'AO9-5',
  },
};

/** A scenario's hexes are named as in its whole game. */
const printedTileId = (title: string, hex: HexId): string => PRINTED[title.replace(/-.*/, '')]?.[hex] ?? `${hex}-0`;

/** Splits `57-2` into the name and the number; the number is NaN where there is none. */
export function splitId(id: string): [name: string, number: number] {
  const parts = /^(.*)-(\d+)$/.exec(id);
  return [parts?.[1] ?? '', Number(parts?.[2])];
}

/** F4.1, F4.2: which numbered copy of a tile lies on which hex. */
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
    // FB2.5: each lay of an unlimited tile brings the next copy into being.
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
    return `${this.copyByHex.get(hex) ?? printedTileId(this.game.setup.title, hex)}-${city}`;
  }

  lay(copy: string, tile: TileId, hex: HexId): void {
    this.hexByCopy.delete(this.copyByHex.get(hex) ?? '');
    this.hexByCopy.set(copy, hex);
    this.copyByHex.set(hex, copy);
    this.lays.set(tile, (this.lays.get(tile) ?? 0) + 1);
  }

  city(id: string): CityRef | Problem {
    const [copy, city] = splitId(id);
    const { board, setup } = this.game;
    const hex =
      this.hexByCopy.get(copy) ??
      mapOf(this.game).hexes.find(
        (place) =>
          place.printed.stops.length > 0 &&
          contentsAt(board, place).tile === null &&
          printedTileId(setup.title, place.id) === copy,
      )?.id;
    return hex === undefined || Number.isNaN(city) ? unknownId(id) : { hex, city };
  }
}
