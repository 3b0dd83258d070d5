import { describe, expect, test } from 'vitest';
import { marketOrder } from '../../../src/engine/index.ts';
import '../../../src/titles/index.ts';
import { ANN, BEN, buy, buyPrivate, CY, par, pass, position, sell } from '../../kit/index.ts';

const withPrr = (PRR, rest = {}) => position('1830', { corporations: { PRR }, ...rest });

describe('turns', () => {
  test('A3.1: a player may sell, buy once, and sell again', () => {
    const game = position('1830', { corporations: { PRR: {}, NYC: { shares: [1, 5] } } });
    game.play(sell('PRR'), buy('NYC'));
    expect(game.refusal(buy('NYC'))).toBe('one-purchase');
    expect(game.refusal(par('CPR', 67))).toBe('one-purchase');
    expect(game.play(sell('NYC', 2)).shares(ANN, 'NYC')).toBe(0);
  });

  test('A3.2: a player who passed may act again, and the round ends when all pass in succession', () => {
    const game = withPrr({ shares: [3, 2, 1] }).play(pass, buy('PRR'), pass, pass);
    expect(game.allows(buy('PRR'))).toBe(true);
    expect(game.play(pass).round).toBe('stock 2');
    expect(game.play(pass).round).toBe('operating 2.1');
  });

  test('A3.2: a player with no legal move is skipped', () => {
    expect(withPrr({}, { cash: [800, 99, 800] }).play(pass).actor).toBe(CY);
  });

  test.each([
    ['bought', [pass, buy('PRR'), pass], CY],
    ['sold', [sell('PRR'), pass], BEN],
    ['did nothing', [], ANN],
  ])('A3.3: the priority after the last player %s', (_, moves, priority) => {
    const game = withPrr({}).play(...moves);
    expect(game.skipToRound('operating 2.1').priority).toBe(priority);
  });

  test.each([
    [{ par: 90, shares: [6, 4] }, 100],
    [{ par: 90, shares: [6, 3], pool: 1 }, 90],
    [{ par: 90, shares: [6, 3] }, 90],
    [{ price: 112, shares: [6, 4] }, 112],
  ])('C7.5: only a sold-out corporation rises, and not from the top row: %j', (PRR, price) => {
    expect(withPrr(PRR).skipToRound('operating 2.1').price('PRR')).toBe(price);
  });
});

describe('buying', () => {
  test('A3.4: starting a corporation costs twice a par that is printed on the market', () => {
    const game = position('1830');
    expect(game.refusal(par('NYC', 70))).toBe('not-a-par');
    expect(game.refusal(buy('NYC'))).toBe('not-started');
    game.play(par('NYC', 76));
    expect([game.cash(ANN), game.president('NYC'), game.price('NYC')]).toEqual([648, ANN, 76]);
  });

  test.each([
    ['ipo', 100],
    ['pool', 67],
  ])('A3.5: at par 100 and price 67, a share from the %s costs $%i, paid to the bank', (from, cost) => {
    const game = withPrr({ price: 67, shares: [5], pool: 1 }).play(buy('PRR', from));
    expect([game.cash(ANN), game.cash('PRR')]).toEqual([800 - cost, 0]);
  });

  test('A3.6: it floats when 40% is left in the IPO, shares since sold included, with ten times its par', () => {
    const game = withPrr({ par: 82, price: 60, shares: [2], pool: 2, floated: false }).play(buy('PRR'));
    expect(game.corporation('PRR').floated).toBe(false);
    game.play(pass, buy('PRR'));
    expect(game.corporation('PRR')).toMatchObject({ floated: true, cash: 820 });
  });

  test('C6.4: no purchase without the cash, over 60%, or of what he has sold this round', () => {
    expect(withPrr({ shares: [5, 1] }, { cash: [99] }).refusal(buy('PRR'))).toBe('cannot-pay');
    expect(withPrr({ shares: [6] }).refusal(buy('PRR'))).toBe('holding-limit');
    const game = withPrr({}).play(sell('PRR'), pass, pass, pass);
    expect(game.refusal(buy('PRR'))).toBe('sold-this-round');
  });

  test('C6.8: the presidency passes to a larger holding, not to an equal one', () => {
    const game = withPrr({ shares: [2, 3, 1] }).play(buy('PRR'));
    expect(game.president('PRR')).toBe(BEN);
    expect(game.play(pass, pass, pass, buy('PRR')).president('PRR')).toBe(ANN);
  });
});

