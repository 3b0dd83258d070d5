import { defineMap } from '../../../engine/board/map.ts';
import { parseMarket } from '../../../engine/shares/market.ts';
import type { Components } from '../../../engine/title/title.ts';
import { BLACK, card, charter, classicTrains, WHITE } from '../../../families/classic/rules/components.ts';
import { listing } from '../listing.ts';
import { mapDesign } from './map.ts';
import { tiles } from './tiles.ts';

const stations = (count: number) => [0, 40, 100, 100].slice(0, count);

const THIRD_SIX = { option: 'optional_6_train', count: 3 };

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
    charter('PRR', 'Pennsylvania Railroad', ['#32763f', WHITE], ['H12', 0], stations(4)),
    charter('NYC', 'New York Central Railroad', ['#474548', WHITE], ['E19', 0], stations(4)),
    charter('CPR', 'Canadian Pacific Railroad', ['#d1232a', WHITE], ['A19', 0], stations(4)),
    charter('B&O', 'Baltimore & Ohio Railroad', ['#025aaa', WHITE], ['I15', 0], stations(3)),
    charter('C&O', 'Chesapeake & Ohio Railroad', ['#add8e6', BLACK], ['F6', 0], stations(3)),
    charter('ERIE', 'Erie Railroad', ['#fff500', BLACK], ['E11', null], stations(3)),
    charter('NYNH', 'New York, New Haven & Hartford Railroad', ['#d88e39', WHITE], ['G19', 0], stations(2)),
    charter('B&M', 'Boston & Maine Railroad', ['#95c054', WHITE], ['E23', 0], stations(2)),
  ],
  cards: [
    card('SV', 'Schuylkill Valley', 20, 5, ['G15']),
    card('CS', 'Champlain & St.Lawrence', 40, 10, ['B20']),
    card('DH', 'Delaware & Hudson', 70, 15, ['F16']),
    card('MH', 'Mohawk & Hudson', 110, 20, ['D18']),
    card('CA', 'Camden & Amboy', 160, 25, ['H18']),
    { ...card('BO', 'Baltimore & Ohio', 220, 30, ['I13', 'I15']), toCorporations: undefined },
  ],
  ...classicTrains,
  depot: classicTrains.depot.map((pile) =>
    pile.sides[0].name === '6' ? { ...pile, countWithOption: THIRD_SIX } : pile,
  ),
};
