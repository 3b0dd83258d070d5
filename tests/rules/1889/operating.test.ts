import { describe, expect, test } from 'vitest';
import { ANN, bankrupt, buyTrain, lay, pass, position, run, sell } from '../../kit/index.ts';

const building = (id, tiles = {}, phase = '3') =>
  position('1889', { phase, operating: id, tiles, corporations: { [id]: { cash: 500 } } });

test('J4.1: every new corporation has its home before the first one operates', () => {
  const game = position('1889', { corporations: { AR: { turns: 0 }, IR: { par: 65, turns: 0 } } }).skipTo('track');
  expect([game.actor, game.stations('IR')]).toEqual(['AR', ['E2/0']]);
  expect(game.skipTo('track', 'IR').stations('IR')).toEqual(['E2/0']);
});

describe('J4.2: an upgrade must be of use', () => {
  // AR's line comes from Tokushima through J7, and crosses I8 from edge 4 to edge 1.
  const line = { K8: '5:1', I8: '9:1' };

  test('a branch is legal where a trail comes in by one of its ends', () => {
    const game = building('AR', line);
    expect([game.allows(lay('I8', '23:4')), game.refusal(lay('I8', '23:1'))]).toEqual([true, 'upgrade-of-no-use']);
  });

  test('a crossing line is legal only if it is reached too', () => {
    expect(building('AR', line).refusal(lay('I8', '20:4'))).toBe('upgrade-of-no-use');
    expect(building('AR', { ...line, J9: '58:2' }).allows(lay('I8', '20:4'))).toBe(true);
  });

  test('a line is of no use if its one end is reached only through its other', () => {
    // From Marugame the trail crosses H3 and comes back by G4, H5 and I4, to H3's edge 5.
    const loop = { I2: '6:1', H3: '9:1', G4: '5:4', H5: '8:2', I4: '7:1' };
    const game = building('SR', loop);
    expect([game.refusal(lay('H3', '26:1')), game.refusal(lay('H3', '24:1'))]).not.toContain(undefined);
    expect(game.allows(lay('H3', '27:4'))).toBe(true);
  });

  test('a city needs only to be reached', () => {
    expect(building('AR', line).allows(lay('K8', '12:1'))).toBe(true);
  });
});

test.each([
  ['SR', { I2: '6:4' }, '2', 'I4', '438:1', 80],
  ['SR', { I2: '6:4', I4: '438:1' }, '3', 'I4', '439:1', 80],
  ['SR', { I2: '6:4', I4: '439:1' }, '5', 'I4', '492:0', 80],
  ['KO', {}, '3', 'K4', '440:0', 0],
  ['KO', { K4: '440:0' }, '5', 'K4', '466:0', 0],
  ['TR', {}, '5', 'F9', '465:2', 80],
  ['SR', { I2: '6:4', I4: '438:1' }, '2', 'H5', '9:1', 80],
])('J4.3: %s with %o in phase %s lays on %s the tile %s for ¥%i', (id, tiles, phase, hex, tile, cost) => {
  expect(building(id, tiles, phase).play(lay(hex, tile)).cash(id)).toBe(500 - cost);
});

test('J4.3: Kouchi counts as green', () => {
  expect(building('TR').refusal(lay('F9', '465:2'))).toBe('color-not-allowed');
});

test('J4.4: in one run an off-board area pays a diesel its own value, and another train the brown one', () => {
  const game = position('1889', {
    phase: 'D',
    operating: 'IR',
    step: 'run',
    tiles: { E2: '5:4', F3: '5:2' },
    corporations: { IR: { trains: ['5', 'D'] } },
  }).play(run('5: E2/0 F1/0', 'D: E2/0 F3/0 F1/0'));
  expect(game.events('ran')[0].run.routes.map(({ revenue }) => revenue)).toEqual([80, 140]);
});

describe('the forced purchase', () => {
  /** IR has a route, no train and ¥100; a 4-train costs ¥300; Ann is president and has ¥50. */
  const forced = (corporations, cash = 50) =>
    position('1889', {
      phase: '4',
      operating: 'IR',
      step: 'trains',
      tiles: { E2: '5:4' },
      cash: [cash],
      corporations: { IR: { cash: 100, shares: [2, 2, 2] }, ...corporations },
    });

  test("J6.1: the treasury alone pays for another corporation's train", () => {
    const game = forced({ AR: { trains: ['3'] } }, 800);
    expect([100, 101].map((price) => game.allows(buyTrain('3', { from: 'AR', price })))).toEqual([true, false]);
    expect(game.play(buyTrain('4')).cash(ANN)).toBe(600);
  });

  test('J6.2: after a sale the train must come from the bank', () => {
    const game = forced({ AR: { trains: ['3'] } }).play(sell('AR'));
    expect(game.refusal(buyTrain('3', { from: 'AR', price: 100 }))).toBe('bank-after-sale');
  });

  test('J6.3: no sale may cost him any presidency', () => {
    const game = forced({ AR: { shares: [4, 3] } });
    expect([game.allows(sell('AR')), game.refusal(sell('AR', 2))]).toEqual([true, 'must-stay-president']);
  });

  test('J6.4, J6.5: a block that is too small cannot be added to, and may ruin him', () => {
    const game = forced({ AR: {} });
    expect(game.refusal(bankrupt)).toBe('not-bankrupt');
    game.play(sell('AR'));
    expect([game.refusal(sell('AR')), game.refusal(pass)]).toEqual(['sold-already', 'must-buy-train']);
    expect([game.play(bankrupt).state.ending, game.shares(ANN, 'AR')]).toEqual(['bankruptcy', 5]);
  });

  test('J6.5: bankruptcy sells no presidency', () => {
    expect(
      forced({ AR: { shares: [3, 2] } })
        .play(bankrupt)
        .shares(ANN, 'AR'),
    ).toBe(2);
  });
});
