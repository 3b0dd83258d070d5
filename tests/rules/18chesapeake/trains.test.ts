import { expect, test } from 'vitest';
import { trainsLeft } from '../../../src/index.ts';
import { ANN, buyTrain, midGame, pass } from './kit.ts';

const exported = (game) => game.events('trains-removed').map(({ train }) => train);

test('K5.1: a 5-train costs $500, and a diesel $900, or $700 with a trade-in', () => {
  const shopping = (phase) =>
    midGame({ phase, corporations: { PRR: { cash: 1000, trains: ['5'] } }, operating: 'PRR', step: 'trains' });
  const spent = (phase, move) => 1000 - shopping(phase).play(move).cash('PRR');
  expect([
    spent('5', buyTrain('5')),
    spent('6', buyTrain('D')),
    spent('6', buyTrain('D', { tradeIn: '5', price: 700 })),
  ]).toEqual([500, 900, 700]);
});

test('K5.2: one train is exported after each set, even if nobody operated, and nobody pays', () => {
  const game = midGame({ phase: '3' });
  const bank = game.cash('bank');
  game.skipToRound('stock 3');
  expect([exported(game), trainsLeft(game.state, 1), game.cash('bank')]).toEqual([['3'], 4, bank]);
});

test('K5.2: no 5-train is exported, and none from the open market', () => {
  const game = midGame({ phase: '4', depot: { 4: 0 }, discarded: ['3'] }).skipToRound('stock 3');
  expect([exported(game), game.discarded]).toEqual([[], ['3']]);
});

test('K5.2: nothing is exported when the game ends with the set', () => {
  const game = midGame({ bank: 0, privates: { CV: ANN } }).skipToRound('over');
  expect([game.state.ending, exported(game)]).toEqual(['bank', []]);
});

test('K5.3: an export starts a phase, and the next set has its length', () => {
  const game = midGame({ depot: { 2: 0 }, corporations: { PRR: {} } }).skipToRound('stock 3');
  expect(game.phase).toBe('3');
  expect(game.skipToRound('operating 3.1').state.round.of).toBe(2);
});

test('K5.3, K5.4: the first 4 rusts the 2-trains, and whoever is over the limit discards before any player’s turn', () => {
  const corporations = { PRR: { trains: ['3', '3', '3', '3'] }, LV: { trains: ['2', '2', '2', '3'], shares: [0, 6] } };
  const game = midGame({ phase: '3', depot: { 3: 0 }, corporations }).skipToRound('stock 3');
  expect([game.phase, game.trains('LV'), game.step, game.actor]).toEqual(['4', ['3'], 'discard', 'PRR']);
  expect(game.allows({ type: 'pass', by: ANN, step: 'stock' })).toBe(false);
  game.play({ type: 'discard-train', train: '3-0' });
  expect([game.round, game.actor, game.discarded]).toEqual(['stock 3', ANN, ['3']]);
  expect(game.play(pass).step).toBe('stock');
});
