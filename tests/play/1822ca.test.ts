import { expect, test } from 'vitest';
import { findTitle } from '../../src/index.ts';
import { neverShown, playChecked, requests } from './playout.ts';

const tables = ['1822CA', '1822CA-ERS', '1822CA-WRS'].flatMap((title) =>
  findTitle(title).seatings.map(({ players }) => ({ title, players })),
);

// Every table comes up in the first 14 games, and with each of the four settings in 56.
const setups = [0, 1, 2, 3].flatMap((lap) =>
  tables.map((table, index) => ({
    ...table,
    followSite: (lap + index) % 2 === 1,
    options: { acquire_minor_after_one_turn: (lap + index) % 4 > 1 },
  })),
);

const TRAINS = { P1: '5P', P2: 'LP', P3: '2P', P4: '2P', P5: 'P', P6: 'P', P26: 'G', P27: 'G' };
const MAIL = ['P22', 'P23', 'P24', 'P25'];

/** The privates whose powers took effect: by a move, or for those that need none, by what they brought. */
function powersUsed({ actions, events }) {
  const ofType = (wanted) => events.filter(({ type }) => type === wanted);
  const ran = new Set([...ofType('ran').flatMap(({ trains }) => trains), ...ofType('attached').map(({ car }) => car)]);
  const payments = (reason) => ofType('payment').filter((payment) => payment.reason === reason);
  const carriers = new Set(payments('mail').map(({ payee }) => payee));
  return [
    ...actions.flatMap(({ power, secondPower }) => [power, secondPower]),
    ...ofType('chose').map(({ power }) => power),
    ...ofType('train-received').flatMap(({ power }) => (ran.has(TRAINS[power]) ? [power] : [])),
    ...payments('credit').flatMap(({ payer, payee }) => (payee === 'bank' ? [] : [payer.company])),
    ...ofType('company-bought').flatMap(({ company, buyer }) =>
      MAIL.includes(company) && carriers.has(buyer) ? [company] : [],
    ),
  ];
}

const featuresOf = (played) => [played.game.ending, ...powersUsed(played), ...played.actions.map(({ type }) => type)];
const seen = new Set();

test.each(requests(setups, tables.length, 300))('$title, seed $seed, $players.length players', (request) => {
  const played = playChecked(request);
  for (const feature of featuresOf(played)) seen.add(feature);
  expect(played.tally.refused).toBeGreaterThan(0);
});

test("between them the games use every private's power", () => {
  const privates = findTitle('1822CA').cards.filter(({ kind }) => kind === 'private');
  expect(
    neverShown(
      privates.map(({ id }) => id),
      seen,
      setups,
      featuresOf,
    ),
  ).toEqual([]);
});

test('between them the games make every move that only 1822CA has, and reach both endings', () => {
  const moves = [
    'repay',
    'attach',
    'convert-train',
    'acquire-minor',
    'pay-for-minor',
    'settle-station',
    'issue',
    'redeem',
  ];
  expect(neverShown([...moves, 'bank', 'market'], seen, setups, featuresOf)).toEqual([]);
});
