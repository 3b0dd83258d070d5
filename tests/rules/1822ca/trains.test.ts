import { describe, expect, test } from 'vitest';
import { trainLimit, trainsLeft } from '../../../src/index.ts';
import { ANN, BEN, buyTrain, convert, costOf, discard, lay, pass, run, turnOf } from './kit.ts';

const shopping = (id, started, phase, spec = {}) => turnOf(id, started, { step: 'trains', phase, ...spec });

describe("B6.4: a minor's first L", () => {
  const firstTurn = (spec = {}) => turnOf('14', { turns: 0, cash: 200 }, { phase: '1', ...spec });

  test('is bought before the track step, and runs at once', () => {
    const game = firstTurn().play(buyTrain('L'), lay('AA25', '621:1'), run('L: AA25/0'));
    expect([game.cash('14'), game.cash(ANN)]).toEqual([155, 715]);
  });

  test('B18.2: costs $50 in a scenario', () => {
    expect(costOf(firstTurn({ title: '1822CA-ERS' }), '14', buyTrain('L'))).toBe(50);
  });

  test('is a new L and nothing else', () => {
    const game = firstTurn({ phase: '2', discarded: ['L'], corporations: { 11: { trains: ['L'] } } });
    const others = [buyTrain('2'), buyTrain('L', { from: 'pool' }), buyTrain('L', { from: '11' })];
    expect(others.map((move) => game.refusal(move))).toEqual(Array(3).fill('first-train-only'));
  });

  test('is not offered once the L-trains are gone, in a later turn or to a major', () => {
    const games = [
      firstTurn({ phase: '2', depot: { L: 0 } }),
      turnOf('14', {}, { phase: '1' }),
      turnOf('GWR', { turns: 0 }, { phase: '2' }),
    ];
    expect(games.map(({ step }) => step)).toEqual(['track', 'track', 'track']);
  });
});

describe('two-sided cards', () => {
  test('B12.2: a 2 costs $120 and starts phase 2, in a set that stays one round long', () => {
    const game = shopping('14', { cash: 200 }, '1').play(buyTrain('2'));
    expect([game.phase, game.cash('14'), game.state.round.of]).toEqual(['2', 80, 1]);
  });

  test.each([
    ['7', 750],
    ['E', 1000],
  ])('B12.2: the first card of the last pile may be a %s, for $%i', (name, price) => {
    const game = shopping('GWR', { cash: 1000 }, '6', { depot: { 6: 0 } });
    expect([costOf(game, 'GWR', buyTrain(name)), game.play(buyTrain(name)).phase]).toEqual([price, '7']);
  });

  test.each([
    ['1822CA', 140],
    ['1822CA-ERS', 150],
  ])('B12.3, B18.2: in %s a minor at its limit converts two L-trains, and has $%i left', (title, left) => {
    const game = shopping('14', { cash: 300, trains: ['L', 'L'] }, '1', { title }).play(convert);
    expect([game.phase, game.cash('14')]).toEqual(['2', 220]);
    expect([game.play(convert).trains('14'), game.cash('14')]).toEqual([['2', '2'], left]);
  });

  test('FB4.6: straight after phase 2 begins in a scenario, the step waits for an L only with $80', () => {
    const roundAfter = (cash) =>
      shopping('14', { cash, trains: ['L', 'L'] }, '1', { title: '1822CA-ERS' }).play(convert).round;
    expect([roundAfter(160), roundAfter(150)]).toEqual(['operating 2.1', 'stock 3']);
  });

  test('B12.3: the president cannot help to convert', () => {
    expect(shopping('14', { cash: 75, trains: ['L'] }, '2').refusal(convert)).toBe('cannot-pay');
  });

  test('B12.11: an L from the open market cannot be converted', () => {
    const game = shopping('14', { cash: 200 }, '2', { discarded: ['L'] }).play(buyTrain('L', { from: 'pool' }));
    expect([game.cash('14'), game.refusal(convert)]).toEqual([140, 'cannot-convert']);
  });
});

