import { describe, expect, test } from 'vitest';
import { ANN, BEN, buyTrain, by, discard, pass, position } from '../../kit/index.ts';

const prrShops = (PRR = {}, { corporations = {}, ...rest } = {}) =>
  position('1830', {
    operating: 'PRR',
    step: 'trains',
    corporations: { PRR: { cash: 2000, ...PRR }, ...corporations },
    ...rest,
  });

describe('buying', () => {
  test('C9.2: exactly $900 buys two 5-trains, and $899 only one', () => {
    const afterOne = (cash) => prrShops({ cash }, { phase: '4', depot: { 4: 0 } }).play(buyTrain('5'));
    const game = afterOne(900).play(buyTrain('5'));
    expect([game.trains('PRR'), game.cash('PRR'), game.cash(ANN)]).toEqual([['5', '5'], 0, 800]);
    expect(afterOne(899).events('train-bought')).toHaveLength(1);
    expect(afterOne(899).allows(by('PRR', buyTrain('5')))).toBe(false);
  });

  test('C9.1: the depot sells in order, at the printed price', () => {
    const game = prrShops({}, { depot: { 2: 1 } });
    expect(game.refusal(buyTrain('3'))).toBe('train-not-on-sale');
    expect(game.allows(buyTrain('2', { price: 79 }))).toBe(false);
    game.play(buyTrain('2'), buyTrain('3'));
    expect([game.trains('PRR'), game.cash('PRR')]).toEqual([['2', '3'], 1740]);
  });

  test('C9.1: a train in the open market costs its printed price', () => {
    const game = prrShops({}, { phase: '5', discarded: ['3'] }).play(buyTrain('3', { from: 'pool' }));
    expect([game.cash('PRR'), game.discarded]).toEqual([1820, []]);
  });

  test('C9.3: at the limit it cannot buy, even a train that would rust its own', () => {
    const game = prrShops({ trains: ['2', '2', '2', '2'] }, { phase: '3', depot: { 3: 0 }, privates: { SV: ANN } });
    expect([game.step, game.allows(buyTrain('4'))]).toEqual(['privates', false]);
  });

  test("C9.4: another corporation's train goes for $1 up to the treasury, with its president's consent", () => {
    const game = prrShops({ cash: 500 }, { corporations: { NYC: { trains: ['2'], shares: [0, 6] } } });
    expect(game.choices('buy-train')[1]).toMatchObject({ min: 1, max: 500, consent: [BEN] });
    game.play(buyTrain('2', { from: 'NYC', price: 321 }));
    expect([game.cash('NYC'), game.trains('NYC'), game.trains('PRR')]).toEqual([321, [], ['2']]);
  });

  test.each([
    [false, 2],
    [true, 3],
  ])('optional_6_train %s: there are %i 6-trains', (optional_6_train, count) => {
    const corporations = { NYC: { trains: ['6'] } };
    const game = prrShops({}, { phase: '6', options: { optional_6_train }, corporations }).play(buyTrain('6'));
    expect(game.allows(buyTrain('6'))).toBe(count > 2);
  });
});

describe('phases', () => {
  test.each([
    ['3', '4', '2'],
    ['5', '6', '3'],
    ['6', 'D', '4'],
  ])('C9.5: after phase %s the first %s rusts every %s, in the open market too', (phase, train, old) => {
    const rest = { phase, depot: { [phase]: 0 }, discarded: [old], corporations: { NYC: { trains: [old] } } };
    const game = prrShops({ trains: [old] }, rest).play(buyTrain(train));
    expect([game.phase, game.trains('PRR'), game.trains('NYC'), game.discarded]).toEqual([train, [train], [], []]);
  });

  test('A4.7: the first 5-train closes every private, without compensation', () => {
    const game = prrShops({}, { phase: '4', depot: { 4: 0 }, privates: { CA: BEN, CS: 'PRR' } }).play(buyTrain('5'));
    expect([game.owner('CA'), game.owner('CS'), game.cash(BEN)]).toEqual([undefined, undefined, 800]);
  });

  test('C8.2: a phase that starts during a set does not lengthen it', () => {
    const game = prrShops({}, { depot: { 2: 0 } }).play(buyTrain('3'), pass);
    expect(game.round).toBe('stock 3');
  });

  test('C9.6, C9.7: those over the new limit discard, on the site in any order, before the turn goes on', () => {
    const corporations = { NYC: { trains: ['3', '3', '4'], shares: [0, 6] } };
    const game = prrShops({ trains: ['3', '4'] }, { followSite: true, phase: '4', depot: { 4: 0 }, corporations }).play(
      buyTrain('5'),
    );
    expect(game.decision).toMatchObject({ step: 'discard', actor: 'PRR', players: [ANN, BEN] });
    expect(game.play(discard('NYC', '4')).step).toBe('discard');
    game.play(discard('PRR', '3'));
    expect([game.discarded, game.cash('NYC'), game.actor]).toEqual([['4', '3'], 0, 'NYC']);
  });

  test('C9.6: rusted trains are gone before the count is made', () => {
    const game = prrShops({ trains: ['2', '3', '3'] }, { phase: '3', depot: { 3: 0 } }).play(buyTrain('4'));
    expect([game.trains('PRR'), game.events('train-discarded')]).toEqual([['3', '3', '4'], []]);
  });
});

describe('diesels', () => {
  const tradeIn = (name) => buyTrain('D', { tradeIn: name, price: 800 });

  test('A4.8: they are on offer from the first 6-train, and the other 6-trains stay', () => {
    const game = prrShops({}, { phase: '5', depot: { 5: 0 } });
    expect(game.refusal(buyTrain('D'))).toBe('train-not-on-sale');
    expect(game.play(buyTrain('6')).allows(buyTrain('D'))).toBe(true);
    expect(prrShops({}, { phase: '6' }).play(buyTrain('D')).allows(buyTrain('6'))).toBe(true);
  });

  test('A4.8: a trade-in costs $800, is open at the limit and twice a turn, and stocks the open market', () => {
    const game = prrShops({ trains: ['5', '6'] }, { phase: '6' });
    expect(game.refusal(buyTrain('D'))).toBe('train-limit');
    game.play(tradeIn('5'), tradeIn('6'));
    expect([game.trains('PRR'), game.cash('PRR'), game.discarded]).toEqual([['D', 'D'], 400, ['5', '6']]);
  });

  test('A4.8: a 4-train traded for the first diesel rusts at once', () => {
    expect(prrShops({ trains: ['4'] }, { phase: '6' }).play(tradeIn('4')).discarded).toEqual([]);
  });

  test('A4.8: the treasury alone pays, and a diesel cannot be traded in', () => {
    expect(prrShops({ trains: ['5'], cash: 799 }, { phase: '6' }).refusal(tradeIn('5'))).toBe('cannot-pay');
    expect(prrShops({ trains: ['D'] }, { phase: 'D' }).refusal(tradeIn('D'))).toBe('no-trade-in');
  });
});
