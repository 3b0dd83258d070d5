import { describe, expect, test } from 'vitest';
import { botConsents, playOn } from '../../src/bots/index.ts';
import { positionOf } from '../../src/bots/steps.ts';
import { weighedIn } from '../../src/bots/weighed.ts';
import { cardOf, decision, newGame, powersIn } from '../../src/engine/index.ts';
import { actionOf, ANN, BEN, building, KENT, lay, PLUS, track, turnOf } from '../rules/1822/kit.ts';

const passive = { move: () => undefined };

/** The next turn of a corporation whose president holds one private. */
function turnWith(level, company, id, phase, tiles, started = {}, spec = {}) {
  const { state } = turnOf(
    id,
    { cash: 100, trains: [phase], ...started },
    { phase, tiles, options: PLUS, privates: { [company]: ANN }, ...spec },
  );
  state.bankBroken = state.bank < 0;
  const until = ({ round }) => round.kind !== 'operating' || round.number !== state.round.number;
  return playOn(state, [level, passive, passive], { effort: 0.01, until }).log.map(({ action }) => action);
}

const TO_FRANCE = { ...KENT, P43: 'X4:0' };

describe.each(['club', 'master'])('%s in 1822', (level) => {
  test.each([
    ['P1', '5', '5P-0'],
    ['P3', '3', '2P-0'],
    ['P4', '4', '2P-1'],
    ['P13', '5', 'P+-0'],
    ['P14', '6', 'P+-1'],
    ['P19', '3', 'LP-0'],
  ])('takes %s in phase %s, and runs %s', (company, phase, train) => {
    const tiles = track('G22/0 G24/0 H25/0 I26/0 I28 J29/0 K30/0 J31/0 I30/0');
    const actions = turnWith(level, company, 'MR', phase, tiles, { stations: ['G22'] });
    expect(
      actions.flatMap((action) => action.routes?.map((route) => route.train) ?? (action.train && action.car)),
    ).toContain(train);
  });

  test.each([
    ['P6', '3'],
    ['P7', '4'],
    ['P9', '3'],
    ['P15', '6'],
    ['P20', '6'],
  ])('brings the money of %s to its major in phase %s', (company, phase) => {
    expect(turnWith(level, company, 'SECR', phase, KENT)).toContainEqual({
      type: 'buy-company',
      by: 'SECR',
      company,
      price: 0,
    });
  });

  test.each([
    ['P5', 'LBSCR', '4', { ...TO_FRANCE, M40: '8:3', N41: '9:2', O42: '4:2' }, { cash: 0, trains: ['3', '4'] }],
    ['P8', 'SECR', '3', { N39: '9:2' }, { cash: 0 }],
    ['P10', 'MR', '3', { H35: '7:1' }, { cash: 30, stations: ['G36'] }],
    ['P11', 'MR', '2', { ...track('G24/0 H25/0 I26/0 I28 J29/0'), I28: '9:2' }, { cash: 0, trains: ['3'] }],
    ['P12', 'MR', '3', {}],
    ['P17', 'MR', '3', {}],
    ['P18', 'SECR', '6', KENT, { available: 0, cash: 400 }],
    ['P21', '9', '2', {}, { cash: 0 }],
  ])('uses the power of %s with %s in phase %s', (company, id, phase, tiles, started) => {
    expect(turnWith(level, company, id, phase, tiles, started).flatMap(powersIn)).toContain(company);
  });

  test('removes a town with P2, where its trains are too short to pass it and no longer ones will come', () => {
    const tiles = { H33: '5:0', G34: '3:4', J29: '6:1' };
    const started = { cash: 0, trains: ['2', '2'], stations: ['H33'] };
    const lastRound = { bank: -1000, operatingRound: 2 };
    expect(turnWith(level, 'P2', 'MR', '3', tiles, started, lastRound).flatMap(powersIn)).toContain('P2');
  });

  test('lets another build its approach into London, but not past it', () => {
    const { state } = building('17', [], { tiles: { J41: '57:1', K40: '9:1' }, privates: { C2: BEN } });
    const agrees = (tile) =>
      botConsents({ level, game: state, player: BEN, action: actionOf(state, lay('L39', tile)) });
    expect([agrees('9:1'), agrees('8:1')]).toEqual([true, false]);
  });
});

test.each(['1822', '1822CA'])('the reason for a bid in %s gives figures that stand on the lot', (title) => {
  const game = newGame({ title, players: ['Ann', 'Ben', 'Cy'], seed: 1 });
  const moves = weighedIn(positionOf(game, decision(game))).filter(({ action }) => action.type === 'bid');
  const [minor, concession, lot] = ['minor', 'concession', 'private'].map((kind) =>
    moves.find(({ action }) => cardOf(game, action.company).kind === kind),
  );
  expect(minor.reason()).toMatchObject({ code: 'minor-starts', figures: { cash: 100 } });
  expect(concession.reason().figures.corporation).toBe(cardOf(game, concession.action.company).corporation);
  const { company, price } = lot.action;
  expect(lot.reason().figures).toEqual({ company, price, income: cardOf(game, company).revenue });
});
