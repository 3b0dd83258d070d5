import { describe, expect, test } from 'vitest';
import { fixtureOf, standingsOf } from '../../src/bots/arena.ts';
import { playGame, worth } from '../../src/index.ts';

/** The standings after the games that `binario arena` would play. */
function match(lineup, { title, games, effort }) {
  const results = Array.from({ length: games }, (_, index) => {
    const { seed, seats } = fixtureOf(lineup, 1, index);
    const { game } = playGame({ title, players: [...'ABCD'].slice(0, seats.length), seed }, seats, { effort });
    return { seats, scores: game.players.map(({ id }) => worth(game, id)) };
  });
  return standingsOf(lineup, results);
}

// A few games tell most with two players, where nobody else decides who wins.
test.each([
  ['club', 'novice'],
  ['master', 'club'],
])('%s ends richer than %s over a few games of 1830', (...lineup) => {
  const [one, other] = match(lineup, { title: '1830', games: 4, effort: 0.002 });
  expect(one.meanWorth).toBeGreaterThan(other.meanWorth);
});

const percent = (share) => Math.round(100 * share);

describe.runIf(process.env.BINARIO_LONG).each([
  { title: '1830', games: 400, effort: 0.02 },
  { title: '1822CA', games: 200, effort: 0.02 },
  { title: '1889', games: 200, effort: 0.001 },
  { title: '18Chesapeake', games: 200, effort: 0.001 },
  { title: '1822', games: 100, effort: 0.001 },
])('in $title', (table) => {
  const { title, games } = table;
  test.each([
    ['club', 'novice', 0.6],
    ['master', 'club', 0.45],
  ])('%s wins its share against three %ss', (one, others, share) => {
    const [{ wins, interval }] = match([one, others, others, others], table);
    console.log(`${title}, ${one}: ${percent(wins / games)}% (${interval.map(percent).join('–')}) of ${games}`);
    expect(wins / games).toBeGreaterThanOrEqual(share);
  });
});
