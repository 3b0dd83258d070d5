import { describe, expect, test } from 'vitest';
import { ANN, BEN, bid, endGame, endRound, fillHaven, pass, run, sell, stockRound, turnOf } from './kit.ts';

/** Why the game ends, and after which operating round. */
function finish(game) {
  const { ending, stockRound, round } = game.skipToRound('over').state;
  return `${ending} ${stockRound}.${round.number}`;
}

describe.each([
  { title: '1822CA', minor: '11', home: 'AC23', major: 'GWR', below: 650, set: 'bank 2.3' },
  { title: '1822CA-ERS', minor: '11', home: 'AC23', major: 'GWR', below: 450, set: 'bank 2.2' },
  { title: '1822CA-WRS', minor: '20', home: 'P18', major: 'PGE', below: 450, set: 'bank 2.2' },
])('B16.1, B18.3, B18.4: the end of $title', ({ title, minor, home, major, below, set }) => {
  /** The minor's run, the last action of its round, takes money from the bank and moves its price right. */
  const afterRun = (price, spec) =>
    turnOf(minor, { price, trains: ['L'] }, { title, phase: '2', step: 'run', ...spec }).play(run(`L: ${home}/0`));
  const market = (started, spec) =>
    stockRound({ title, phase: '3', corporations: { [major]: { trains: ['3'], ...started } }, ...spec });

  test('a bank that breaks in an operating round', () => expect(finish(afterRun(100, { bank: 0 }))).toBe(set));

  test('B16.2: a bank that breaks with the last action of a set', () => {
    expect(finish(afterRun(100, { bank: 0, operatingRound: 2 }))).toBe(set);
  });

  test('pitfall 10: a bank that breaks in a stock round allows one operating round', () => {
    expect(finish(market({}, { bank: 99 }).play(sell(major)))).toBe('bank 2.1');
  });

  test("a minor's marker that reaches the end finishes the round", () => {
    expect(finish(afterRun(below, {}))).toBe('market 2.1');
  });

  test('a marker one cell short does not', () => {
    expect(afterRun(below - 50, {}).state.finale).toBeNull();
  });

  test('a sold-out major that reaches it allows one operating round, though its income breaks the bank', () => {
    const game = market({ price: below, shares: [6, 4] }, { bank: 0, privates: { P28: ANN } });
    expect([finish(game), game.state.bankBroken]).toEqual(['market 2.1', true]);
  });

  test('the bank counts if one action brings both', () => expect(finish(afterRun(below, { bank: 0 }))).toBe(set));
});

test('B16.2: a bank that breaks on income has broken in that round, and the added round has its income', () => {
  const game = turnOf('GWR', { trains: ['3'] }, { step: 'shares', bank: 0, privates: { P1: BEN } }).play(pass);
  expect([finish(game), game.cash(BEN)]).toEqual(['bank 2.3', 710]);
});

test('C10.2: a bank at exactly $0 is not broken', () => {
  const game = stockRound({ phase: '3', bank: 100, corporations: { GWR: {} } }).play(sell('GWR'));
  expect(game.state).toMatchObject({ bank: 0, finale: null });
});

test('C10.3: the hundredth stock round is the last', () => {
  expect(endRound(stockRound({ stockRound: 100 })).state.ending).toBe('round-limit');
});

describe('B16.4: worth', () => {
  test('counts cash, shares, minors twice, concessions and the Tax Haven, less debt', () => {
    const game = stockRound({
      phase: '4',
      cash: [200, 50],
      debt: [0, 75],
      privates: { C1: ANN, P8: ANN, P11: BEN },
      corporations: { GWR: { price: 135, shares: [4, 1], cash: 500, trains: ['4'] }, 14: { price: 70, cash: 90 } },
    });
    fillHaven(game, 18, ['GWR']).play(bid('M6', 150), endGame);
    expect(game.events('game-ended')).toMatchObject([
      { ending: 'agreement', scores: [200 + 4 * 135 + 2 * 70 + 100, 50 + 135 + 18 + 135 - 75, 700] },
    ]);
  });

  test('counts a major that has not floated', () => {
    const corporations = { GWR: { par: 90, shares: [3], floated: false } };
    expect(stockRound({ phase: '5', cash: [0], corporations }).worth(ANN)).toBe(270);
  });
});
