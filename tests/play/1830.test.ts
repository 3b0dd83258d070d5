import { expect, test } from 'vitest';
import { findTitle } from '../../src/index.ts';
import { neverShown, playChecked, requests } from './playout.ts';

const { seatings, options } = findTitle('1830');

// Five player counts against 32 settings: every pairing comes up in 160 games, and every setting in the first 32.
const setups = Array.from({ length: 160 }, (_, index) => ({
  title: '1830',
  players: seatings[index % seatings.length].players,
  followSite: index % 2 === 1,
  options: Object.fromEntries(options.map(({ id, standard }, bit) => [id, standard !== Boolean(index & (2 << bit))])),
}));

const featuresOf = ({ game, actions }) => [
  game.ending,
  ...actions.map(({ type, power, tradeIn }) => power ?? (tradeIn ? 'trade-in' : type)),
];
const seen = new Set();

test.each(requests(setups, 15, 1000))('1830, seed $seed, $players.length players', (request) => {
  const played = playChecked(request);
  for (const feature of featuresOf(played)) seen.add(feature);
  expect(Math.min(...Object.values(played.tally))).toBeGreaterThan(0);
});

test('between them the games use every power and reach both endings', () => {
  const wanted = ['CS', 'DH', 'MH', 'bid', 'trade-in', 'discard-train', 'bank', 'bankruptcy'];
  expect(neverShown(wanted, seen, setups, featuresOf)).toEqual([]);
});
