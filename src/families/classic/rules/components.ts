import type { Charter, CompanyCard } from '../../../engine/title/components.ts';
import type { Components } from '../../../engine/title/title.ts';

export const charter = (
  id: string,
  name: string,
  [color, textColor]: [string, string],
  [hex, city]: [string, number | null],
  stationCosts: readonly number[],
): Charter => ({
  id,
  kind: 'major',
  name,
  color,
  textColor,
  home: { hex, city },
  stationCosts,
  exchangeStations: 0,
  shares: 10,
  presidentShares: 2,
});

/** A4.9, A4.10: from phase 3, for half to twice its price. */
export const card = (id: string, name: string, price: number, revenue: number, blocks?: string[]): CompanyCard => ({
  id,
  kind: 'private',
  name,
  price,
  revenue,
  blocks,
  toCorporations: { kinds: ['major'], fromPhase: '3', min: price / 2, max: price * 2 },
});

export const [WHITE, BLACK] = ['#ffffff', '#000000'];

/** From the 2-train to the diesel. */
export const classicTrains: Pick<Components, 'depot' | 'specialTrains' | 'phases'> = {
  depot: [
    { sides: [{ name: '2', price: 80, stops: 2, rustsIn: '4' }], count: 6 },
    { sides: [{ name: '3', price: 180, stops: 3, rustsIn: '6' }], count: 5 },
    { sides: [{ name: '4', price: 300, stops: 4, rustsIn: 'D' }], count: 4 },
    { sides: [{ name: '5', price: 450, stops: 5 }], count: 3 },
    { sides: [{ name: '6', price: 630, stops: 6 }], count: 2 },
    {
      sides: [{ name: 'D', price: 1100, stops: Infinity }],
      count: Infinity,
      availableFrom: '6',
      tradeIn: { names: ['4', '5', '6'], discount: 300 },
    },
  ],
  specialTrains: [],
  phases: [
    { name: '2', startedBy: [], trainLimit: { major: 4 }, color: 'yellow', operatingRounds: 1 },
    { name: '3', startedBy: ['3'], trainLimit: { major: 4 }, color: 'green', operatingRounds: 2 },
    { name: '4', startedBy: ['4'], trainLimit: { major: 3 }, color: 'green', operatingRounds: 2 },
    { name: '5', startedBy: ['5'], trainLimit: { major: 2 }, color: 'brown', operatingRounds: 3 },
    { name: '6', startedBy: ['6'], trainLimit: { major: 2 }, color: 'brown', operatingRounds: 3 },
    { name: 'D', startedBy: ['D'], trainLimit: { major: 2 }, color: 'brown', operatingRounds: 3 },
  ],
};
