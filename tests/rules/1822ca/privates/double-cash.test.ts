import { expect, test } from 'vitest';
import { ANN, BEN, bid, choose, CY, endRound, pass, stockRound, turnOf } from '../kit.ts';

const deciding = (cash) => endRound(stockRound({ cash, privates: { P7: BEN } }));

test('BP7.1: the owner of P7 may count his cash double for the order of play', () => {
  expect(deciding([500, 300, 400]).play(choose('double-cash')).state.order).toEqual([BEN, ANN, CY]);
  expect(deciding([500, 300, 400]).play(pass).state.order).toEqual([ANN, CY, BEN]);
});

test('BP7.1: a tie is settled like any other, and no money moves but his income', () => {
  const game = deciding([600, 300, 400]).play(choose('double-cash'));
  expect([game.state.order, game.cash(BEN)]).toEqual([[ANN, BEN, CY], 310]);
});

test('BP7.1: he decides in the round in which he wins it', () => {
  const game = endRound(stockRound({ lots: ['P7'] }).play(bid('P7', 50)));
  expect([game.step, game.actor]).toEqual(['player-order', ANN]);
});

test.each([
  [[300, 500, 400], true],
  [[500, 500, 400], false],
  [[500, 199, 400], true],
  [[500, 200, 400], false],
])('BP7.2: with %j the choice does not matter: %s', (cash, pointless) => {
  expect(deciding(cash).decision.automatic?.type === 'pass').toBe(pointless);
});

test('BP7.3: a major gets an income by phase', () => {
  const income = (phase) =>
    turnOf('GWR', {}, { phase, step: 'shares', privates: { P7: 'GWR' } })
      .play(pass)
      .cash('GWR');
  expect([...'34567'].map(income)).toEqual([20, 20, 40, 40, 60]);
});

test('BP7.3: and nobody then has the choice', () => {
  expect(endRound(stockRound({ phase: '3', corporations: { GWR: {} }, privates: { P7: 'GWR' } })).round).toBe(
    'operating 2.1',
  );
});