describe('selling', () => {
  test('A3.11: nothing is sold in the first stock round', () => {
    expect(withPrr({}, { stockRound: 1 }).refusal(sell('PRR'))).toBe('no-sales-in-first-round');
  });

  test('A3.11: a block is paid at one price and then falls a row a share; a second sale gets the lower price', () => {
    const game = withPrr({}, { cash: [0] }).play(sell('PRR', 2));
    expect([game.cash(ANN), game.price('PRR')]).toEqual([200, 82]);
    expect(game.play(sell('PRR')).cash(ANN)).toBe(282);
  });

  test('C6.6: the open market holds at most 50%', () => {
    const game = withPrr({ pool: 4 });
    expect([game.refusal(sell('PRR', 1)), game.refusal(sell('PRR', 2))]).toEqual([undefined, 'pool-full']);
  });

  test.each([
    [1, ANN],
    [2, BEN],
    [3, BEN],
  ])('C6.10, the example: Ann sells %i of her 30%, with Ben and Cy at 20%', (shares, president) => {
    const game = withPrr({ shares: [3, 2, 2] }).play(sell('PRR', shares));
    expect(game.corporation('PRR')).toMatchObject({ president, shares: [3 - shares, 2, 2], pool: shares });
  });

  test('C6.10, the example: with Ben and Cy at 10% she can sell only one', () => {
    const game = withPrr({ shares: [3, 1, 1], pool: 1 });
    expect([game.refusal(sell('PRR', 1)), game.refusal(sell('PRR', 2))]).toEqual([undefined, 'no-successor']);
  });

  test('C6.8: among equals the presidency goes to the first after the outgoing president', () => {
    const game = withPrr({ shares: [2, 3, 2] }).play(pass, sell('PRR', 2));
    expect(game.president('PRR')).toBe(CY);
  });

  test('C7.2, C7.3: a marker at the bottom stays, and keeps its place in the cell', () => {
    const game = position('1830', { corporations: { NYC: { price: [7, 7] }, PRR: { price: [7, 7] } } });
    game.play(sell('NYC', 2));
    expect(marketOrder(game.state).map(({ id, cell }) => `${id} ${cell.price}`)).toEqual(['NYC 68', 'PRR 68']);
  });

  test('C7.4: market order goes by price, then the column further right, the higher row, the earlier arrival', () => {
    const at = (row, column) => ({ price: [row, column] });
    const corporations = { PRR: at(0, 1), NYC: at(6, 6), ERIE: at(5, 6), CPR: at(5, 6), NYNH: at(0, 2) };
    const order = marketOrder(position('1830', { corporations }).state).map(({ id }) => id);
    expect(order).toEqual(['NYNH', 'ERIE', 'CPR', 'NYC', 'PRR']);
  });
});

describe('privates between players', () => {
  const privates = { CS: BEN, BO: BEN, DH: 'PRR' };

  test("A3.13, A3.14: any price from $1, with the seller's consent, as the purchase of the turn", () => {
    const game = withPrr({ shares: [5, 1] }, { privates, revision: 1 });
    expect(game.choices('buy-company')).toMatchObject([{ company: 'CS', min: 1, max: 800, consent: [BEN] }]);
    game.play(buyPrivate('CS', 333));
    expect([game.owner('CS'), game.cash(BEN), game.priority]).toEqual([ANN, 1133, BEN]);
    expect(game.refusal(buy('PRR'))).toBe('one-purchase');
  });

  test("A3.13: not BO on the site, not a corporation's, and not in the first stock round", () => {
    expect(withPrr({}, { privates, followSite: true }).refusal(buyPrivate('BO', 220))).toBe('company-not-for-sale');
    expect(withPrr({}, { privates }).refusal(buyPrivate('DH', 70))).toBe('company-not-for-sale');
    expect(withPrr({}, { privates, stockRound: 1 }).refusal(buyPrivate('CS', 40))).toBe('no-trade-in-first-round');
  });
});
