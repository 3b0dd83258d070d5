import { describe, expect, test } from 'vitest';
import { ANN, BEN, bid, buy, buyTrain, endRound, par, pass, repay, sell, stockRound, turnOf } from './kit.ts';

/** Minor 8 has $100 and needs a 4-train at $300. */
const short = (cash, corporations = {}, spec = {}) =>
  turnOf('8', { cash: 100 }, { phase: '4', step: 'trains', cash: [cash], corporations, ...spec });
const blocks = (game) =>
  Object.fromEntries(game.choices('sell-shares').map(({ corporation, blocks }) => [corporation, blocks]));
const debt = (game) => game.state.players[ANN].debt;

describe("B12.13: the president's help", () => {
  test('empties the treasury, and he pays the rest', () => {
    const game = short(250).play(buyTrain('4'));
    expect([game.cash('8'), game.cash(ANN), debt(game)]).toEqual([0, 50, 0]);
  });

  test("is only for the bank's cheapest train", () => {
    const game = short(700, { GT: { trains: ['3'] } }, { discarded: ['3'] });
    expect(game.refusal(buyTrain('4'))).toBe('help-only-cheapest');
    expect(game.refusal(buyTrain('3', { from: 'GT', price: 101 }))).toBe('too-much');
    expect(game.play(buyTrain('3', { from: 'pool' })).cash(ANN)).toBe(600);
  });

  test('is only for the cheaper side of a card', () => {
    expect(short(1000, {}, { phase: '7' }).refusal(buyTrain('E'))).toBe('help-only-cheapest');
  });

  test('goes to the new 5 rather than the 5P at the same price', () => {
    const game = short(700, {}, { phase: '5', discarded: ['5P'] });
    expect(game.choices('buy-train').map(({ name }) => name)).toEqual(['5']);
  });
});

describe('B12.14: emergency sales', () => {
  test('are open only while he is short', () => {
    expect(short(200, { GT: {} }).refusal(sell('GT'))).toBe('no-shortfall');
  });

  test('are no larger than needed, and may be smaller while other shares remain', () => {
    expect(blocks(short(50, { GT: {}, GWR: {} }))).toEqual({ GT: [1, 2], GWR: [1, 2] });
  });

  test('take one block of each major, move its price and its place in the round', () => {
    const game = short(50, { GT: {}, GWR: {} }).play(sell('GT'));
    expect([game.price('GT'), game.refusal(sell('GT'))]).toEqual([90, 'sold-already']);
    expect(game.state.round.order).toEqual(['8', 'GWR', 'GT']);
  });

  test('bar a train from another corporation', () => {
    const game = short(100, { GT: { trains: ['3'] } }).play(sell('GT'));
    expect(game.refusal(buyTrain('3', { from: 'GT', price: 1 }))).toBe('no-train-trade-after-sale');
  });

  test('may hand over the presidency of another major', () => {
    expect(
      short(0, { GT: { shares: [3, 2] } })
        .play(sell('GT', 2))
        .president('GT'),
    ).toBe(BEN);
  });

  test('leave him the operating major, and spare it in its first turn', () => {
    const own = (turns) => turnOf('GWR', { shares: [5, 3], turns }, { phase: '5', step: 'trains', cash: [0] });
    expect([own(2).allows(sell('GWR', 2)), own(2).refusal(sell('GWR', 3))]).toEqual([true, 'must-stay-president']);
    expect(own(1).refusal(sell('GWR'))).toBe('not-operated');
  });
});

describe('B12.15: the loan', () => {
  const borrower = (bank?) => turnOf('8', { cash: 5 }, { phase: '7', step: 'trains', cash: [450], bank });

  test('with $5 and $450 for a 7-train, he borrows $295 and owes $443', () => {
    const game = borrower();
    expect(game.choices('buy-train')).toMatchObject([{ name: '7', loan: 295 }]);
    expect([game.play(buyTrain('7')).cash(ANN), game.cash('8'), debt(game)]).toEqual([0, 0, 443]);
  });

  test('comes only after every sale', () => {
    const game = short(0, { GT: { price: 60, shares: [2, 4] } });
    expect(game.refusal(buyTrain('4'))).toBe('sell-before-loan');
    expect(debt(game.play(sell('GT', 2), buyTrain('4')))).toBe(120);
  });

  test('is added to an older debt', () => expect(debt(short(0, {}, { debt: [50] }).play(buyTrain('4')))).toBe(350));

  test.each([
    [295, false],
    [294, true],
  ])('pitfall 8: it leaves a bank of $%i before the price comes in (broken: %s)', (bank, broken) => {
    expect(borrower(bank).play(buyTrain('7')).state).toMatchObject({ bank: bank + 455, bankBroken: broken });
  });
});

describe('debt', () => {
  const debtor = (cash, owed, spec = {}) =>
    stockRound({
      phase: '5',
      cash: [cash],
      debt: [owed],
      bank: 1000,
      corporations: { GT: { shares: [0, 2] } },
      ...spec,
    });

  test('B2.4: bars purchases and bids, until it is cleared', () => {
    const game = debtor(500, 100);
    expect([buy('GT'), par('GWR', 60), bid('M6', 100)].map((move) => game.refusal(move))).toEqual(
      Array(3).fill('in-debt'),
    );
    expect(game.play(repay(100), buy('GT')).cash(ANN)).toBe(300);
  });

  test('B2.18, pitfall 8: is repaid to the bank, in any parts', () => {
    const game = debtor(80, 100);
    expect([game.refusal(repay(81)), game.refusal(repay(0))]).toEqual(['too-much', 'too-little']);
    expect([debt(game.play(repay(1), repay(30))), game.cash('bank'), game.allows(pass)]).toEqual([69, 1031, true]);
  });

  test('B4.7: grows by half, rounded up, and no cash moves', () => {
    const game = endRound(debtor(10, 443));
    expect([debt(game), game.cash(ANN), game.cash('bank')]).toEqual([665, 10, 1000]);
  });

  test('FB4.2: a debtor with no cash and nothing to sell is skipped', () => {
    expect([debtor(0, 100).actor, debtor(0, 0).actor, debtor(0, 100, { corporations: { GT: {} } }).actor]).toEqual([
      BEN,
      ANN,
      ANN,
    ]);
  });
});
