import { expect, test } from 'vitest';
import { freeCash, priorityOf } from '../../../src/index.ts';
import { ANN, BEN, bid, buy, buyPrivate, by, CY, opening, par, pass, using } from '../../kit/index.ts';

const allPass = [pass, pass, pass];
const PRICES = { SV: 20, CS: 40, DH: 70, MH: 110, CA: 160, BO: 220 };
const buyInTurn = (...ids) => ids.map((id) => buyPrivate(id, PRICES[id]));

test.each([
  [2, 1200],
  [3, 800],
  [4, 600],
  [5, 480],
  [6, 400],
])('A1.1: %i players start with $%i each, out of the bank', (players, cash) => {
  const game = opening('1830', { players });
  expect(game.state.players.map((player) => player.cash)).toEqual(Array(players).fill(cash));
  expect(game.cash('bank')).toBe(9600);
});

test('A2.2: only the player on turn acts', () => {
  expect(opening('1830').refusal(by(BEN, bid('CS', 45)))).toBe('not-your-turn');
});

test('A2.4: the first private costs exactly its price and takes no bids; no other can be bought', () => {
  const game = opening('1830');
  expect(game.allows(buyPrivate('SV', 25))).toBe(false);
  expect(game.refusal(bid('SV', 25))).toBe('first-takes-no-bids');
  expect(game.refusal(buyPrivate('CS', 40))).toBe('only-first-is-bought');
  game.play(buyPrivate('SV', 20));
  expect([game.owner('SV'), game.cash(ANN), game.actor]).toEqual([ANN, 780, BEN]);
});

test('A2.5: a bid is at least $5 above the price or the highest bid, and need not be a multiple of 5', () => {
  const game = opening('1830');
  expect(game.allows(bid('CS', 44))).toBe(false);
  game.play(bid('CS', 47));
  expect([51, 52].map((price) => game.allows(bid('CS', price)))).toEqual([false, true]);
});

test('A2.3: a bid that has been beaten still commits its money, except towards a raise', () => {
  const game = opening('1830').play(bid('BO', 700), bid('BO', 705), pass);
  expect([game.cash(ANN), freeCash(game.state, ANN)]).toEqual([800, 100]);
  expect(game.refusal(bid('MH', 115))).toBe('cash-committed');
  expect([800, 801].map((price) => game.allows(bid('BO', price)))).toEqual([true, false]);
});

test('A2.6 to A2.8, the example: a contest, a sole bid, and the turn goes on after the buyer', () => {
  const game = opening('1830').play(bid('CS', 45), bid('CS', 50), bid('DH', 75), buyPrivate('SV', 20));
  expect(game.actor).toBe(ANN);
  game.play(pass);
  expect(['CS', 'DH', 'MH'].map((id) => game.owner(id))).toEqual([BEN, CY, undefined]);
  expect([ANN, BEN, CY].map((player) => game.cash(player))).toEqual([780, 750, 725]);
  expect(game.actor).toBe(BEN);
});

test('A2.7: on the site, in a contest the lowest bidder acts, on that private only, and a pass is final', () => {
  const game = opening('1830', { followSite: true }).play(
    bid('CS', 45),
    bid('CS', 50),
    bid('CS', 55),
    buyPrivate('SV', 20),
  );
  expect(game.refusal(bid('DH', 75))).toBe('contest-only');
  expect(game.play(bid('CS', 60)).actor).toBe(BEN);
  expect(game.play(pass).actor).toBe(CY);
  expect(game.play(bid('CS', 65)).actor).toBe(ANN);
  expect(game.play(pass).owner('CS')).toBe(CY);
});

test('A2.9: when all pass SV falls by $5, and at $0 the next player takes it as his turn', () => {
  const game = opening('1830').play(...allPass);
  expect(game.choices('buy-company')).toMatchObject([{ company: 'SV', min: 15, max: 15 }]);
  game.play(...allPass, ...allPass, ...allPass);
  expect([game.owner('SV'), game.cash(ANN), game.actor]).toEqual([ANN, 800, BEN]);
});

test('A2.10: once SV is sold, a round of passes pays the privates and lowers no price', () => {
  const game = opening('1830').play(buyPrivate('SV', 20), ...allPass);
  expect(game.cash(ANN)).toBe(785);
  expect(game.choices('buy-company')).toMatchObject([{ company: 'CS', min: 40 }]);
});

test('A2.11: a bid breaks a run of passes', () => {
  const game = opening('1830').play(pass, pass, bid('CS', 45), pass, pass);
  expect(game.choices('buy-company')).toMatchObject([{ min: 20 }]);
});

test('A2.12: CA brings a share of PRR, which has no par yet', () => {
  const game = opening('1830').play(...buyInTurn('SV', 'CS', 'DH', 'MH', 'CA'));
  expect(game.corporation('PRR')).toMatchObject({ shares: [0, 1, 0], ipo: 9, president: null, par: null });
});

test("A2.13: BO's buyer must choose B&O's par, and gets the presidency free", () => {
  const game = opening('1830').play(...buyInTurn(...Object.keys(PRICES)));
  expect(game.refusal(pass)).toBe('not-now');
  expect(game.refusal(par('PRR', 100))).toBe('par-other');
  game.play(par('B&O', 90));
  expect(game.corporation('B&O')).toMatchObject({ president: CY, shares: [0, 0, 2], par: 90, floated: false });
  expect([game.cash(CY), game.round]).toEqual([800 - 70 - 220, 'stock 1']);
});

test('pitfall 1, A2.14: the priority follows the last outright purchase, not a bid or its winner', () => {
  const game = opening('1830').play(...buyInTurn('SV', 'CS', 'DH'), pass, bid('CA', 165), bid('BO', 225));
  game.play(buyPrivate('MH', 110), par('B&O', 100));
  expect([game.owner('MH'), game.owner('BO')]).toEqual([ANN, CY]);
  expect([game.priority, game.actor]).toEqual([BEN, BEN]);
});

test('A2.15, A8.3: a private counts at its printed price, whatever was paid', () => {
  const game = opening('1830').play(bid('CS', 100), buyPrivate('SV', 20));
  expect(game.worth(ANN)).toBe(800 - 100 + 40);
});

test('A5.8: MH cannot be exchanged during the auction', () => {
  const game = opening('1830').play(...buyInTurn('SV', 'CS', 'DH', 'MH'));
  expect(game.refusal(using('MH', buy('NYC')))).toBe('power-not-now');
});

test('A2.14: during the auction, the priority shown is with the player after the last to buy', () => {
  const game = opening('1830').play(bid('CA', 165));
  expect(priorityOf(game.state)).toBe(ANN);
  expect(priorityOf(game.play(buyPrivate('SV', 20), bid('CA', 170)).state)).toBe(CY);
});
