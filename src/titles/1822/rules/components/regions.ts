import { defineMap } from '../../../../engine/board/map.ts';
import { city, town, type HexDesign } from '../../../../engine/board/notation.ts';
import type { CorporationId, HexId, TileId } from '../../../../engine/game/ids.ts';
import type { Charter } from '../../../../engine/title/components.ts';
import type { Components, Listing } from '../../../../engine/title/title.ts';
import { depot1822 } from '../../../../families/1822/rules/components.ts';
import { lotsIn } from '../../../../families/1822/rules/printing.ts';
import { mediumListing, northListing } from '../../listing.ts';
import { wholeGame } from './index.ts';
import { mapDesign } from './map.ts';
import { regionalMarket } from './market.ts';
import { tiles } from './tiles.ts';

// Each scenario is a band of the map, with gray cities standing for the rest.

interface Region {
  readonly listing: Listing;
  /** The numbers of the band's first and last hexes. */
  readonly rows: readonly [number, number];
  /** Hexes of the band that are left out, and those that differ. */
  readonly without: readonly HexId[];
  readonly hexes: Readonly<Record<HexId, HexDesign>>;
  /** How many copies it has of a tile, where that differs from the other scenario. */
  readonly tiles: Readonly<Record<TileId, number>>;
  readonly corporations: string;
  readonly homes: Readonly<Record<CorporationId, Charter['home']>>;
  readonly privates: Parameters<typeof lotsIn>[2];
  readonly threeTrains: number;
}

// prettier-ignore
const FEWER_TILES: Region['tiles'] = {
  3: 5, 4: 5, 5: 5, 6: 6, 57: 5, 58: 5, 14: 5, 15: 5, 80: 5, 81: 5, 82: 6, 83: 6, 141: 3, 142: 3, 143: 3, 144: 3,
  619: 5, 622: 0, 63: 6, 611: 3, 768: 3, 767: 3, 769: 4, X5: 2,
};

function regionalMap({ rows: [first, last], without, hexes, tiles: own }: Region) {
  const isKept = (id: HexId) =>
    Number(id.slice(1)) >= first && Number(id.slice(1)) <= last && !without.includes(id) && !(id in hexes);
  const open = mapDesign.open.trim().split(/\s+/).filter(isKept).join(' ');
  const kept = Object.entries(mapDesign.hexes).filter(([id]) => isKept(id));
  const supply = tiles.map((tile) => ({ ...tile, count: own[tile.id] ?? FEWER_TILES[tile.id] ?? tile.count }));
  return defineMap(
    { layout: 'flat', open, hexes: { ...Object.fromEntries(kept), ...hexes } },
    supply.filter(({ count }) => count > 0),
  );
}

function scenario(region: Region): Components {
  const charters = wholeGame.charters
    .filter(({ id }) => region.corporations.split(' ').includes(id))
    .map((charter) => ({ ...charter, home: region.homes[charter.id] ?? charter.home }));
  return {
    ...wholeGame,
    ...region.listing,
    map: regionalMap(region),
    market: regionalMarket,
    charters,
    cards: lotsIn(wholeGame.cards, charters, region.privates, 7),
    depot: depot1822(50, [14, region.threeTrains, 4, 2, 3, Infinity]),
  };
}

export const medium = scenario({
  listing: mediumListing,
  rows: [16, 44],
  without: ['A42', 'B39', 'B41', 'B43', 'C38', 'C40', 'C42', 'D37', 'D41', 'D43', 'F17', 'G16', 'I16'],
  // prettier-ignore
  hexes: {
    D35: { name: 'Swansea & Oystermouth', stops: [city(20, [], { at: 'center' }), town(10, [], { at: 1 })], linked: true, losesTown: true, futureLabel: { label: 'S', color: 'green' } },
    D39: { color: 'gray', name: 'Southwest England', stops: [city({ yellow: 20, green: 30, brown: 40, gray: 50 }, [4, 4, 5, 5], { slots: 3, terminal: true, at: 1.5 })] },
    E36: { impassable: [0, 5] },
    E38: { color: 'gray', lines: [[1, 4], [1, 5]], lanes: [1], impassable: [3] },
    E40: { color: 'gray', lines: [[2, 4], [2, 5]], lanes: [2] },
    H17: { color: 'gray', name: 'Glasgow', stops: [city({ yellow: 40, green: 50, brown: 60, gray: 70 }, [0], { slots: 2, terminal: true })] },
    K16: { color: 'gray', name: 'Edinburgh', stops: [city({ yellow: 30, green: 40, brown: 50, gray: 60 }, [0], { slots: 2, terminal: true })] },
  },
  // prettier-ignore
  tiles: { 405: 2, X10: 2 },
  corporations: '7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 24 LNWR GWR LBSCR SECR MR LYR SWR',
  homes: {},
  privates: {
    two: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    more: [1, 2, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18],
  },
  threeTrains: 7,
});

const london = (edge: number, at?: number) =>
  city({ yellow: 40, green: 60, brown: 80, gray: 100 }, [edge], { group: 'London', at });

export const north = scenario({
  listing: northListing,
  rows: [1, 29],
  without: ['E28', 'F29', 'O28', 'P27', 'P29', 'Q28'],
  // prettier-ignore
  hexes: {
    E26: { color: 'gray', name: 'Mid Wales', stops: [city({ yellow: 10, green: 20, brown: 20, gray: 30 }, [4, 4, 5, 5], { slots: 3, terminal: true, at: 1.5 })] },
    F27: { color: 'gray', lines: [[2, 4], [2, 5]], lanes: [2] },
    I30: { color: 'gray', name: 'Birmingham', stops: [city({ yellow: 40, green: 50, brown: 60, gray: 80 }, [2, 3, 4], { slots: 2 })] },
    K30: {},
    M28: { cost: 20, terrain: 'swamp', approach: { edge: 5 } },
    M30: { color: 'gray', name: 'London', stops: [london(2)] },
    N27: {},
    N29: { color: 'gray', name: 'London', stops: [london(2, 1.5), london(3, 4)] },
  },
  // prettier-ignore
  tiles: { X20: 0, 405: 0, X1: 0, X2: 1, X3: 0, X4: 0, X21: 0, X6: 0, X7: 1, X8: 0, X9: 0, X10: 0, X22: 0, X12: 0, X13: 1, X14: 0, X15: 0, X16: 0, X23: 0 },
  corporations: '1 2 3 4 5 6 7 8 9 10 15 16 26 27 28 29 LNWR CR MR LYR NBR NER',
  homes: {
    15: { hex: 'N29', city: 1 },
    16: { hex: 'M30', city: 0 },
    29: { hex: 'E26', city: 0 },
    LNWR: { hex: 'N29', city: 0 },
  },
  privates: {
    two: [1, 2, 3, 4, 6, 7, 8, 9, 11, 12],
    more: [1, 2, 3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 18, 19, 20, 21],
  },
  threeTrains: 6,
});
