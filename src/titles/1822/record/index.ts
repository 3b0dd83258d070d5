import { registerRooms, type HexId } from '../../../engine/index.ts';
import { carsOn } from '../../../families/1822/record/facts.ts';
import { record1822 } from '../../../families/1822/record/index.ts';
import type { RecordRoom } from '../../../records/room.ts';
import { awaitedPower } from '../../../engine/index.ts';
import { mediumListing, northListing, wholeListing } from '../listing.ts';
import { CHEAPER_HILLS, FREE_HILL } from '../rules/track.ts';
import { withNorthLondon } from './north-london.ts';
import { readersOver } from './read.ts';

const family = record1822(
  new Map([
    ['token', FREE_HILL],
    ['discount', CHEAPER_HILLS],
  ]),
);

const britain: RecordRoom = {
  ...family,
  readers: readersOver(family),
  awaitedPower,
  trainName: (game, owner, train) => train.name + (carsOn(game, owner, train).length > 0 ? '+' : ''),
  // The site has no word for leaving the Pullman unattached: one simply runs.
  movesToWrite: (live) =>
    (family.movesToWrite?.(live) ?? live).filter(({ action }) => action.type !== 'attach' || action.train !== null),
};

/** The site numbers the printed hexes that look alike. */
// prettier-ignore
const COPIES: Record<string, Record<HexId, number>> = {
  [wholeListing.id]: {
    H19: 1, H33: 1, J15: 2, J29: 3, J41: 4, K10: 5, K14: 6, K20: 7, K24: 8, K28: 9, K30: 10, K38: 11, K42: 1,
    L33: 12, M30: 13, M42: 2, P35: 14, P41: 15, Q30: 1,
  },
  [mediumListing.id]: {
    H33: 1, J29: 1, J41: 2, K20: 3, K24: 4, K28: 5, K30: 6, K38: 7, L33: 8, M30: 9, M42: 1, P35: 10, P41: 11,
    Q30: 1,
  },
  [northListing.id]: {
    J15: 1, J29: 2, K10: 3, K14: 4, K20: 5, K24: 6, K28: 7,
  },
};

const roomFor = ({ id, options }: typeof wholeListing): RecordRoom => ({
  ...britain,
  siteTitle: id.replace('-', ''),
  options: options.map((option) => option.id),
  printedTiles: Object.fromEntries(
    Object.entries(COPIES[id] ?? {}).map(([hex, copy]) => [hex, `${hex}-${String(copy)}`]),
  ),
});

registerRooms(wholeListing.id, { record: roomFor(wholeListing) });
registerRooms(mediumListing.id, { record: { ...roomFor(mediumListing), idleOptions: ['sw_peninsula'] } });
registerRooms(northListing.id, { record: withNorthLondon(roomFor(northListing)) });
