import { describe, expect, test } from 'vitest';
import { playGame, worth } from '../../src/index.ts';

/** The final worths of one bot, who takes each seat in turn, and of the best of the others. */
function match({ title, players, games, effort }, one, others) {
  return Array.from({ length: games }, (_, index) => {
    const names = [...'ABCD'].slice(0, players);
    const seats = names.map((_, seat) => (seat === index % players ? one : others));
    const { game } = playGame({ title, players: names, seed: index + 1 }, seats, { effort });
    const worths = game.players.map(({ id }) => worth(game, id));
    const [own] = worths.splice(index % players, 1);
    return { own, best: Math.max(...worths) };
  });
}

// A few games tell most with two players, where nobody else decides who wins.
test.each([
  ['club', 'novice'],
  ['master', 'club'],
])('%s ends richer than %s over a few games of 1830', (one, other) => {
  const results = match({ title: '1830', players: 2, games: 4, effort: 0.002 }, one, other);
  expect(results.reduce((sum, { own, best }) => sum + own - best, 0)).toBeGreaterThan(0);
});

describe.runIf(process.env.BINARIO_LONG).each([
  { title: '1830', games: 200, effort: 0.02 },
  { title: '1822CA', games: 200, effort: 0.02 },
  { title: '1889', games: 200, effort: 0.001 },
  { title: '18Chesapeake', games: 200, effort: 0.001 },
  { title: '1822', games: 100, effort: 0.001 },
])('in $title', (table) => {
  test.each([
    ['club', 'novice', 0.6],
    ['master', 'club', 0.45],
  ])('%s wins its share against three %ss', (one, others, share) => {
    const results = match({ ...table, players: 4 }, one, others);
    expect(results.filter(({ own, best }) => own > best).length / results.length).toBeGreaterThanOrEqual(share);
  });
});
