import { expect, test } from 'vitest';
import { freeCash, play, trainsLeft } from '../../../src/index.ts';
import { actionOf, ANN, auction, BEN, bid, buyPrivate, CY, par, pass } from './kit.ts';

const PRICES = { 'D&R': 20, 'C-P': 40, 'B&S': 50, 'C&OC': 80, 'B&OR': 100, CV: 200 };
const buyAll = Object.entries(PRICES).map(([id, price]) => buyPrivate(id, price));
const allPass = (times = 1) => Array(3 * times).fill(pass);

test('K1.1: the players are paid out of a bank of $8,000', () => {
  expect(auction().cash('bank')).toBe(5600);
});

test.each([
  [1, 'C&A'],
  [2, 'B&O'],
  [3, 'PRR'],
])('K1.2, K2.6: seed %i draws %s in sight of all, and the buyer of CV sets its par', (seed, corporation) => {
  const game = auction({ seed });
  expect(game.events('corporation-drawn')).toMatchObject([{ company: 'CV', corporation }]);
  game.play(...buyAll);
  expect(game.refusal(par('LV', 95))).toBe('par-other');
  game.play(par(corporation, 95));
  expect([game.round, game.shares(CY, corporation), game.cash(CY)]).toEqual(['stock 1', 2, 550]);
});

test('K2.1: a bid is a multiple of $5', () => {
  const game = auction();
  expect(game.refusal(bid('C-P', 46))).toBe('bid-multiple');
  expect(game.allows(bid('C-P', 50))).toBe(true);
});

test('K2.2: a beaten bid frees its money, and still keeps its bidder in the contest', () => {
  const game = auction().play(bid('C-P', 700));
  expect(freeCash(game.state, ANN)).toBe(100);
  game.play(bid('C-P', 705), pass);
  expect(freeCash(game.state, ANN)).toBe(800);
  game.play(bid('CV', 800), buyPrivate('D&R', 20));
  expect([game.actor, game.choices('bid')]).toEqual([ANN, []]);
  expect(game.play(pass).owner('C-P')).toBe(BEN);
});

/** Ann leads on CV with $700, and is beaten on C-P. */
const beaten = (setup) => auction(setup).play(bid('C-P', 100), bid('C-P', 105), pass, bid('CV', 700), pass, pass);

test.each([false, true])(
  'K2.3: no bid exceeds his cash less his other leading bids (as on the site: %s)',
  (followSite) => {
    const game = beaten({ followSite });
    expect(game.refusal(bid('C-P', 110))).toBe('cash-committed');
    expect(game.refusal({ ...bid('C-P', 110), irregular: true })).toBe('imported-only');
  },
);

test('K2.3: an import may exceed that by the beaten bid, and a bid that then cannot be paid lapses', () => {
  const game = beaten({ followSite: true });
  const imported = (price) => play(game.state, actionOf(game.state, { ...bid('C-P', price), irregular: true }), true);
  expect(imported(205)?.code).toBe('cash-committed');
  expect(imported(200)).toBeUndefined();
  game.play(buyPrivate('D&R', 20), pass, buyPrivate('B&S', 50));
  game.play(pass, buyPrivate('C&OC', 80), buyPrivate('B&OR', 100));
  expect(game.events('bid-lapsed')).toMatchObject([{ player: ANN, company: 'CV', price: 700 }]);
  expect([game.cash(ANN), game.state.lots]).toEqual([600, ['CV']]);
});

test('K2.4: when all pass, a train is exported only once D&R is sold, and can start a phase', () => {
  const game = auction().play(...allPass());
  expect(trainsLeft(game.state, 0)).toBe(7);
  game.play(buyPrivate('D&R', 15), ...allPass());
  expect([trainsLeft(game.state, 0), game.cash(ANN)]).toEqual([6, 790]);
  expect(game.play(...allPass(6)).phase).toBe('2');
  expect(game.play(...allPass()).phase).toBe('3');
  game.play(...allPass(20));
  expect([game.phase, trainsLeft(game.state, 2), trainsLeft(game.state, 3)]).toEqual(['4', 0, 3]);
});

test('K2.5: B&OR brings a share of B&O', () => {
  const game = auction().play(...buyAll.slice(0, 5));
  expect([game.shares(BEN, 'B&O'), game.cash(BEN), game.owner('B&OR')]).toEqual([1, 660, BEN]);
});