describe('trade and limits', () => {
  test('B12.4: trains pass between corporations from phase 3, with consent', () => {
    const offer = buyTrain('2', { from: '14', price: 1 });
    const buyer = (phase) =>
      shopping('GWR', { cash: 200 }, phase, { corporations: { 14: { shares: [0, 2], trains: ['2', 'LP'] } } });
    expect(buyer('2').refusal(offer)).toBe('no-train-trade-yet');
    expect(buyer('3').choices('buy-train').at(-1)).toMatchObject({ name: '2', consent: [BEN], min: 1, max: 200 });
    expect(buyer('3').refusal(buyTrain('LP', { from: '14', price: 1 }))).toBe('train-not-on-sale');
    expect(buyer('3').play(offer).cash('14')).toBe(1);
  });

  test('B12.5: the bank sells no second E', () => {
    const game = shopping('GWR', { cash: 1000, trains: ['E'] }, '7');
    expect([game.refusal(buyTrain('E')), game.allows(buyTrain('7'))]).toEqual(['one-express', true]);
  });

  test('B12.6: the limits, by phase', () => {
    const limits = (id) =>
      [...'1234567']
        .map((phase) => turnOf(id, {}, { phase }))
        .map((game) => trainLimit(game.state, game.corporation(id)));
    expect([limits('14'), limits('GWR')]).toEqual([
      [2, 2, 2, 1, 1, 1, 1],
      [4, 4, 4, 3, 2, 2, 2],
    ]);
  });

  test('B12.7, B12.9: extra trains are outside the limit, and reaching it ends the step', () => {
    const game = shopping('GWR', { cash: 1000, trains: ['4', '2P', 'P', 'G'] }, '5').play(buyTrain('5'));
    expect([game.trains('GWR'), game.step]).toEqual([['4', '2P', 'P', 'G', '5'], 'minor']);
  });

  test('B12.10: a lower limit makes the buyer and others discard at once', () => {
    const spec = { depot: { 4: 0 }, corporations: { GT: { trains: ['3', '3', '4'] } } };
    const game = shopping('GWR', { cash: 500, trains: ['3', '4', '2P'] }, '4', spec).play(buyTrain('5'));
    expect(game.refusal(discard('GWR', '2P'))).toBe('discard-other');
    game.play(discard('GWR', '3'), discard('GT', '4'));
    expect([game.discarded, game.step]).toEqual([['3', '4'], 'shares']);
  });

  test.each([
    ['2', 'L', '3', ['L', '2'], ['2']],
    ['3', '3', '4', ['2', '3'], ['3']],
    ['5', '5', '6', ['3', '4'], ['4']],
    ['6', '6', '7', ['4', '5'], ['5']],
    ['6', '6', 'E', ['4', '5P'], ['5P']],
  ])('B15.1: in phase %s, once each %s is gone, the first %s rusts part of %j', (phase, last, name, trains, left) => {
    const spec = { depot: { [last]: 0 }, corporations: { GT: { trains: [...trains, 'LP'] } } };
    expect(shopping('GWR', { cash: 1000 }, phase, spec).play(buyTrain(name)).trains('GT')).toEqual([...left, 'LP']);
  });
});

describe('B12.12: the duty to own a train', () => {
  test('binds a corporation without a route, and an extra train is no excuse', () => {
    expect(shopping('14', { cash: 500, trains: ['LP'] }, '3').refusal(pass)).toBe('must-buy-train');
  });

  test('lapses once the bank of a scenario has no train left', () => {
    const spec = { title: '1822CA-ERS', depot: { 7: 0 }, corporations: { GT: { trains: ['7'] } } };
    const game = shopping('14', { cash: 10 }, '7', spec);
    expect([trainsLeft(game.state, 5), game.decision.duty]).toEqual([0, undefined]);
    expect(game.play(pass).actor).toBe('GT');
  });
});
