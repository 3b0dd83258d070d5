import { describe, expect, test } from 'vitest';
import { certificates } from '../../../src/engine/shares/holdings.ts';
import { apply, corporationOf } from '../../../src/index.ts';
import { effectsOf } from '../../../src/play/foresight/index.ts';
import { ANN, BEN, buy, buyPrivate, buyTrain, midGame, par, pass, payOut, runBest, sell } from './kit.ts';

test('K3.1: he may sell several times, but a purchase ends the turn', () => {
  const game = midGame({ corporations: { PRR: {}, LV: { shares: [1, 5] } } });
  expect(game.play(sell('PRR'), sell('PRR')).actor).toBe(ANN);
  expect(game.play(buy('LV')).actor).toBe(BEN);
  expect(game.play(par('SRR', 70)).actor).not.toBe(BEN);
});

test('K3.2: there are three pars, 60% floats, and even in the yellow zone nobody holds more', () => {
  const game = midGame({ corporations: { PRR: { price: 40 }, LV: { shares: [5], floated: false } } });
  expect(game.choices('par')[0].pars.map(({ price }) => price)).toEqual([70, 80, 95]);
  expect(game.refusal(buy('PRR'))).toBe('holding-limit');
  expect(game.play(buy('LV')).corporation('LV')).toMatchObject({ floated: true, cash: 800, ipo: 4 });
});

test('K3.3: players do not trade privates', () => {
  expect(midGame({ privates: { 'C-P': BEN } }).allows(buyPrivate('C-P', 40))).toBe(false);
});

describe('two players', () => {
  const forTwo = (corporations, more = {}) => midGame({ players: 2, corporations, ...more });

  test('K7.1, K7.2: a president’s certificate is 30% and counts once, but the drawn one is 20%', () => {
    const game = forTwo({}).play(par('PRR', 70), par('C&A', 70));
    expect([game.shares(ANN, 'PRR'), game.cash(ANN), certificates(game.state, ANN)]).toEqual([3, 990, 1]);
    expect([game.shares(BEN, 'C&A'), game.cash(BEN)]).toEqual([2, 1060]);
  });

  test('K7.2: a successor must hold 30%, and the seller may keep one or two of the three shares', () => {
    expect(forTwo({ PRR: { shares: [3, 2] } }).refusal(sell('PRR'))).toBe('no-successor');
    for (const sold of [1, 2, 3]) {
      const game = forTwo({ PRR: { shares: [3, 3] } }).play(sell('PRR', sold));
      expect([game.president('PRR'), game.shares(ANN, 'PRR')]).toEqual([BEN, 3 - sold]);
    }
  });

  test.each([
    [false, [1]],
    [true, [1, 2, 3]],
  ])('K7.2: in an emergency only the site takes a lone 30% for one share (%s)', (followSite, blocks) => {
    const corporations = { 'B&O': { cash: 70, shares: [3, 3] }, PRR: { shares: [3, 3] } };
    const tiles = { G7: '9:1', F8: 'X1:0' };
    const game = forTwo(corporations, { followSite, tiles, cash: [0], operating: 'B&O', step: 'trains' });
    expect(game.choices('sell-shares')).toMatchObject([{ corporation: 'PRR', blocks }]);
    expect(game.play(sell('PRR'), buyTrain('2')).cash(ANN)).toBe(70);
  });

  test('K7.3: on floating the IPO goes to the open market, even past 50%, which then bars sales', () => {
    const game = forTwo({ PRR: { shares: [3, 0], pool: 2, price: 70, floated: false } }).play(buy('PRR'));
    expect(game.corporation('PRR')).toMatchObject({ floated: true, cash: 800, ipo: 0, pool: 6 });
    expect([game.price('PRR'), game.choices('buy-share')[0].price]).toEqual([70, 70]);
    expect(game.play(pass).refusal(sell('PRR'))).toBe('pool-full');
  });

  test('K7.4: the rival’s purchase removes a share, and the president’s does not', () => {
    const game = forTwo({ PRR: { shares: [1, 5], pool: 4 } }).play(buy('PRR', 'pool'));
    expect([game.shares(ANN, 'PRR'), game.corporation('PRR').pool]).toEqual([2, 2]);
    expect(game.play(buy('PRR', 'pool')).corporation('PRR').pool).toBe(1);
  });

  test('K7.4: the last share is removed instead of bought, which is a purchase all the same', () => {
    const poor = forTwo({ PRR: { shares: [1, 6], pool: 1 } }, { cash: [79] });
    expect(poor.refusal(buy('PRR', 'pool'))).toBe('cannot-pay');
    const game = forTwo({ PRR: { shares: [0, 6], pool: 1 } }).play(buy('PRR', 'pool'));
    expect([game.shares(ANN, 'PRR'), game.cash(ANN), game.corporation('PRR').pool]).toEqual([0, 1200, 0]);
    expect([game.actor, game.priority]).toEqual([BEN, BEN]);
  });

  test.each([
    [false, 1],
    [true, 0],
  ])('K7.5: only on the site does a purchase from the IPO remove one (%s)', (followSite, pool) => {
    const game = forTwo({ PRR: { shares: [0, 3], pool: 1, floated: false } }, { followSite }).play(buy('PRR'));
    expect([game.shares(ANN, 'PRR'), game.corporation('PRR').pool]).toEqual([1, pool]);
  });

  test('K7.6: removed shares earn nothing, and do not keep a corporation from being sold out', () => {
    const started = { shares: [0, 6], pool: 4, trains: ['2'] };
    const game = forTwo({ 'B&O': started }, { tiles: { G7: '9:1', F8: 'X1:0' } });
    game.play(buy('B&O', 'pool'), pass, buy('B&O', 'pool')).skipTo('run');
    expect(game.price('B&O')).toBe(85);
    const bank = game.cash('bank');
    game.play(runBest, payOut);
    expect([bank - game.cash('bank'), game.cash('B&O')]).toEqual([48, 0]);
  });

  test.each([
    [2, false],
    [1, true],
  ])('the preview of a purchase from %i in the open market tells of the removal', (pool, instead) => {
    const { state } = forTwo({ PRR: { shares: [0, 6], pool } });
    expect(effectsOf(state, { ...buy('PRR', 'pool'), by: ANN })).toEqual([
      { kind: 'removal', corporation: 'PRR', instead },
    ]);
  });

  test('a correction beside a real board does not bring removed shares back', () => {
    const { state } = forTwo({ PRR: { shares: [0, 6], pool: 4 } }, { options: { physical_board: true } });
    const changes = [{ what: 'holdings', corporation: 'PRR', shares: [1, 6], pool: 2 }];
    expect(corporationOf(apply(state, { type: 'correct', by: ANN, changes }).game, 'PRR')).toMatchObject({
      ipo: 0,
      pool: 2,
    });
  });

  test('none of it holds with three', () => {
    const game = midGame({ corporations: { PRR: { shares: [0, 6], pool: 1 } } }).play(buy('PRR', 'pool'));
    expect(game.shares(ANN, 'PRR')).toBe(1);
  });
});
