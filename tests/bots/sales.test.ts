import { expect, test } from 'vitest';
import { botMove } from '../../src/bots/index.ts';
import { decision, play } from '../../src/index.ts';
import { ANN, position } from '../kit/index.ts';

/** Ann's sales in her turn. */
function salesIn({ state: game }, effort, seed) {
  const sales = [];
  while (decision(game).awaited === ANN) {
    const [action] = botMove({ level: 'master', game, player: ANN, effort, seed }).actions;
    expect(play(game, action)).toBeUndefined();
    sales.push(...game.events.filter(({ type }) => type === 'shares-sold'));
  }
  return sales;
}

/** With six players she may hold 11 certificates. */
const overTheLimit = (par, held) =>
  position('1830', {
    players: 6,
    phase: '5',
    stockRound: 6,
    cash: [100, 100, 100, 100, 100, 100],
    corporations: {
      PRR: { par: 100, shares: [6, 2, 2], trains: ['5'], cash: 100 },
      NYNH: { par: 90, shares: [4, 6], trains: ['5'], cash: 100 },
      'B&O': { par, shares: [held, 0, 6], trains: ['4'], cash: 900 },
      'B&M': { par: 76, shares: [3, 0, 0, 6], trains: ['4'], cash: 900 },
    },
  });

test.each([0, 0.05])('master sells no shares at a price that its own sale has lowered, at effort %d', (effort) => {
  const turns = [71, 82, 100].flatMap((par) => [2, 3, 4].map((held) => salesIn(overTheLimit(par, held), effort, par)));
  expect(turns.flat().filter(({ shares }) => shares > 1).length).toBeGreaterThan(4);
  for (const sales of turns) {
    const firstPrice = (id) => sales.find(({ corporation }) => corporation === id).price;
    expect(sales.filter(({ corporation, price }) => price < firstPrice(corporation))).toEqual([]);
  }
});

test('master does not add to a block that is sold', () => {
  const table = position('1830', {
    phase: '5',
    corporations: { PRR: { shares: [4, 6], trains: [] }, NYC: { shares: [0, 0, 6], trains: ['5'] } },
  });
  const sale = { type: 'sell-shares', by: ANN, corporation: 'PRR', shares: 1 };
  expect(play(table.state, sale)).toBeUndefined();
  expect(salesIn(table, 0, 1)).toEqual([]);
});
