import { expect, test } from 'vitest';
import { findCompany } from '../../../../src/engine/index.ts';
import '../../../../src/titles/index.ts';
import {
  ANN,
  BEN,
  bid,
  buy,
  certificatesOfAnn,
  endRound,
  fillHaven,
  ONTARIO,
  pass,
  payOut,
  run,
  sell,
  stockRound,
  turnOf,
  using,
} from '../kit.ts';

const market = (spec = {}) =>
  stockRound({
    phase: '5',
    privates: { P11: ANN },
    corporations: { GWR: { pool: 1 }, GT: { price: 70, shares: [0, 2] } },
    ...spec,
  });
const shelter = (major, from?) => using('P11', buy(major, from));
const haven = (game) => findCompany(game.state, 'P11');

test.each([
  ['ipo', 100],
  ['pool', 0],
])("BP11.3, BP11.4: P11's owner pays for its first share, from the %s, even at 60%", (from, treasury) => {
  const game = market().play(shelter('GWR', from));
  expect([game.cash(ANN), game.cash('GWR'), game.shares(ANN, 'GWR'), game.actor]).toEqual([600, treasury, 6, BEN]);
  expect(haven(game).shares).toEqual(['GWR']);
});

test('BP11.3: the haven alone pays for a later one', () => {
  expect(fillHaven(market(), 69, ['GWR']).refusal(shelter('GT'))).toBe('haven-short');
  const game = fillHaven(market(), 75, ['GWR']).play(shelter('GT'));
  expect([game.cash(ANN), haven(game).cash, game.cash('GT')]).toEqual([700, 5, 70]);
});

test('BP11.2: once in a round, and one share of each major', () => {
  const game = fillHaven(market(), 500, ['GWR']);
  expect(game.refusal(shelter('GWR'))).toBe('haven-holds-it');
  expect(market().play(shelter('GWR'), pass, pass).refusal(shelter('GT'))).toBe('power-used');
});

test("BP11.2: only on its owner's turn, and not after a bid, in debt or after selling that major", () => {
  const games = [market().play(pass), market().play(bid('M6', 100)), market({ debt: [1] }), market().play(sell('GWR'))];
  expect(games.map((game) => game.refusal(shelter('GWR')))).toEqual([
    'power-not-now',
    'bid-this-turn',
    'in-debt',
    'sold-this-round',
  ]);
});

test('BP11.2: the certificate limit does not matter', () => {
  const game = market({ players: 7, privates: { ...certificatesOfAnn(6), P11: ANN } });
  expect([game.refusal(buy('GT')), game.allows(shelter('GT'))]).toEqual(['certificate-limit', true]);
});

test('BP11.5: its share floats a major, and changes no presidency', () => {
  const game = market({ corporations: { GT: { shares: [2, 2], floated: false } }, privates: { P11: BEN } });
  expect(game.play(pass, shelter('GT')).corporation('GT')).toMatchObject({ floated: true, president: ANN });
});

test('BP11.5: its share helps to sell a major out, and cannot be sold', () => {
  const game = market({ corporations: { GT: { shares: [0, 6, 3] } } }).play(shelter('GT'), pass, pass);
  expect([game.refusal(sell('GT')), endRound(game).price('GT')]).toEqual(['shares-not-held', 110]);
});

test('BP11.6: its dividends stay in it, and count for its owner', () => {
  const game = fillHaven(turnOf('GWR', { trains: ['3'] }, { step: 'run', tiles: ONTARIO, privates: { P11: BEN } }), 0, [
    'GWR',
  ]);
  game.play(run('3: AC23/0 AB24/0 AA25/0'), payOut);
  expect([haven(game).cash, game.cash(BEN), game.worth(BEN)]).toEqual([9, 700, 809]);
});

test('BP11.6: its cash is nothing to the order of play', () => {
  expect(endRound(fillHaven(market({ cash: [600] }), 500, ['GWR'])).state.order.at(-1)).toBe(ANN);
});
