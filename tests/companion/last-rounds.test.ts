import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BANK, dividendsOpenTo, findTitle, isPlayer, playOut, worth } from '../../src/engine/index.ts';
import { listTitles } from '../../src/index.ts';
import { SHARED } from '../kit/shared.ts';
import { historyOf, recordedGames, tallyOf } from './kit.ts';

const player = (cash, more = {}) => ({ cash, income: 0, other: 0, ...more });

function play(id, corporations, rest = {}) {
  const title = findTitle(id);
  const cellAt = (price) => title.market.rows.flat().find((cell) => cell?.price === price);
  return playOut(title, {
    ...{ players: [player(500), player(100)], rounds: 3, bank: null, ...rest },
    corporations: corporations.map(({ price, ...each }) => ({
      ...{ cell: cellAt(price), pool: 0, dividend: 'payout', income: 0, ...each },
    })),
  });
}

const totals = ({ scores }) => scores.map(({ total }) => total);
const prices = ({ rounds }, id) => rounds.map((round) => round.prices[id]);
const PRR = { id: 'PRR', price: 100, shares: [6, 3], revenue: 300 };

test('three payouts move the price three steps, and the score shows its parts', () => {
  const result = play('1830', [PRR]);
  expect(prices(result, 'PRR')).toEqual([112, 126, 142]);
  expect(result.scores[1]).toEqual({
    total: 100 + 3 * 90 + 3 * 142,
    stakes: [{ corporation: 'PRR', shares: 3, price: 142, perShare: 90 }],
  });
});

test('with no rounds left it is the score sheet', () => {
  const players = [player(500, { income: 20, other: 110 }), player(100, { other: -45 })];
  expect(totals(play('1830', [PRR], { rounds: 0, players }))).toEqual([1210, 355]);
});

test('a corporation that withholds or earns nothing falls, and one that has not floated stays', () => {
  const others = [
    { ...PRR, id: 'NYC', revenue: 0 },
    { ...PRR, id: 'CPR', dividend: null },
  ];
  const { rounds } = play('1830', [{ ...PRR, dividend: 'withhold' }, ...others], { rounds: 1 });
  expect(rounds[0].prices).toEqual({ PRR: 90, NYC: 90, CPR: 100 });
});

test('the set in which the bank breaks is the last, and market shares draw on it too', () => {
  const until = (cash, pool) => play('1830', [{ ...PRR, pool }], { rounds: 1, bank: { cash, roundsPerSet: 3 } });
  expect(until(269, 0).rounds).toHaveLength(1);
  expect(until(270, 0).rounds.map(({ set, bank }) => [set, bank])).toEqual([
    [0, 0],
    [1, -270],
    [1, -540],
    [1, -810],
  ]);
  expect(until(270, 1).rounds).toHaveLength(1);
});

test('a sold-out corporation rises in a stock round on the way', () => {
  const soldOut = { ...PRR, price: 53, shares: [6, 4] };
  const result = play('1830', [soldOut], { rounds: 0, bank: { cash: 1, roundsPerSet: 2 } });
  expect(prices(result, 'PRR')).toEqual([67, 71]);
});

test('a bank that nothing draws on is reported, and not waited for', () => {
  expect(play('1830', [], { bank: { cash: 10, roundsPerSet: 3 } }).ending).toBe('round-limit');
});

test('1822CA: a double jump, a minor’s half, and the round that the bank’s end adds', () => {
  const corporations = [
    { id: 'CPR', price: 100, shares: [6, 0], revenue: 300 },
    { id: '1', price: 100, shares: [0, findTitle('1822CA').charters.find(({ id }) => id === '1').shares], revenue: 80 },
  ];
  const result = play('1822CA', corporations, { rounds: 1, bank: { cash: 100, roundsPerSet: 2 } });
  expect(prices(result, 'CPR')).toEqual([120, 150]);
  const [stake] = result.scores[1].stakes;
  expect(stake.shares * stake.perShare).toBe(80);
  expect(dividendsOpenTo(findTitle('1822CA'), 'CPR')).toEqual(['payout', 'half', 'withhold']);
  expect(dividendsOpenTo(findTitle('1822CA'), '1')).toEqual([]);
});

