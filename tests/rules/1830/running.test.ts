import { describe, expect, test } from 'vitest';
import { ANN, BEN, dividend, pass, payOut, position, run, runBest, withhold } from '../../kit/index.ts';

/** From west to east: Pittsburgh $20, Altoona $10 with its bypass, Lancaster $20. */
const MAIN_LINE = { H10: '57:1', H14: '9:1', H16: '57:1' };
const [WEST, EAST, THROUGH] = ['H12/0 H10/0', 'H12/0 H14 H16/0', 'H10/0 H12/0 H14 H16/0'];
const ANY_RUN = { must_run_best_routes: false };

const prrRuns = (PRR, { corporations = {}, ...rest } = {}) =>
  position('1830', {
    operating: 'PRR',
    step: 'run',
    tiles: MAIN_LINE,
    corporations: { PRR, ...corporations },
    ...rest,
  });

const revenueOf = (game, move) => game.play(move).events('ran')[0].run.revenue;

describe('routes', () => {
  test('C5.12: two trains may share a city, and it pays each', () => {
    expect(revenueOf(prrRuns({ trains: ['2', '2'] }), run(`2: ${WEST}`, `2: ${EAST}`))).toBe(60);
  });

  test.each([
    ['C5.3: one stop', ['2: H12/0'], 'route-too-short'],
    ['C5.6: too many stops', [`2: ${THROUGH}`], 'route-too-long'],
    ['C5.5: no station', ['2: H10/0 H12 H14 H16/0'], 'route-no-station'],
    ['C5.2: no such track', ['2: H12/0 H14 I15/0'], 'route-no-track'],
    ['C5.11: track used twice', [`2: ${EAST}`, `3: ${THROUGH}`], 'track-used-twice'],
  ])('%s is refused', (_, routes, refusal) => {
    expect(prrRuns({ trains: ['2', '3'] }, { phase: '3', options: ANY_RUN }).refusal(run(...routes))).toBe(refusal);
  });

  test('C5.11: two routes may use the separate tracks of one tile, and the best run does', () => {
    const tiles = { H14: '20:0', H16: '14:1', G15: '7:5', I13: '8:3', J14: '57:2' };
    const game = () => prrRuns({ trains: ['2', '2'], stations: ['H16'] }, { phase: '3', tiles });
    expect(revenueOf(game(), run(`2: ${EAST}`, '2: H16/0 G15 H14 I13 J14/0'))).toBe(40 + 50);
    expect(revenueOf(game(), runBest)).toBe(90);
  });

  test('C5.7: a route may end in a blocked city, but not pass through it', () => {
    const corporations = { NYC: { stations: ['H16'] } };
    const game = prrRuns({ trains: ['3'] }, { phase: '3', tiles: { ...MAIN_LINE, H18: '59:1' }, corporations });
    expect(game.refusal(run(`3: ${EAST} H18/0`))).toBe('route-blocked');
    expect(game.allows(run(`3: ${THROUGH}`))).toBe(true);
  });

  test("A6.8: a train on Altoona's bypass neither visits the city nor is blocked by it", () => {
    const corporations = { NYC: { trains: ['2'], stations: ['H10'] }, PRR: {} };
    const game = position('1830', { operating: 'NYC', step: 'run', tiles: MAIN_LINE, corporations });
    expect(revenueOf(game, run('2: H10/0 H12 H14 H16/0'))).toBe(40);
  });

  test.each([
    ['4', 30],
    ['5', 50],
  ])('A4.3: in phase %s the Canadian West pays $%i', (phase, value) => {
    const game = prrRuns({ trains: ['3'], stations: ['B10'] }, { phase, tiles: { B10: '57:0' } });
    expect(revenueOf(game, runBest)).toBe(20 + value);
  });

  test('A6.9: the two hexes of the Canadian West are one area', () => {
    const game = prrRuns(
      { trains: ['3'], stations: ['B10'] },
      { phase: '3', tiles: { B10: '15:0' }, options: ANY_RUN },
    );
    expect(game.refusal(run('3: A9/0 B10/0 A11/0'))).toBe('route-area-twice');
  });

  test('A4.3: every stop of a diesel pays', () => {
    const tiles = { ...MAIN_LINE, H18: '59:1', H8: '9:1', H6: '9:1', H4: '57:1', H2: '7:3', G3: '8:0' };
    const game = prrRuns({ trains: ['D'] }, { phase: 'D', tiles });
    expect(revenueOf(game, run('D: F2/0 G3 H2 H4/0 H6 H8 H10/0 H12/0 H14 H16/0 H18/0'))).toBe(70 + 20 + 50 + 40);
  });

  test('must_run_best_routes: a new game refuses a run that earns less than the best', () => {
    const game = prrRuns({ trains: ['2', '2'] });
    expect(game.choices('run')).toMatchObject([{ mustBeBest: true }]);
    expect([game.refusal(run()), game.refusal(run(`2: ${WEST}`))]).toEqual(['not-the-best-run', 'not-the-best-run']);
  });

  test('must_run_best_routes: any of several best runs will do', () => {
    const game = prrRuns({ trains: ['2'] });
    expect([WEST, EAST].map((path) => game.allows(run(`2: ${path}`)))).toEqual([true, true]);
  });

  test('C5.14: without that option any legal run is paid, even none', () => {
    expect(revenueOf(prrRuns({ trains: ['2', '2'] }, { options: ANY_RUN }), run(`2: ${WEST}`))).toBe(30);
    expect(
      prrRuns({ trains: ['2'] }, { options: ANY_RUN })
        .play(run())
        .events('price-moved')[0].to,
    ).toBe(90);
  });
});

