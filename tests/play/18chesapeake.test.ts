import { expect, test } from 'vitest';
import { neverShown, playChecked, requests } from './playout.ts';

// Five player counts against four settings.
const setups = Array.from({ length: 20 }, (_, index) => ({
  title: '18Chesapeake',
  players: 2 + (index % 5),
  followSite: index % 2 === 1,
  options: { must_run_best_routes: index % 4 > 1 },
}));

const featuresOf = ({ game, actions, events }) => [
  game.ending,
  ...actions.map(({ type, power }) => power ?? type),
  ...events.map(({ type }) => type),
];
const seen = new Set();

test.each(requests(setups, 6, 300))('18Chesapeake, seed $seed, $players.length players', (request) => {
  const played = playChecked(request);
  for (const feature of featuresOf(played)) seen.add(feature);
  expect(Math.min(...Object.values(played.tally))).toBeGreaterThan(0);
});

test('between them the games use every power and reach both endings', () => {
  const wanted = ['C-P', 'B&S', 'C&OC', 'trains-removed', 'ipo-released', 'share-removed', 'bank', 'bankruptcy'];
  expect(neverShown(wanted, seen, setups, featuresOf)).toEqual([]);
});
