// The valley of tiny-title.js, played by the rules of the 1822 family.
import {
  bringsTrain,
  defineTitle,
  depot1822,
  mailContract,
  market1822,
  phases1822,
  rules1822,
  specialTrains1822,
  taxHaven,
} from 'binario/titles';
import { valley } from './tiny-title.js';

const [upriver, downriver] = valley.charters;

// A minor's lot is called M and its id.
const minor = (id, name, hex) => ({
  ...upriver,
  id,
  kind: 'minor',
  name,
  home: { hex, city: 0 },
  stationCosts: [0],
  shares: 1,
  presidentShares: 1,
});
const minors = [minor('1', 'Market Tramway', 'B6'), minor('2', 'Mouth Tramway', 'B8')];

const majors = [
  { ...upriver, destination: { hex: 'B8' }, exchangeStations: 2 },
  { ...downriver, destination: { hex: 'B2' }, exchangeStations: 2 },
];

const lot = (id, kind, name, rest) => ({ id, kind, name, price: 100, revenue: 0, ...rest });
const forMajors = { price: 0, revenue: 10, toCorporations: { kinds: ['major'], fromPhase: '2', min: 0, max: 0 } };

export const valley1822 = defineTitle(
  {
    id: 'Valley22',
    currency: 'GBP',
    bank: 3000,
    seatings: [2, 3].map((players) => ({ players, cash: 500, certificateLimit: 12, biddingTokens: 4 })),
    options: [],
    shuffled: true,
    map: valley.map,
    market: market1822(['30y 40y 50m 60p 70p 80p 90p 100p 120 150 200 300e']),
    charters: [...minors, ...majors],
    cards: [
      ...minors.map(({ id, name }) => lot(`M${id}`, 'minor', name, { corporation: id })),
      ...majors.map(({ id, name }) => lot(`C${id}`, 'concession', name, { corporation: id, revenue: 10 })),
      lot('P1', 'private', 'Pullman', forMajors),
      lot('P2', 'private', 'Mail Contract', forMajors),
      lot('P3', 'private', 'Tax Haven', { price: 0 }),
    ],
    depot: depot1822(60, [3, 2, 1, 1, 1, Infinity]),
    specialTrains: specialTrains1822,
    phases: phases1822,
  },
  rules1822({ powers: { P1: bringsTrain({ id: 'P-0', name: 'P' }), P2: mailContract, P3: taxHaven('P3') } }),
);
