import { describe, expect, test } from 'vitest';
import { seatingOf } from '../../../src/engine/index.ts';
import { checkSetup, titleOf, trainsLeft } from '../../../src/index.ts';
import { ANN, opening } from './kit.ts';

const pile = (game, letter) => game.state.lots.filter((lot) => lot.startsWith(letter)).join(' ');
const numbers = (game, letter) =>
  pile(game, letter)
    .split(' ')
    .map((lot) => Number(lot.slice(1)))
    .sort((a, b) => a - b);
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

test.each([
  ['1822CA', 2, 1000, 40, 7],
  ['1822CA', 3, 700, 26, 6],
  ['1822CA', 4, 525, 20, 5],
  ['1822CA', 5, 420, 16, 4],
  ['1822CA', 6, 350, 13, 3],
  ['1822CA', 7, 300, 11, 3],
  ['1822CA-ERS', 2, 750, 27, 7],
  ['1822CA-ERS', 3, 500, 17, 6],
  ['1822CA-WRS', 4, 375, 13, 5],
  ['1822CA-WRS', 5, 300, 10, 4],
])('B1.1, B18.1: %s for %i gives $%i, %i certificates and %i tokens', (title, players, cash, limit, tokens) => {
  const game = opening(title, { players });
  expect([game.round, game.actor, game.cash(ANN), game.cash('bank')]).toEqual([
    'stock 1',
    ANN,
    cash,
    12000 - players * cash,
  ]);
  expect(seatingOf(game.state)).toMatchObject({ certificateLimit: limit, biddingTokens: tokens });
});

test('B18.1: a scenario has no room for six', () => {
  const players = ['Ann', 'Ben', 'Cy', 'Di', 'Ed', 'Flo'];
  expect(checkSetup({ title: '1822CA-ERS', players })?.code).toBe('player-count');
});

describe('FB1.2: the shuffle', () => {
  test('of the whole game', () => {
    const game = opening('1822CA', { seed: 1705813307 });
    expect(['M', 'C', 'P'].map((letter) => pile(game, letter))).toEqual([
      'M6 M24 M15 M18 M2 M27 M13 M16 M21 M9 M8 M4 M3 M10 M26 M1 M20 M17 M11 M29 M19 M5 M25 M12 M22 M14 M28 M23 M7 M30',
      'C2 C4 C3 C10 C1 C5 C8 C9 C7 C6',
      'P1 P3 P21 P23 P10 P19 P25 P15 P7 P8 P16 P2 P14 P13 P22 P11 P12 P28 P9 P17 P29 P24 P27 P26 P20 P30 P5 P6 P18 P4',
    ]);
  });

  test('of the west for two, where no minor is moved to the top', () => {
    const game = opening('1822CA-WRS', { players: 2, seed: 1 });
    expect(['M', 'C', 'P'].map((letter) => pile(game, letter))).toEqual([
      'M16 M18 M19 M22 M21 M30 M23 M17 M28 M29 M24 M27 M26 M20 M25',
      'C2 C1 C3 C5 C8 C9',
      'P1 P20 P19 P9 P2 P12 P27 P3 P28 P26 P18 P5 P11 P7 P29',
    ]);
  });

  test('B1.3: the boxes take four minors, three concessions and three privates', () => {
    expect(opening('1822CA', { seed: 1705813307 }).state.boxes.join(' ')).toBe('M6 M24 M15 M18 C2 C4 C3 P1 P3 P21');
  });
});

describe('B18.6: the lots of a scenario', () => {
  test.each([
    ['1822CA-ERS', 2, [1, 2, 3, 9, ...range(12, 17), 23, 24, 28, 29, 30]],
    ['1822CA-ERS', 3, [...range(1, 9), ...range(11, 17), ...range(22, 25), 28, 29, 30]],
    ['1822CA-WRS', 2, [1, 2, 3, 5, 7, 9, 11, 12, 18, 19, 20, ...range(26, 29)]],
    ['1822CA-WRS', 5, [...range(1, 8), 11, 18, 19, 20, 22, 24, ...range(26, 29)]],
  ])('the privates of %s for %i', (title, players, privates) => {
    expect(numbers(opening(title, { players }), 'P')).toEqual(privates);
  });

  test('the east has minors 1 to 19, with M6, C2 and P1 on top', () => {
    const game = opening('1822CA-ERS', { seed: 5 });
    expect([numbers(game, 'M'), numbers(game, 'C')]).toEqual([range(1, 19), [2, 4, 6, 7, 8, 10]]);
    expect([0, 4, 7].map((box) => game.state.boxes[box])).toEqual(['M6', 'C2', 'P1']);
  });
});

test.each([
  ['1822CA', [22, 9, 6, 3, 3, Infinity]],
  ['1822CA-ERS', [14, 6, 4, 2, 3, 20]],
  ['1822CA-WRS', [14, 6, 4, 2, 3, 20]],
])('B12.1, B18.2: the depot of %s', (title, cards) => {
  const { state } = opening(title);
  expect(titleOf(state).depot.map((_, index) => trainsLeft(state, index))).toEqual(cards);
});
