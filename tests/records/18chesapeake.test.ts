import { describe, expect, test } from 'vitest';
import { playGame } from '../../src/bots/index.ts';
import { openData } from '../../src/index.ts';
import { expectWhole } from './round-trip.ts';

const LONG = Boolean(process.env.BINARIO_LONG);
const title = '18Chesapeake';

/** Ann and Ben, with C&A drawn. */
const opened = (...moves) =>
  openData({
    title,
    players: ['Ann', 'Ben'].map((name, seat) => ({ id: seat + 1, name })),
    settings: { seed: 1 },
    actions: moves.map(([entity, type, fields], index) => ({
      id: index + 1,
      entity,
      entity_type: 'player',
      type,
      ...fields,
    })),
  });
const bid = (player, company, price) => [player, 'bid', { company, price }];
const buy = (player, certificate) => [player, 'buy_shares', { shares: [certificate] }];
const pass = (player) => [player, 'pass'];

test('K2.3: a bid that counts a beaten one twice is read and written again, but no larger one', () => {
  const beaten = [bid(1, 'C-P', 100), bid(2, 'C-P', 105), bid(1, 'CV', 1100), pass(2)];
  const game = opened(...beaten, bid(1, 'C-P', 200));
  expect(game.game.bids.at(-1)).toMatchObject({ player: 0, price: 200 });
  expectWhole(game);
  expect(opened(...beaten, bid(1, 'C-P', 205)).ok).toBe(false);
});

describe('K8.7: with C&A_5 to C&A_8 in the open market', () => {
  const prices = Object.entries({ 'D&R': 20, 'C-P': 40, 'B&S': 50, 'C&OC': 80, 'B&OR': 100, CV: 200 });
  const floated = [
    ...prices.map(([company, price], turn) => bid(1 + (turn % 2), company, price)),
    [2, 'par', { corporation: 'C&A', share_price: '70,4,2' }],
    ...[1, 2, 3, 4].flatMap((number) => [pass(1), buy(2, `C&A_${number}`)]),
  ];

  test.each([
    ['C&A_5', 1, 2],
    ['C&A_7', 1, 2],
    ['C&A_8', 0, 3],
  ])('the rival who names %s gets %i', (certificate, shares, pool) => {
    const game = opened(...floated, buy(1, certificate));
    expect(game.game.corporations.find(({ id }) => id === 'C&A')).toMatchObject({ shares: [shares, 6], pool });
    expectWhole(game);
  });

  test('a removed share cannot be bought', () => {
    expect(opened(...floated, buy(1, 'C&A_5'), pass(2), buy(1, 'C&A_8')).problem.code).toBe('certificate-not-on-sale');
  });
});

test.each(Array.from({ length: LONG ? 50 : 2 }, (_, seed) => seed))('bots’ game %i comes back the same', (seed) => {
  const players = [...'ABCDEF'].slice(0, 2 + (seed % 5));
  const seats = players.map((_, seat) => ((seed + seat) % 2 === 0 ? 'random' : 'novice'));
  // With more than two, a game needs none of the site's accidents.
  expectWhole(playGame({ title, players, seed, followSite: players.length === 2 }, seats));
});
