import { defineMap } from '../../../../engine/board/map.ts';
import type { Components } from '../../../../engine/title/title.ts';
import { wholeListing } from '../../listing.ts';
import { depot1822, market1822, phases1822, specialTrains1822 } from '../../../../families/1822/rules/components.ts';
import { cards } from './cards.ts';
import { majors, minors } from './charters.ts';
import { mapDesign } from './map.ts';
import { tiles } from './tiles.ts';

export const MARKET_TO_450 = `
  5y 10y 15y 20y 25y 30y 35y 40y 45y 50m 60p 70p 80p 90p 100p 110 120 135 150 165 180 200 220 245 270 300 330 360 400 450`;

export const wholeGame: Components = {
  ...wholeListing,
  bank: 12000,
  map: defineMap(mapDesign, tiles),
  market: market1822([`${MARKET_TO_450} 500 550 600 650 700e`]),
  charters: [...minors, ...majors],
  cards,
  depot: depot1822(60, [22, 9, 6, 3, 3, Infinity]),
  specialTrains: [...specialTrains1822, { name: 'G', price: 0, stops: 0, extra: 'grain' }],
  phases: phases1822,
};
