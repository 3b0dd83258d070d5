import { defineMap } from '../../../../engine/board/map.ts';
import type { TrainPile } from '../../../../engine/title/components.ts';
import { parseMarket } from '../../../../engine/shares/market.ts';
import type { Components } from '../../../../engine/title/title.ts';
import { wholeListing } from '../../listing.ts';
import { cards } from './cards.ts';
import { majors, minors } from './charters.ts';
import { mapDesign } from './map.ts';
import { tiles } from './tiles.ts';

export const MARKET_TO_450 = `
  5y 10y 15y 20y 25y 30y 35y 40y 45y 50m 60p 70p 80p 90p 100p 110 120 135 150 165 180 200 220 245 270 300 330 360 400 450`;

/** B12.1. The counts are by pile, from the L-trains to the 7-trains. */
export function depotOf(
  localPrice: number,
  [l, three, four, five, six, seven]: readonly [number, number, number, number, number, number],
): TrainPile[] {
  return [
    {
      sides: [
        { name: 'L', price: localPrice, stops: 2, rustsIn: '3' },
        { name: '2', price: 120, stops: 2, rustsIn: '4' },
      ],
      count: l,
    },
    { sides: [{ name: '3', price: 200, stops: 3, rustsIn: '6' }], count: three },
    { sides: [{ name: '4', price: 300, stops: 4, rustsIn: '7' }], count: four },
    { sides: [{ name: '5', price: 500, stops: 5 }], count: five },
    { sides: [{ name: '6', price: 600, stops: 6 }], count: six },
    {
      sides: [
        { name: '7', price: 750, stops: 7 },
        { name: 'E', price: 1000, stops: Infinity },
      ],
      count: seven,
    },
  ];
}

export const wholeGame: Components = {
  ...wholeListing,
  bank: 12000,
  map: defineMap(mapDesign, tiles),
  market: parseMarket([`${MARKET_TO_450} 500 550 600 650 700e`]),
  charters: [...minors, ...majors],
  cards,
  depot: depotOf(60, [22, 9, 6, 3, 3, Infinity]),
  specialTrains: [
    { name: '2P', price: 0, stops: 2, extra: 'permanent' },
    { name: 'LP', price: 0, stops: 2, extra: 'permanent' },
    { name: '5P', price: 500, stops: 5 },
    { name: 'P', price: 0, stops: 0, extra: 'pullman' },
    { name: 'G', price: 0, stops: 0, extra: 'grain' },
  ],
  phases: [
    { name: '1', startedBy: [], trainLimit: { minor: 2, major: 4 }, color: 'yellow', operatingRounds: 1 },
    { name: '2', startedBy: ['2', '3'], trainLimit: { minor: 2, major: 4 }, color: 'yellow', operatingRounds: 2 },
    { name: '3', startedBy: ['3'], trainLimit: { minor: 2, major: 4 }, color: 'green', operatingRounds: 2 },
    { name: '4', startedBy: ['4'], trainLimit: { minor: 1, major: 3 }, color: 'green', operatingRounds: 2 },
    { name: '5', startedBy: ['5'], trainLimit: { minor: 1, major: 2 }, color: 'brown', operatingRounds: 2 },
    { name: '6', startedBy: ['6'], trainLimit: { minor: 1, major: 2 }, color: 'brown', operatingRounds: 2 },
    { name: '7', startedBy: ['7', 'E'], trainLimit: { minor: 1, major: 2 }, color: 'gray', operatingRounds: 2 },
  ],
};
