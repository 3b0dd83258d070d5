import { expect, test } from 'vitest';
import { ANN, BEN, buy, CY, endGame, pass, position, sell, using } from '../../kit/index.ts';

/** PRR earns $30 a turn, of which the bank pays Ann $18. */
const earning = (rest) =>
  position('1830', { phase: '3', tiles: { H10: '57:1' }, corporations: { PRR: { trains: ['2'] } }, ...rest });

const lastRound = (game) => {
  const { stockRound, number } = game.skipToRound('over').events('round-began').at(-1);
  return `${stockRound}.${number}`;
};

test('A8.2: a bank that breaks in an operating round ends the game with that set, and goes on paying', () => {
  const game = earning({ operating: 'PRR', bank: 17 });
  expect([lastRound(game), game.state.ending, game.cash('bank')]).toEqual(['2.2', 'bank', 17 - 36]);
});

test('A8.2: one that breaks on the last move of a set ends it there', () => {
  expect(lastRound(earning({ operating: 'PRR', bank: 35 }))).toBe('2.2');
});

test('C10.2: a bank with exactly nothing is not broken', () => {
  expect(lastRound(earning({ operating: 'PRR', bank: 36 }))).toBe('3.2');
});

test('A8.2: one that breaks in a stock round brings the whole next set, even if money flows back', () => {
  const game = earning({ bank: 99 }).play(sell('PRR'), pass, buy('PRR'));
  expect(game.cash('bank')).toBe(99);
  expect([lastRound(game), game.cash('bank') > 0]).toEqual(['2.2', true]);
});

test("A8.2: the privates' income belongs to the operating round that it opens", () => {
  expect(lastRound(earning({ bank: 4, privates: { SV: BEN } }))).toBe('2.2');
});

test("A8.1: the players may stop at any time, with everybody's consent, and then nothing more is accepted", () => {
  const game = earning({});
  expect(game.choices('end-game')).toMatchObject([{ consent: [BEN, CY] }]);
  game.play(endGame);
  expect([game.state.ending, game.decision, game.refusal(pass)]).toEqual(['agreement', undefined, 'game-over']);
});

test('C10.3: a game still going after stock round 100 ends there', () => {
  const game = earning({ stockRound: 100 });
  expect([game.skipToRound('over').state.ending, game.events('turn-began')]).toEqual(['round-limit', []]);
});

test("A8.3: the score is cash, shares at their price and open privates; a corporation's assets count for nobody", () => {
  const game = position('1830', {
    cash: [11, 22, 33],
    privates: { CA: ANN, MH: CY, DH: 'PRR' },
    corporations: {
      PRR: { price: 142, shares: [5, 1], cash: 900, trains: ['2'] },
      CPR: { par: 67, shares: [0, 2], floated: false },
    },
  });
  game.play(using('MH', buy('NYC')), endGame);
  expect(game.events('game-ended')[0].scores).toEqual([11 + 5 * 142 + 160, 22 + 142 + 2 * 67, 33]);
});
