import { coordinates, defineMap } from '../../../../engine/board/map.ts';
import { city, type HexDesign, type Stop } from '../../../../engine/board/notation.ts';
import type { Charter } from '../../../../engine/title/components.ts';
import type { HexId } from '../../../../engine/game/ids.ts';
import type { Components, Listing } from '../../../../engine/title/title.ts';
import { depot1822, market1822 } from '../../../../families/1822/rules/components.ts';
import { lotsIn } from '../../../../families/1822/rules/printing.ts';
import { easternListing, westernListing } from '../../listing.ts';
import { MARKET_TO_450, wholeGame } from './index.ts';
import { mapDesign } from './map.ts';
import { tiles } from './tiles.ts';

// B18: each regional scenario is one side of the map, with two gray cities standing for the other.

interface Region {
  readonly listing: Listing;
  readonly side: 'east' | 'west';
  /** Hexes of that side that are left out, and those that differ. */
  readonly without: readonly HexId[];
  readonly hexes: Readonly<Record<HexId, HexDesign>>;
  readonly minors: readonly [first: number, last: number];
  readonly majors: readonly string[];
  readonly charters: Readonly<Record<string, Partial<Charter>>>;
  /** The privates' numbers, with two players and with more. */
  readonly privates: { readonly two: readonly number[]; readonly more: readonly number[] };
}

/** The map is cut at column T, which each region draws for itself. */
const DIVIDE = coordinates('T12', 'flat').x;

function regionalMap({ side, without, hexes }: Region) {
  const isKept = (id: HexId) => {
    const { x } = coordinates(id, 'flat');
    return (side === 'east' ? x > DIVIDE : x < DIVIDE) && !without.includes(id);
  };
  const open = mapDesign.open.trim().split(/\s+/).filter(isKept).join(' ');
  const kept = Object.entries(mapDesign.hexes).filter(([id]) => isKept(id));
  return defineMap({ layout: 'flat', open, hexes: { ...Object.fromEntries(kept), ...hexes } }, tiles);
}

function scenario(region: Region): Components {
  const [first, last] = region.minors;
  const charters = wholeGame.charters
    .filter(({ id, kind }) =>
      kind === 'minor' ? Number(id) >= first && Number(id) <= last : region.majors.includes(id),
    )
    .map((charter) => ({ ...charter, ...region.charters[charter.id] }));
  return {
    ...wholeGame,
    ...region.listing,
    map: regionalMap(region),
    market: market1822([`${MARKET_TO_450} 500e 550e 600e`]),
    charters,
    cards: lotsIn(wholeGame.cards, charters, region.privates, 5),
    depot: depot1822(50, [14, 6, 4, 2, 3, 20]),
  };
}

const grayCity = (name: string, exits: number[], details: Partial<Stop>): HexDesign => ({
  color: 'gray',
  name,
  stops: [city({ yellow: 30, green: 40, brown: 50, gray: 60 }, exits, details)],
});

const homeAt = (hex: HexId): Partial<Charter> => ({ home: { hex, city: 0 } });

export const eastern = scenario({
  listing: easternListing,
  side: 'east',
  without: ['U23', 'V24', 'W25', 'X26', 'Y27'],
  hexes: {
    T12: grayCity('Vancouver', [4, 5], { slots: 2, terminal: true }),
    T14: grayCity('Winnipeg', [4, 5], { slots: 3 }),
    Y29: grayCity('Detroit', [4, 4], { slots: 2 }),
  },
  minors: [1, 19],
  majors: ['CPR', 'GT', 'GWR', 'ICR', 'NTR', 'QMOO'],
  charters: {
    CPR: { destination: { hex: 'T12', placedWithHome: true } },
    NTR: { destination: { hex: 'T14', edge: 5 } },
  },
  privates: {
    two: [1, 2, 3, 9, 12, 13, 14, 15, 16, 17, 23, 24, 28, 29, 30],
    more: [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 22, 23, 24, 25, 28, 29, 30],
  },
});

export const western = scenario({
  listing: westernListing,
  side: 'west',
  without: ['Q19', 'R20', 'S21'],
  hexes: {
    P18: {
      color: 'gray',
      name: 'Duluth',
      stops: [city({ yellow: 20, green: 30, brown: 40, gray: 40 }, [2, 3, 4], { slots: 3 })],
    },
    T12: grayCity('Moncton', [1, 2], { slots: 2, terminal: true }),
    T14: grayCity('Montréal', [1, 2], { slots: 3 }),
  },
  minors: [16, 30],
  majors: ['CNoR', 'CPR', 'GNWR', 'GTP', 'NTR', 'PGE'],
  charters: {
    16: homeAt('C17'),
    17: homeAt('K15'),
    18: homeAt('R16'),
    19: homeAt('T12'),
    CPR: homeAt('T14'),
    NTR: homeAt('T12'),
    // B18.9: minor 18 reserves Thunder Bay's one slot, so GNWR has only a claim.
    GNWR: { home: { hex: 'R16', city: null } },
  },
  privates: {
    two: [1, 2, 3, 5, 7, 9, 11, 12, 18, 19, 20, 26, 27, 28, 29],
    more: [1, 2, 3, 4, 5, 6, 7, 8, 11, 18, 19, 20, 22, 24, 26, 27, 28, 29],
  },
});
