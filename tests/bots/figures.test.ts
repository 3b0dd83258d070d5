import { expect, test } from 'vitest';
import { Accounts } from '../../src/bots/value/accounts.ts';
import { investorFigures, railwayFigures } from '../../src/families/classic/bot/figures.ts';
import { position } from '../kit/index.ts';

const accountsOf = (spec) => new Accounts(position('1830', { phase: '5', ...spec }).state);

test('the classic net is told what a treasury lacks for the terrain on its way', () => {
  const lacking = (cash) => {
    // Montreal's track leads on to the river at B18, and from Burlington to the mountain at C21.
    const accounts = accountsOf({ tiles: { B20: '4:0' }, corporations: { CPR: { cash, trains: ['5'] } } });
    return 100 * railwayFigures(accounts, accounts.railways[0])[4];
  };
  expect([0, 50, 500].map(lacking)).toEqual([80, 30, 0]);
});

test('the classic net is told of the yellow shares that will put a player over the limit', () => {
  const accounts = accountsOf({
    players: 6,
    corporations: { PRR: { shares: [6] }, NYC: { shares: [6] }, 'B&O': { price: 50, shares: [4, 6] } },
  });
  expect(investorFigures(accounts, accounts.investors[0]).slice(1)).toEqual([4 / 6, 3 / 4]);
});
