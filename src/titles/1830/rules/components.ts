import { defineMap } from '../../../engine/board/map.ts';
import type { Charter, CompanyCard } from '../../../engine/title/components.ts';
import { parseMarket } from '../../../engine/shares/market.ts';
import type { Components } from '../../../engine/title/title.ts';
import { listing } from '../listing.ts';
import { mapDesign } from './map.ts';
import { tiles } from './tiles.ts';

const charter = (
  id: string,
  name: string,
  [color, textColor]: [string, string],
  [hex, city]: [string, number | null],
  stations: number,
): Charter => ({
  id,
  kind: 'major',
  name,
  color,
  textColor,
  home: { hex, city },
  stationCosts: [0, 40, 100, 100].slice(0, stations),
  exchangeStations: 0,
  shares: 10,
  presidentShares: 2,
});

/** A4.9, A4.10: from phase 3, for half to twice its price. */
const card = (id: string, name: string, price: number, revenue: number, blocks: string[]): CompanyCard => ({
  id,
  kind: 'private',
  name,
  price,
  revenue,
  blocks,
  toCorporations: { kinds: ['major'], fromPhase: '3', min: price / 2, max: price * 2 },
});

const [WHITE, BLACK] = ['#ffffff', '#000000'];

export const components: Components = {
  ...listing,
  bank: 12000,
  map: defineMap(mapDesign, tiles),
  market: parseMarket([
    '60y 67  71  76  82  90  100p 112 126 142 160 180 200 225 250 275 300 325 350',
    '53y 60y 66  70  76  82  90p  100 112 126 142 160 180 200 220 240 260 280 300',
    '46y 55y 60y 65  70  76  82p  90  100 111 125 140 155 170 185 200',
    '39o 48y 54y 60y 66  71  76p  82  90  100 110 120 130',
    '32o 41o 48y 55y 62  67  71p  76  82  90  100',
    '25b 34o 42o 50y 58y 65  67p  71  75  80',
    '18b 27b 36o 45o 54y 63  67   69  70',
    '10b 20b 30b 40o 50y 60y 67   68',
    '-   10b 20b 30b 40o 50y 60y',
    '-   -   10b 20b 30b 40o 50y',
    '-   -   -   10b 20b 30b 40o',
  ]),
  charters: [
    charter('PRR', 'Pennsylvania Railroad', ['#32763f', WHITE], ['H12', 0], 4),
    charter('NYC', 'New York Central Railroad', ['#474548', WHITE], ['E19', 0], 4),
    charter('CPR', 'Canadian Pacific Railroad', ['#d1232a', WHITE], ['A19', 0], 4),
    charter('B&O', 'Baltimore & Ohio Railroad', ['#025aaa', WHITE], ['I15', 0], 3),
    charter('C&O', 'Chesapeake & Ohio Railroad', ['#add8e6', BLACK], ['F6', 0], 3),
    charter('ERIE', 'Erie Railroad', ['#fff500', BLACK], ['E11', null], 3),
    charter('NYNH', 'New York, New Haven & Hartford Railroad', ['#d88e39', WHITE], ['G19', 0], 2),
    charter('B&M', 'Boston & Maine Railroad', ['#95c054', WHITE], ['E23', 0], 2),
  ],
  cards: [
    card('SV', 'Schuylkill Valley', 20, 5, ['G15']),
    card('CS', 'Champlain & St.Lawrence', 40, 10, ['B20']),
    card('DH', 'Delaware & Hudson', 70, 15, ['F16']),
    card('MH', 'Mohawk & Hudson', 110, 20, ['D18']),
    card('CA', 'Camden & Amboy', 160, 25, ['H18']),
    { ...card('BO', 'Baltimore & Ohio', 220, 30, ['I13', 'I15']), toCorporations: undefined },
  ],
  depot: [
    { sides: [{ name: '2', price: 80, stops: 2, rustsIn: '4' }], count: 6 },
    { sides: [{ name: '3', price: 180, stops: 3, rustsIn: '6' }], count: 5 },
    { sides: [{ name: '4', price: 300, stops: 4, rustsIn: 'D' }], count: 4 },
    { sides: [{ name: '5', price: 450, stops: 5 }], count: 3 },
    {
      sides: [{ name: '6', price: 630, stops: 6 }],
      count: 2,
      countWithOption: { option: 'optional_6_train', count: 3 },
    },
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
