import { describe, expect, test } from 'vitest';
import { certificates } from '../../../src/engine/shares/holdings.ts';
import { ANN, BEN, buyPrivate, buyTrain, lay, midGame, pass, station, using } from './kit.ts';

/** SRR's turn in phase 3. Its home, H4, borders on the hexes of C-P and B&S. */
const turn = (privates, more = {}, started = {}) =>
  midGame({ phase: '3', privates, corporations: { SRR: { cash: 200, ...started } }, operating: 'SRR', ...more });
const HOME = lay('H4', '57:0');
const COLUMBIA = [using('C-P', lay('H2', '9:2')), lay('I3', '9:2')];
const SUSQUEHANNA = [using('B&S', lay('G5', '9:2')), lay('F4', '8:3')];
const BERLIN = using('C&OC', lay('D2', '57:1'));

test.each([
  ['D&R', 'K3', '1:0'],
  ['C-P', 'H2', '9:2'],
  ['C-P', 'I3', '9:2'],
  ['B&S', 'F4', '9:2'],
  ['B&S', 'G5', '9:2'],
  ['C&OC', 'D2', '57:1'],
])('K6.1: %s blocks %s while a player owns it', (id, hex, tile) => {
  expect(turn({ [id]: ANN }).refusal(lay(hex, tile))).toBe('hex-blocked');
  expect(turn({ [id]: 'SRR' }).refusal(lay(hex, tile))).toBe('tile-not-connected');
});

describe('C-P and B&S', () => {
  test('K6.2: both may be used in one turn, around the ordinary tile, free and unconnected, and stay open', () => {
    const game = turn({ 'C-P': 'SRR', 'B&S': 'SRR' }, {}, { cash: 300 }).play(...COLUMBIA, HOME);
    expect(game.refusal(COLUMBIA[0])).toBe('power-used');
    game.play(...SUSQUEHANNA);
    expect(game.events('tile-laid').map(({ hex, cost, power }) => [hex, cost, power])).toEqual([
      ['H2', 0, 'C-P'],
      ['I3', 0, 'C-P'],
      ['H4', 40, null],
      ['G5', 0, 'B&S'],
      ['F4', 0, 'B&S'],
    ]);
    expect([game.owner('C-P'), game.owner('B&S'), game.step]).toEqual(['SRR', 'SRR', 'trains']);
  });

  test('K6.2: each is an 8 or a 9 that points at the other, on its own hexes, in the tile step', () => {
    const game = turn({ 'C-P': 'SRR' });
    expect(game.refusal(using('C-P', lay('H2', '7:5')))).toBe('linked-tiles-only');
    expect(game.refusal(using('C-P', lay('H2', '8:0')))).toBe('tiles-must-join');
    expect(game.refusal(using('C-P', lay('G5', '9:2')))).toBe('power-not-there');
    expect(game.play(COLUMBIA[0]).refusal(lay('I3', '9:1'))).toBe('tiles-must-join');
    expect(turn({ 'C-P': 'SRR' }).play(pass).refusal(COLUMBIA[0])).toBe('power-not-now');
  });

  test('K6.2, K8.4: nothing comes between the two tiles', () => {
    const game = turn({ 'C-P': 'SRR', 'B&S': 'SRR', 'C&OC': 'SRR', 'D&R': ANN }).play(COLUMBIA[0]);
    for (const move of [pass, HOME, SUSQUEHANNA[0], BERLIN, buyPrivate('D&R', 20)])
      expect(game.allows(move)).toBe(false);
    expect(game.play(COLUMBIA[1]).step).toBe('track');
  });

  test('K6.3: an ordinary tile on either hex ends the power', () => {
    const game = turn({ 'C-P': 'SRR' }, { tiles: { H4: '57:0' } }).play(lay('H2', '8:0'));
    expect(game.step).not.toBe('track');
    expect(turn({ 'C-P': 'SRR' }, { tiles: { H2: '8:0' } }).refusal(using('C-P', lay('I3', '9:2')))).toBe(
      'linked-hex-built',
    );
  });

  test.each([
    ['it owns one', { 'B&S': 'SRR' }, '3', 40, true],
    ['it could buy C-P', { 'C-P': BEN }, '3', 60, true],
    ['it is $1 short of B&S', { 'B&S': BEN }, '3', 64, false],
    ['it is too early to buy one', { 'C-P': BEN }, '2', 200, false],
    ['it could buy only others', { 'D&R': BEN }, '3', 200, false],
  ])('K8.3: whether the tile step waits on when %s', (_, privates, phase, cash, waits) => {
    const game = turn(privates, { phase }, { cash }).play(HOME);
    expect([game.step, game.round].join() === 'track,operating 2.1').toBe(waits);
    if (waits) expect(game.refusal(lay('H2', '8:0'))).toBe('one-tile');
  });
});

describe('C&OC', () => {
  test('K6.4: its tile costs $80 and is the tile of the turn, and its station is free', () => {
    const game = turn({ 'C&OC': 'SRR', 'C-P': 'SRR' }).play(BERLIN, station('D2'));
    expect([game.cash('SRR'), game.stations('SRR')]).toEqual([120, ['D2/0', 'H4/0']]);
    expect(game.refusal(HOME)).toBe('one-tile');
    expect(turn({ 'C&OC': 'SRR', 'C-P': 'SRR' }).play(HOME).refusal(BERLIN)).toBe('one-tile');
  });

  test('K8.5: only the site takes the tiles of C-P while its station waits', () => {
    const waiting = (followSite) => turn({ 'C&OC': 'SRR', 'C-P': 'SRR' }, { followSite }).play(BERLIN);
    expect(waiting(false).refusal(COLUMBIA[0])).toBe('station-first');
    expect(
      waiting(true)
        .play(...COLUMBIA, station('D2'))
        .stations('SRR'),
    ).toContain('D2/0');
  });
});

test('K6.5: B&OR pays nothing, counts as a certificate and $100, and brings a corporation no share', () => {
  const game = turn({ 'B&OR': BEN });
  expect([certificates(game.state, BEN), game.worth(BEN)]).toEqual([1, 900]);
  expect(game.skipToRound('operating 2.2').cash(BEN)).toBe(800);
  game.play(buyPrivate('B&OR', 200));
  expect([game.cash(BEN), game.corporation('B&O').ipo]).toEqual([1000, 10]);
});

test('K6.6: CV cannot be sold, and closes when the drawn corporation buys a train from anybody', () => {
  const corporations = { 'C&A': { cash: 500 }, SRR: { cash: 500, trains: ['3'] } };
  const shopping = (operating) =>
    midGame({ phase: '3', privates: { CV: ANN }, corporations, operating, step: 'trains' });
  expect(shopping('SRR').refusal(buyPrivate('CV', 200))).toBe('company-not-for-corporation');
  expect(shopping('SRR').play(buyTrain('3')).owner('CV')).toBe(ANN);
  expect(
    shopping('C&A')
      .play(buyTrain('3', { from: 'SRR', price: 1 }))
      .owner('CV'),
  ).toBeUndefined();
});
