import { expect, test } from 'vitest';
import { neverShown, playChecked, requests } from './playout.ts';

// Five player counts against eight settings: every pairing comes up in 40 games.
const setups = Array.from({ length: 40 }, (_, index) => ({
  title: '1889',
  players: 2 + (index % 5),
  followSite: index % 2 === 1,
  options: { beginner_game: Boolean(index & 2), must_run_best_routes: Boolean(index & 4) },
}));

const featuresOf = ({ game, actions }) => [
  game.ending,
  ...actions.map(({ type, power, by }) => power ?? (type === 'lay-tile' && typeof by === 'number' ? 'ER' : type)),
];
const seen = new Set();

test.each(requests(setups, 5, 300))('1889, seed $seed, $players.length players', (request) => {
  const played = playChecked(request);
  for (const feature of featuresOf(played)) seen.add(feature);
  expect(Math.min(...Object.values(played.tally))).toBeGreaterThan(0);
});

test('between them the games of 1889 use every power and reach both endings', () => {
  expect(neverShown(['MF', 'ER', 'DR', 'bid', 'bank', 'bankruptcy'], seen, setups, featuresOf)).toEqual([]);
});
