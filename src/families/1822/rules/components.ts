import { parseMarket, type Market } from '../../../engine/shares/market.ts';
import type { Phase, TrainKind, TrainPile } from '../../../engine/title/components.ts';

/** The counts are by pile, from the L-trains to the 7-trains. */
export function depot1822(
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

/** As `parseMarket`, where `m` marks a par for minors alone. */
export const market1822 = (rows: readonly string[]): Market => parseMarket(rows, { m: 'minor' });

/** The trains that privates bring. */
export const specialTrains1822: readonly TrainKind[] = [
  { name: '2P', price: 0, stops: 2, extra: 'permanent' },
  { name: 'LP', price: 0, stops: 2, extra: 'permanent' },
  { name: '5P', price: 500, stops: 5 },
  { name: 'P', price: 0, stops: 0, extra: 'pullman' },
];

export const phases1822: readonly Phase[] = [
  { name: '1', startedBy: [], trainLimit: { minor: 2, major: 4 }, color: 'yellow', operatingRounds: 1 },
  { name: '2', startedBy: ['2', '3'], trainLimit: { minor: 2, major: 4 }, color: 'yellow', operatingRounds: 2 },
  { name: '3', startedBy: ['3'], trainLimit: { minor: 2, major: 4 }, color: 'green', operatingRounds: 2 },
  { name: '4', startedBy: ['4'], trainLimit: { minor: 1, major: 3 }, color: 'green', operatingRounds: 2 },
  { name: '5', startedBy: ['5'], trainLimit: { minor: 1, major: 2 }, color: 'brown', operatingRounds: 2 },
  { name: '6', startedBy: ['6'], trainLimit: { minor: 1, major: 2 }, color: 'brown', operatingRounds: 2 },
  { name: '7', startedBy: ['7', 'E'], trainLimit: { minor: 1, major: 2 }, color: 'gray', operatingRounds: 2 },
];
