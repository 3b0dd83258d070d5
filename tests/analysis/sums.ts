import { expect } from 'vitest';
import { balancesIn, chronicleOf, entriesIn, flowsOf, storyOf, wholeGame } from '../../src/analysis/index.ts';
import { findCompany } from '../../src/engine/index.ts';
import { titleOf, worth } from '../../src/index.ts';

export const sum = (items, figure = (item) => item) => items.reduce((total, item) => total + figure(item), 0);

function heldBy(game, account) {
  if (account === 'bank') return game.bank;
  if (typeof account === 'number') return game.players[account].cash;
  if (typeof account === 'object') return findCompany(game, account.company)?.cash ?? 0;
  return game.corporations.find(({ id }) => id === account).cash;
}

/** Holds every sum of a game's analysis against the engine's own last position. */
export function checkSums(save, game) {
  const chronicle = chronicleOf(storyOf(save));
  const { rounds, ledger, trains, runs, sources } = chronicle;
  const scores = game.players.map(({ id }) => worth(game, id));
  const paidFor = (reason, keep = () => true) =>
    sum(ledger, (entry) => (entry.reason === reason && keep(entry) ? entry.amount : 0));

  expect(sources.map(({ totals }) => sum(Object.values(totals)))).toEqual(scores);
  expect(rounds.at(-1).worth).toEqual(scores);

  const balances = balancesIn(chronicle, wholeGame(chronicle));
  expect(balances.map(({ closing }) => closing)).toEqual(balances.map(({ account }) => heldBy(game, account)));
  expect(sum(balances, ({ closing }) => closing)).toBe(titleOf(game).bank);

  const closingCash = rounds.map((_, round) => {
    const books = balancesIn(chronicle, { from: round, to: round });
    const flows = flowsOf(entriesIn(chronicle, { from: round, to: round }));
    expect(sum(flows, ({ amount }) => amount)).toBe(sum(books, ({ received }) => received));
    return game.players.map(({ id }) => books.find(({ account }) => account === id)?.closing ?? 0);
  });
  expect(closingCash).toEqual(rounds.map(({ cash }) => cash));

  const revenue = sum(runs, ({ run }) => run.revenue);
  expect(sum(trains, ({ earned }) => earned)).toBe(revenue);
  expect(sum(rounds, (round) => sum(Object.values(round.revenue)))).toBe(revenue);
  expect(sum(trains, ({ cost }) => cost)).toBe(paidFor('train', ({ payee }) => payee === 'bank'));
  expect(sum(rounds, ({ income }) => sum(income))).toBe(
    sum(sources, ({ totals }) => totals.dividends) + paidFor('income', ({ payee }) => typeof payee === 'number'),
  );

  const running = trains.filter(({ fate }) => fate === 'running');
  expect(running.map(({ id, owners }) => `${owners.at(-1).corporation} ${id}`).sort()).toEqual(
    game.corporations.flatMap(({ id, trains: owned }) => owned.map((train) => `${id} ${train.id}`)).sort(),
  );
  return chronicle;
}
