import {
  city,
  classicRules,
  closeCompany,
  corporatePower,
  defineMap,
  defineTitle,
  layTile,
  offboard,
  parseMarket,
  town,
} from 'binario/titles';

const charter = (id, name, color, hex) => ({
  id,
  kind: 'major',
  name,
  color,
  textColor: '#ffffff',
  home: { hex, city: 0 },
  stationCosts: [0, 40],
  exchangeStations: 0,
  shares: 10,
  presidentShares: 2,
});

const components = {
  id: 'Valley',
  bank: 3000,
  seatings: [2, 3].map((players) => ({ players, cash: 1200 / players, certificateLimit: 12 })),
  options: [],
  shuffled: false,
  map: defineMap(
    {
      layout: 'pointy',
      open: 'A3 A5 A7 C3 C7',
      hexes: {
        B2: { color: 'gray', name: 'Source', stops: [city(20, [3, 4, 5], { slots: 2 })] },
        B4: { name: 'Ford', stops: [town()] },
        B6: { name: 'Market', stops: [city()] },
        B8: { color: 'gray', name: 'Mouth', stops: [city(30, [0, 1, 2, 4], { slots: 2 })] },
        B10: { color: 'red', name: 'Sea', stops: [offboard({ yellow: 30, green: 50 }, [1])] },
        C5: { cost: 120, terrain: 'mountain' },
      },
    },
    [
      { id: '4', color: 'yellow', count: 1, stops: [town(10, [0, 3])] },
      { id: '8', color: 'yellow', count: 6, lines: [[0, 2]] },
      { id: '9', color: 'yellow', count: 6, lines: [[0, 3]] },
      { id: '57', color: 'yellow', count: 1, stops: [city(20, [0, 3])] },
      { id: '14', color: 'green', count: 1, stops: [city(30, [0, 1, 3, 4], { slots: 2 })] },
    ],
  ),
  market: parseMarket(['50 60 70p 80p 90 100 115 130 150', '40 50 60p 70 80 90', '30 40 50']),
  charters: [charter('UP', 'Upriver Railway', '#1763b5', 'B2'), charter('DN', 'Downriver Railway', '#b8430e', 'B8')],
  cards: [
    {
      id: 'TC',
      kind: 'private',
      name: 'Tunnel Company',
      price: 40,
      revenue: 10,
      toCorporations: { kinds: ['major'], fromPhase: '2', min: 1, max: 40 },
    },
  ],
  depot: [
    { sides: [{ name: '2', price: 80, stops: 2, rustsIn: '4' }], count: 3 },
    { sides: [{ name: '4', price: 240, stops: 4 }], count: Infinity },
  ],
  specialTrains: [],
  phases: [
    { name: '2', startedBy: [], trainLimit: { major: 2 }, color: 'yellow', operatingRounds: 1 },
    { name: '4', startedBy: ['4'], trainLimit: { major: 2 }, color: 'green', operatingRounds: 2 },
  ],
};

/** Its corporation may dig the tunnel: a free extra tile on the mountain, which closes the private. */
const tunnel = layTile({
  power: 'TC',
  only: { hex: 'C5', rule: 'V1' },
  extra: true,
  free: true,
  unconnected: true,
  afterwards: (game) => closeCompany(game, 'TC'),
});

export const valley = defineTitle(
  components,
  classicRules({
    powers: { TC: { moves: [corporatePower('TC', (step) => step === 'track', tunnel, 'V1')] } },
    // A payout of the share price or more moves it two steps.
    dividends: { rise: ({ cell }, paid) => (paid >= cell.price ? 2 : 1) },
  }),
);
