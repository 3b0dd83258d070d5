import { describe, expect, test } from 'vitest';
import { botMove, hints, playGame, winChances } from '../../src/bots/index.ts';
import { LEVELS, RIVALS } from '../../src/bots/level.ts';
import { namedBot } from '../../src/bots/levels.ts';
import { advise } from '../../src/i18n/advise.ts';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { wordsFor } from '../../src/i18n/words.ts';
import { apply, decision, findTitle, listTitles, newGame, registerTitle, worth } from '../../src/index.ts';
import { openData } from '../../src/records/index.ts';

const LONG = process.env.BINARIO_LONG;
const effort = 0.01;
const TITLES = listTitles();
const request = (title, count, seed, more = {}) => ({ title, seed, players: [...'ABCDEFG'].slice(0, count), ...more });
const toPhase = (phase) => (game) => game.phase >= phase;

test('a game of all levels ends, its save replays, and its winner is given every chance', () => {
  const { game, save } = playGame(request('1830', 4, 1, { followSite: true }), LEVELS, { effort });
  const worths = game.players.map(({ id }) => worth(game, id));
  expect(openData(JSON.parse(JSON.stringify(save))).game.players).toEqual(game.players);
  expect(winChances(game)).toEqual(worths.map((each) => Number(each === Math.max(...worths))));
  expect(worths[0]).toBe(Math.min(...worths));
});

test('one seed gives one game, and another seed another', () => {
  const logOf = (seed) =>
    playGame(request('1830', 3, seed), ['novice', 'club', 'master'], { effort, until: toPhase(1) }).save.log;
  const first = logOf(5);
  expect(logOf(6)).not.toEqual(first);
  expect(logOf(5)).toEqual(first);
});

test('an illegal move is reported with its player and its refusal', () => {
  const cheat = { move: ({ player }) => ({ type: 'bid', by: player, company: 'CA', price: 1 }) };
  expect(() => playGame(request('1830', 2, 1), [cheat, 'random'])).toThrow('A made an illegal move (too-little)');
});

test('a mistake in calling a bot is named', () => {
  const game = newGame(request('1830', 2, 1));
  const late = { move: async () => undefined };
  expect(() => playGame(request('1830', 2, 1), ['novis', 'club'])).toThrow('There is no level "novis". The levels are');
  expect(() => playGame(request('1830', 2, 1), [late, 'club'])).toThrow('not a promise');
  expect(() => botMove({ level: 'club', game, player: 1 })).toThrow('Player 1 has no move: the game awaits player 0');
});

test.each([
  ['1830', 2],
  ['1822CA-WRS', 2],
])('hints in %s are legal and in order, and have words in both languages', (title, phase) => {
  const reasons = new Set();
  function check(game) {
    const { awaited } = decision(game);
    const found = hints(game, awaited);
    expect(found.length).toBeGreaterThan(0);
    expect(found.map(({ value }) => value)).toEqual(found.map(({ value }) => value).sort((a, b) => b - a));
    expect(hints(game, (awaited + 1) % 3)).toEqual([]);
    expect(winChances(game).reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
    for (const hint of found) {
      expect(apply(game, hint.actions[0], { best: hint.best }).ok).toBe(true);
      reasons.add(hint.reason.code);
      for (const locale of ['en', 'it']) {
        const { move, reason } = advise(wordsFor(game, LANGUAGES[locale]), game, hint);
        expect(`${move} ${reason}`).not.toMatch(/advice\.|NaN|undefined|[{}]/);
      }
    }
    return game.phase >= (LONG ? Infinity : phase);
  }
  playGame(request(title, 3, 2), ['club', 'novice', 'club'], { until: check });
  expect(reasons.size).toBeGreaterThan(12);
});

describe('a title of which the bots know nothing', () => {
  test.each(LONG ? ['1830', '1822CA-ERS'] : ['1830'])('is played to its end, with the rules of %s', (like) => {
    registerTitle({ ...findTitle(like), id: `unknown ${like}` });
    const { game } = playGame(request(`unknown ${like}`, 3, 1), ['novice', 'club', LONG ? 'master' : 'novice'], {
      effort,
    });
    expect(game.phase).toBeGreaterThan(1);
    expect(game.ending).not.toBe('round-limit');
  });
});

describe.runIf(LONG)('whole games', () => {
  const tables = TITLES.flatMap(({ id, seatings }) => seatings.map(({ players }) => [id, players]));

  test.each(tables)('%s for %i ends, with every kind of bot', (title, count) => {
    const names = [...LEVELS, ...RIVALS];
    for (const seed of [1, 2]) {
      const seats = Array.from({ length: count }, (_, seat) =>
        namedBot(names[(seat * 3 + seed + count) % names.length]),
      );
      const { game } = playGame(request(title, count, seed, { followSite: seed === 2 }), seats, { effort });
      expect(game.ending).not.toBe('round-limit');
    }
  });
});
