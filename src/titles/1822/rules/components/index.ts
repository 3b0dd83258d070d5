import { defineMap } from '../../../../engine/board/map.ts';
import type { Components } from '../../../../engine/title/title.ts';
import { depot1822, phases1822, specialTrains1822 } from '../../../../families/1822/rules/components.ts';
import { wholeListing } from '../../listing.ts';
import { cards } from './cards.ts';
import { majors, minors } from './charters.ts';
import { mapDesign } from './map.ts';
import { wholeMarket } from './market.ts';
import { tiles } from './tiles.ts';

export const PULLMAN = 'P+';

export const wholeGame: Components = {
  ...wholeListing,
  bank: 12000,
  map: defineMap(mapDesign, tiles),
  market: wholeMarket,
  charters: [...minors, ...majors],
  cards,
  depot: depot1822(60, [22, 9, 6, 3, 3, Infinity]),
  specialTrains: specialTrains1822.map((kind) => (kind.extra === 'pullman' ? { ...kind, name: PULLMAN } : kind)),
  phases: phases1822,
};
