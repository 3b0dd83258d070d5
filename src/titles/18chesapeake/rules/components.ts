import { defineMap } from '../../../engine/board/map.ts';
import { parseMarket } from '../../../engine/shares/market.ts';
import type { Components } from '../../../engine/title/title.ts';
import { BLACK, card, charter, classicTrains, WHITE } from '../../../families/classic/rules/components.ts';
import { listing } from '../listing.ts';
import { mapDesign } from './map.ts';
import { tiles } from './tiles.ts';

export const components: Components = {
  ...listing,
  bank: 8000,
  map: defineMap(mapDesign, tiles),
  market: parseMarket([
    '80  85  90  100 110 125 140 160 180 200 225 250 275 300 325 350 375',
    '75  80  85  90  100 110 125 140 160 180 200 225 250 275 300 325 350',
    '70  75  80  85  95p 105 115 130 145 160 180 200',
    '65  70  75  80p 85  95  105 115 130 145',
    '60  65  70p 75  80  85  95  105',
    '55y 60  65  70  75  80',
    '50y 55y 60  65',
    '40y 45y 50y',
  ]),
  // The draw for CV counts them in this order.
  charters: [
    charter('PRR', 'Pennsylvania Railroad', ['#237333', WHITE], ['F2', 0], [0, 40, 60, 80]),
    charter('PLE', 'Pittsburgh and Lake Erie Railroad', ['#000000', WHITE], ['A3', 0], [0, 40, 60]),
    charter('SRR', 'Strasburg Rail Road', ['#d81e3e', WHITE], ['H4', 0], [0, 40]),
    charter('B&O', 'Baltimore & Ohio Railroad', ['#0189d1', WHITE], ['H6', 0], [0, 40, 60]),
    charter('C&O', 'Chesapeake & Ohio Railroad', ['#a2dced', BLACK], ['G13', 0], [0, 40, 60, 80]),
    charter('LV', 'Lehigh Valley Railroad', ['#fff500', BLACK], ['J2', 0], [0, 40]),
    charter('C&A', 'Camden & Amboy Railroad', ['#f48221', WHITE], ['J6', 0], [0, 40]),
    charter('N&W', 'Norfolk & Western Railway', ['#7b352a', WHITE], ['C13', 0], [0, 40, 60]),
  ],
  cards: [
    card('D&R', 'Delaware and Raritan Canal', 20, 5, ['K3']),
    card('C-P', 'Columbia - Philadelphia Railroad', 40, 10, ['H2', 'I3']),
    card('B&S', 'Baltimore and Susquehanna Railroad', 50, 10, ['F4', 'G5']),
    card('C&OC', 'Chesapeake and Ohio Canal', 80, 15, ['D2']),
    card('B&OR', 'Baltimore & Ohio Railroad', 100, 0),
    { ...card('CV', 'Cornelius Vanderbilt', 200, 30), toCorporations: undefined },
  ],
  depot: [
    { sides: [{ name: '2', price: 80, stops: 2, rustsIn: '4' }], count: 7 },
    { sides: [{ name: '3', price: 180, stops: 3, rustsIn: '6' }], count: 6 },
    { sides: [{ name: '4', price: 300, stops: 4, rustsIn: 'D' }], count: 5 },
    { sides: [{ name: '5', price: 500, stops: 5 }], count: 3 },
    { sides: [{ name: '6', price: 630, stops: 6 }], count: 2 },
    {
      sides: [{ name: 'D', price: 900, stops: Infinity }],
      count: Infinity,
      availableFrom: '6',
      tradeIn: { names: ['4', '5', '6'], discount: 200 },
    },
  ],
  specialTrains: [],
  phases: classicTrains.phases.map((phase) => (phase.name === 'D' ? { ...phase, color: 'gray' } : phase)),
};