describe('dividends', () => {
  const earned60 = (PRR = {}) =>
    prrRuns({ trains: ['2', '2'], shares: [4, 1], pool: 2, ...PRR }, { cash: [0, 0] }).play(runBest);

  test('A4.4: a payout goes to the holders, for the open market to the corporation, and for the IPO to nobody', () => {
    const game = earned60();
    const bank = game.cash('bank');
    game.play(payOut);
    expect([ANN, BEN, 'PRR', 'bank'].map((party) => game.cash(party))).toEqual([24, 6, 12, bank - 42]);
    expect(game.price('PRR')).toBe(112);
  });

  test('A4.4: withholding gives the corporation everything, and the marker moves left', () => {
    const game = earned60().play(withhold);
    expect([game.cash(ANN), game.cash('PRR'), game.price('PRR')]).toEqual([0, 60, 90]);
  });

  test('A4.4: there is no half, and no passing', () => {
    expect([earned60().refusal(dividend('half')), earned60().refusal(pass)]).toEqual(['no-such-dividend', 'not-now']);
  });

  test.each([
    ['right from the end of a row goes up', [7, 7], payOut, [6, 7]],
    ['right from the top corner stays', [0, 18], payOut, [0, 18]],
    ['left from the start of a row goes down', [0, 0], withhold, [1, 0]],
    ['left from the last cell stays', [10, 3], withhold, [10, 3]],
  ])('C7.2: %s', (_, price, move, [row, column]) => {
    expect(earned60({ price }).play(move).corporation('PRR').cell).toMatchObject({ row, column });
  });

  test('A4.5: a corporation that earns nothing moves left unasked, before it buys a train', () => {
    const game = prrRuns({ cash: 500 });
    expect([game.step, game.price('PRR')]).toEqual(['trains', 90]);
  });
});

describe('rounds', () => {
  test('C8.3: the privates pay their owners at the start of an operating round', () => {
    const game = position('1830', { privates: { CA: BEN, DH: 'PRR' }, corporations: { PRR: {} } });
    game.skipToRound('operating 2.1');
    expect([game.cash(BEN), game.cash('PRR')]).toEqual([825, 15]);
  });

  test.each([
    ['2', 1],
    ['3', 2],
    ['4', 2],
    ['5', 3],
  ])('C8.2: in phase %s a set has %i operating rounds', (phase, count) => {
    const game = position('1830', { phase, corporations: { PRR: {} } }).skipToRound('stock 3');
    expect(game.events('round-began').filter(({ round }) => round === 'operating')).toHaveLength(count);
  });

  test('C8.4: only floated corporations operate, the dearest first', () => {
    const corporations = { PRR: { par: 67 }, NYC: { par: 90 }, CPR: { shares: [2], floated: false } };
    const game = position('1830', { corporations }).skipToRound('stock 3');
    expect(game.events('turn-began').map(({ corporation }) => corporation)).toEqual(['NYC', 'PRR']);
  });
});
