import { describe, expect, test } from 'vitest';
import { ANN, bankrupt, BEN, buyTrain, pass, position, sell } from '../../kit/index.ts';

/** PRR has a route, no train and $100; a 4-train costs $300; Ann is president and has $50. */
const forced = ({ corporations = {}, ...rest } = {}, PRR = {}) =>
  position('1830', {
    phase: '4',
    operating: 'PRR',
    step: 'trains',
    tiles: { H10: '57:1' },
    cash: [50],
    corporations: { PRR: { cash: 100, shares: [2, 2, 2], ...PRR }, ...corporations },
    ...rest,
  });

describe('the forced purchase', () => {
  test('A7.1: with a route and no train it must buy one', () => {
    expect(forced().refusal(pass)).toBe('must-buy-train');
    expect(forced().decision.duty).toEqual({ kind: 'buy-train', price: 300, shortfall: 150 });
  });

  test('A7.1: without a route it need not, and the president may not help', () => {
    const game = forced({ tiles: {}, cash: [800], corporations: { NYC: { trains: ['3'] } } });
    expect([game.allows(pass), game.refusal(buyTrain('4')), game.refusal(sell('NYC'))]).toEqual([
      true,
      'cannot-pay',
      'no-emergency',
    ]);
  });

  test('C9.9: the treasury is emptied and the president pays exactly the rest', () => {
    const game = forced({ cash: [800] }).play(buyTrain('4'));
    expect([game.cash('PRR'), game.cash(ANN)]).toEqual([0, 600]);
  });

  test("C9.9: he helps only with the bank's cheapest train", () => {
    const game = forced({ cash: [800], discarded: ['3'] });
    expect([game.refusal(buyTrain('4')), game.allows(buyTrain('3', { from: 'pool' }))]).toEqual([
      'help-only-cheapest',
      true,
    ]);
  });

  test("A7.3: towards another corporation's train he helps up to its printed price", () => {
    const game = forced({ cash: [800], corporations: { NYC: { trains: ['3'] } } });
    expect([1, 180, 181].map((price) => game.allows(buyTrain('3', { from: 'NYC', price })))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('A7.4: with a train the duty is over, and so is his help', () => {
    const game = forced({ cash: [800], corporations: { NYC: { trains: ['3'] } } });
    game.play(buyTrain('3', { from: 'NYC', price: 1 }));
    expect(game.step).not.toBe('trains');
    expect(game.cash(ANN)).toBe(800);
  });
});

describe('emergency sales', () => {
  const example = () => forced({ corporations: { NYC: { price: [1, 3], shares: [4, 5], trains: ['3', '4'] } } });

  test('A7.6, the example: $150 short, he may sell one, two or three shares at $70, but not four', () => {
    expect(example().choices('sell-shares')).toMatchObject([{ corporation: 'NYC', blocks: [1, 2, 3], price: 70 }]);
    expect(example().refusal(sell('NYC', 4))).toBe('sale-too-large');
    expect(example().refusal(buyTrain('4'))).toBe('president-short');
  });

  test('A7.8, the example: after selling three he may buy from the bank, which leaves him $60', () => {
    const game = example().play(sell('NYC', 3));
    expect([game.cash(ANN), game.refusal(sell('NYC'))]).toEqual([260, 'no-shortfall']);
    expect(game.play(buyTrain('4')).cash(ANN)).toBe(60);
  });

  test("A7.8, the example: or another corporation's 4-train for $291 to $300, but not its 3-train", () => {
    const game = example().play(sell('NYC', 3));
    const fromNyc = game.choices('buy-train').filter(({ seller }) => seller.corporation === 'NYC');
    expect(fromNyc).toMatchObject([{ name: '4', min: 291, max: 300 }]);
    expect(game.refusal(buyTrain('3', { from: 'NYC', price: 180 }))).toBe('no-legal-price');
  });

  test('A7.7: he keeps the presidency of the corporation that needs the train, but may lose another', () => {
    const game = forced({ corporations: { NYC: { shares: [3, 3] } } }, { shares: [4, 3] });
    expect([game.allows(sell('PRR', 1)), game.refusal(sell('PRR', 2))]).toEqual([true, 'must-stay-president']);
    expect(game.play(sell('NYC')).president('NYC')).toBe(BEN);
  });

  test('C8.5: those that have not yet operated are sorted again', () => {
    const game = forced({ corporations: { NYC: {}, CPR: { par: 90 } } }).play(sell('NYC', 2), buyTrain('4'));
    expect(game.actor).toBe('CPR');
  });

  test('C9.10: such a sale does not bar a purchase in the next stock round', () => {
    const game = forced({ operatingRound: 2, cash: [190], corporations: { NYC: {} } });
    game.play(sell('NYC'), buyTrain('4')).skipToRound('stock 3');
    expect(game.choices('buy-share')).toContainEqual(expect.objectContaining({ corporation: 'NYC', from: 'pool' }));
  });
});

describe('bankruptcy', () => {
  const owning = (price) => forced({ corporations: { NYC: { price, shares: [2, 6] } }, privates: { SV: ANN } });

  test('A7.9: not while his shares could cover the shortfall', () => {
    expect(owning(76).refusal(bankrupt)).toBe('not-bankrupt');
  });

  test('A7.10: selling in small blocks can make him unable to pay', () => {
    expect(owning(82).play(sell('NYC')).allows(bankrupt)).toBe(false);
    expect(owning(76).play(sell('NYC')).allows(bankrupt)).toBe(true);
  });

  test('A7.11: he sells what he can and loses his cash; the game ends, and he scores what he kept', () => {
    const game = owning(71).play(bankrupt);
    expect([game.state.ending, game.cash(ANN), game.cash('PRR')]).toEqual(['bankruptcy', 0, 100]);
    expect(game.corporation('NYC')).toMatchObject({ pool: 2, cell: { price: 60 } });
    expect(game.worth(ANN)).toBe(2 * 100 + 20);
  });

  test("A7.9: another corporation's train does not save him", () => {
    expect(forced({ corporations: { NYC: { shares: [0, 6], trains: ['3'] } } }).allows(bankrupt)).toBe(true);
  });
});

describe('emergency_sales_ignore_pool_limit', () => {
  const fullMarket = (on, rest = {}) =>
    forced({
      options: { emergency_sales_ignore_pool_limit: on },
      corporations: { NYC: { shares: [5], pool: 5 } },
      ...rest,
    });

  test('off: a full open market means bankruptcy', () => {
    expect([fullMarket(false).refusal(sell('NYC', 2)), fullMarket(false).allows(bankrupt)]).toEqual([
      'pool-full',
      true,
    ]);
  });

  test('on: he must sell into it instead', () => {
    const game = fullMarket(true);
    expect(game.refusal(bankrupt)).toBe('not-bankrupt');
    expect(game.play(sell('NYC', 2)).corporation('NYC').pool).toBe(7);
  });

  test("on: the president's certificate still never rests there", () => {
    const game = fullMarket(true, { phase: '6' }).play(bankrupt);
    expect(game.corporation('NYC')).toMatchObject({ pool: 8, shares: [2, 0, 0], president: ANN });
  });

  test('on: the limit still holds in a stock round', () => {
    expect(fullMarket(true, { operating: undefined }).refusal(sell('NYC'))).toBe('pool-full');
  });
});
