import { defineMap } from '../../../engine/board/map.ts';
import { parseMarket } from '../../../engine/shares/market.ts';
import type { CompanyCard } from '../../../engine/title/components.ts';
import type { Components } from '../../../engine/title/title.ts';
import { card, charter, classicTrains, WHITE } from '../../../families/classic/rules/components.ts';
import { BEGINNER_GAME, listing } from '../listing.ts';
import { mapDesign } from './map.ts';
import { tiles } from './tiles.ts';

const fromPlayers = (fewest: number) =>
  listing.seatings.map(({ players }) => players).filter((count) => count >= fewest);

/** J7.1, J7.3: in the beginner game a private only pays, and is there from so many players on. */
const forBeginners = (printed: CompanyCard, price: number, revenue: number, fewest: number): CompanyCard => ({
  ...printed,
  withOption: {
    option: BEGINNER_GAME,
    card: {
      id: printed.id,
      kind: 'private',
      name: printed.name,
      price,
      revenue,
      onlyWithPlayers: fromPlayers(fewest),
      powerless: true,
    },
  },
});

export const components: Components = {
  ...listing,
  ...classicTrains,
  bank: 7000,
  map: defineMap(mapDesign, tiles),
  market: parseMarket([
    '75  80  90  100p 110 125 140 155 175 200 225 255 285 315 350',
    '70  75  80  90p  100 110 125 140 155 175 200 225 255 285 315',
    '65  70  75  80p  90  100 110 125 140 155 175 200',
    '60  65  70  75p  80  90  100 110 125 140',
    '55  60  65  70p  75  80  90  100',
    '50y 55  60  65p  70  75  80',
    '45y 50y 55  60   65  70',
    '40y 45y 50y 55   60',
    '30o 40y 45y 50y',
    '20o 30o 40y 45y',
    '10o 20o 30o 40y',
  ]),
  charters: [
    charter('AR', 'Awa Railroad', ['#37383a', WHITE], ['K8', 0], [0, 40]),
    charter('IR', 'Iyo Railway', ['#f48221', WHITE], ['E2', 0], [0, 40]),
    charter('SR', 'Sanuki Railway', ['#76a042', WHITE], ['I2', 0], [0, 40]),
    charter('KO', 'Takamatsu & Kotohira Electric Railway', ['#d81e3e', WHITE], ['K4', 0], [0, 40]),
    charter('TR', 'Tosa Electric Railway', ['#00a993', WHITE], ['F9', 0], [0, 40, 40]),
    charter('KU', 'Tosa Kuroshio Railway', ['#0189d1', WHITE], ['C10', 0], [0]),
    charter('UR', 'Uwajima Railway', ['#6f533e', WHITE], ['B7', 0], [0, 40, 40]),
  ],
  cards: [
    forBeginners(card('TR', 'Takamatsu E-Railroad', 20, 5, ['K4']), 20, 5, 5),
    forBeginners(card('MF', 'Mitsubishi Ferry', 30, 5), 40, 15, 6),
    forBeginners(card('ER', 'Ehime Railway', 40, 10, ['C4']), 40, 15, 3),
    forBeginners(card('SMR', 'Sumitomo Mines Railway', 50, 15), 60, 20, 4),
    forBeginners(card('DR', 'Dougo Railway', 60, 15), 60, 20, 2),
    forBeginners({ ...card('SIR', 'South Iyo Railway', 80, 20), onlyWithPlayers: fromPlayers(3) }, 90, 25, 2),
    forBeginners(
      { ...card('UTF', 'Uno-Takamatsu Ferry', 150, 30), onlyWithPlayers: fromPlayers(4) },
      150,
      30,
      Infinity,
    ),
  ],
};
