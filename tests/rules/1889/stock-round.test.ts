import { expect, test } from 'vitest';
import { ANN, BEN, buy, par, pass, position, sell } from '../../kit/index.ts';

const trading = (more = {}) =>
  position('1889', {
    corporations: { AR: { shares: [4, 2] }, IR: { shares: [2, 4] }, SR: { shares: [1, 4] } },
    ...more,
  });

test('J3.1: a purchase that follows a sale ends the turn', () => {
  expect(trading().play(sell('IR'), buy('SR')).actor).toBe(BEN);
  expect(trading().play(sell('IR'), par('KO', 65)).actor).toBe(BEN);
});

test('J3.1: he may sell after a purchase, and then buys no more', () => {
  const game = trading().play(buy('SR'), sell('IR'));
  expect([game.actor, game.refusal(buy('AR'))]).toEqual([ANN, 'one-purchase']);
});

test('J3.1: nothing is sold in the first round', () => {
  expect(trading({ stockRound: 1 }).refusal(sell('IR'))).toBe('no-sales-in-first-round');
});

test('J3.2: each corporation is sold once in a turn, and again in a later one', () => {
  const game = trading().play(sell('IR'));
  expect([game.refusal(sell('IR')), game.allows(sell('AR'))]).toEqual(['sold-already', true]);
  expect(game.play(pass, pass, pass).allows(sell('IR'))).toBe(true);
});

test('J3.2: one who has sold too little of a holding over 60% may end his turn', () => {
  const game = position('1889', { corporations: { AR: { shares: [8] } } });
  expect(game.refusal(pass)).toBe('must-sell-holding');
  expect(game.play(sell('AR')).allows(pass)).toBe(true);
});

test('J3.3: it floats at 50%, with ten times its par', () => {
  const game = position('1889', { corporations: { AR: { par: 70, shares: [3], floated: false } } }).play(buy('AR'));
  expect(game.corporation('AR').floated).toBe(false);
  expect(game.play(pass, buy('AR')).cash('AR')).toBe(700);
});

test('J3.4: the pars, and one certificate a turn even in the orange zone', () => {
  const game = position('1889', { corporations: { AR: { price: 10, shares: [6], pool: 3 } } });
  expect(game.choices('par')[0].pars.map(({ price }) => price)).toEqual([65, 70, 75, 80, 90, 100]);
  expect(game.play(buy('AR', 'pool')).refusal(buy('AR', 'pool'))).toBe('one-purchase');
});

test('J3.5: players do not trade privates', () => {
  expect(trading({ privates: { SIR: BEN } }).refusal({ type: 'buy-company', company: 'SIR', price: 80 })).toBe(
    'not-now',
  );
});
