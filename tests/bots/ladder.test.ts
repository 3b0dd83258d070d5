import { expect, test } from 'vitest';
import { playGame, worth } from '../../src/index.ts';

const LONG = process.env.BINARIO_LONG;

/** The results of one bot among three of another, in each seat in turn. */
function match(title, one, others, games, effort) {
  return Array.from({ length: games }, (_, game) => {
    const seats = [0, 1, 2, 3].map((seat) => (seat === game % 4 ? one : others));
    const { game: end } = playGame({ title, players: [...'ABCD'], seed: game + 1 }, seats, { effort });
    const worths = end.players.map(({ id }) => worth(end, id));
    return {
      wins: worths[game % 4] === Math.max(...worths),
      beaten: worths.filter((each) => each < worths[game % 4]).length,
    };
  });
}

const mean = (results, figure) => results.reduce((sum, result) => sum + Number(result[figure]), 0) / results.length;

// A few games can show no more than that a level beats most of its rivals. An equal would beat one and a half.
test.each([
  ['club', 'novice'],
  ['master', 'club'],
])('%s finishes ahead of most of three %ss in a few games of 1830', (one, others) => {
  expect(mean(match('1830', one, others, 4, 0.002), 'beaten')).toBeGreaterThanOrEqual(2);
});

test.runIf(LONG).each([
  ['1830', 'club', 'novice', 0.6],
  ['1830', 'master', 'club', 0.45],
  ['1822CA', 'club', 'novice', 0.6],
  ['1822CA', 'master', 'club', 0.45],
])('in %s, %s wins its share against three %ss', (title, one, others, share) => {
  expect(mean(match(title, one, others, 200, 0.05), 'wins')).toBeGreaterThanOrEqual(share);
});