test('1822CA: the end of the market ends the game with that round', () => {
  const cells = findTitle('1822CA').market.rows[0];
  const price = cells[cells.findIndex(({ endsGame }) => endsGame) - 1].price;
  const corporations = [{ id: 'CPR', price, shares: [1, 0], revenue: 900 }];
  const result = play('1822CA', corporations, { rounds: 2, bank: { cash: 9000, roundsPerSet: 2 } });
  expect([result.ending, result.rounds.length]).toEqual(['market', 1]);
});

test.each(listTitles().map(({ id }) => id))('%s: every corporation can be played out until the bank breaks', (id) => {
  const { charters, market, phases } = findTitle(id);
  const all = charters.map((each) => ({ id: each.id, price: market.pars[0].price, shares: [1, 1], revenue: 200 }));
  const result = play(id, all, { bank: { cash: 3000, roundsPerSet: phases.at(-1).operatingRounds } });
  expect(result.ending).toBe('bank');
  const parts = result.scores[0].stakes.map(({ shares, price, perShare }) => shares * (price + perShare));
  expect(parts.reduce((sum, part) => sum + part, 500)).toBe(result.scores[0].total);
});

/** Whatever takes a player's money, or changes his holdings or a price, other than a dividend. */
const upsets = (event) =>
  event.type === 'payment'
    ? [event.payer, event.payee].some(isPlayer) && !['dividend', 'income'].includes(event.reason)
    : /^(shares-|share-|company-|minor-|phase-|debt-|bankrupt)/.test(event.type) ||
      (event.type === 'price-moved' && event.direction === 'down');

/** The longest run of last operating rounds in which each corporation earned and did the same each time. */
function quietEnd(history) {
  const earnings = new Map();
  const rounds = [];
  for (const chapter of history.chapters.toReversed()) {
    if (chapter.began.round !== 'operating') break;
    const passages = history.read(chapter);
    const events = passages.flatMap((passage) => passage.events);
    const actions = passages.map(({ moment }) => history.moves[moment - 1].action);
    if (actions.some(({ type, train }) => type === 'issue' || (type === 'dividend' && train))) break;
    const dividends = events.filter(({ type }) => type === 'dividend');
    const changed = ({ corporation, revenue, kept }) => {
      const last = earnings.get(corporation);
      return last && (last.revenue !== revenue || last.kept !== kept);
    };
    if (events.some(upsets) || dividends.some(changed)) break;
    for (const dividend of dividends) earnings.set(dividend.corporation, dividend);
    rounds.unshift(chapter);
  }
  return { earnings, rounds };
}

/** The move that began a round went on into it, so what it caused there is taken back. */
function tallyBefore(history, { moment, offset }, earnings) {
  const game = history.positionAt(moment);
  const tally = tallyOf(game, earnings, { rounds: 0, bank: { cash: game.bank, roundsPerSet: game.round.of } });
  for (const event of history.eventsAt(moment).slice(offset).toReversed()) {
    if (event.type === 'payment' && event.payer === BANK) tally.bank.cash += event.amount;
    if (event.type === 'payment' && isPlayer(event.payee)) tally.players[event.payee].cash -= event.amount;
    if (event.type === 'price-moved') tally.corporations.find(({ id }) => id === event.corporation).cell = event.cell;
  }
  return tally;
}

describe.skipIf(recordedGames().length === 0)('recorded games', () => {
  test('the scores of each follow from the position before its last unchanged rounds', () => {
    const checked = recordedGames().flatMap((file) => {
      const history = historyOf(file);
      const { game: end } = history;
      if (!end.ending) return [];
      const name = relative(SHARED, file);
      const scores = end.players.map(({ id }) => worth(end, id));
      const check = (tally) => expect.soft(totals(playOut(findTitle(end.setup.title), tally)), name).toEqual(scores);
      check(tallyOf(end, new Map(), { rounds: 0, bank: null }));

      const { earnings, rounds } = quietEnd(history);
      const [first] = rounds;
      if (!first || !['bank', 'market'].includes(end.ending)) return 0;
      const tally = tallyBefore(history, first, earnings);
      check({ ...tally, rounds: rounds.length, bank: null });
      // Where the end was still open, the tool has to find it.
      if (!history.positionAt(first.moment).finale)
        check({ ...tally, rounds: tally.bank.roundsPerSet - first.began.number + 1 });
      return rounds.length;
    });
    expect(checked.some((rounds) => rounds > 1)).toBe(true);
  }, 300_000);
});
