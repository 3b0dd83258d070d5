import { expect, test } from 'vitest';
import { apply, checkSetup } from '../../src/index.ts';
import { ANN, BEN, position } from '../kit/index.ts';

// A script need not be typed, and a wrong value must be refused like any other illegal move.

test.each([{}, { irregular: false }])('a new move cannot state its own revenue: %j', (more) => {
  const { state } = position('1830', {
    operating: 'PRR',
    tiles: { H10: '57:1' },
    corporations: { PRR: { trains: ['2'] } },
  }).skipTo('run');
  const routes = [{ train: '2-0', path: [], stated: 5000, ...more }];
  expect(apply(state, { type: 'run', by: 'PRR', routes }).refusal.code).toBe('imported-only');
});

test.each([
  [{ type: 'buy-share', corporation: 'PRR', from: 'par' }, 'no-share-there'],
  [{ type: 'buy-company', company: 'CA', price: 1, withShare: false }, 'imported-only'],
  [{ type: 'sell-shares', corporation: 'PRR', shares: 0.5 }, 'shares-not-held'],
  [{ type: 'fly' }, 'not-now'],
])('%j is refused', (action, code) => {
  const { state } = position('1830', { privates: { CA: BEN }, corporations: { PRR: { shares: [4, 2] } } });
  expect(apply(state, { by: ANN, ...action }).refusal.code).toBe(code);
});

test.each([
  [{ options: { optional_6_train: 'no' } }, 'optional_6_train'],
  [{ followSite: 1 }, 'followSite'],
  [{ revision: 0 }, 'revision'],
])('a set-up that a save could not hold is refused: %j', (wrong, setting) => {
  const refusal = checkSetup({ title: '1830', players: ['Ann', 'Ben'], ...wrong });
  expect(refusal).toMatchObject({ code: 'bad-setting', figures: { setting } });
});
