import { describe, expect, test } from 'vitest';
import { ANN, BEN, buy, buyPrivate, buyTrain, by, CY, lay, opening, pass, position, using } from '../../kit/index.ts';

const turnOf = (id, more = {}, started = {}) =>
  position('1889', {
    phase: '3',
    operating: id,
    ...more,
    corporations: { [id]: { cash: 500, ...started }, ...more.corporations },
  });

test('J5.1: TR and ER block their hexes while a player owns them', () => {
  expect([ANN, 'KO'].map((TR) => turnOf('KO', { privates: { TR } }).refusal(lay('K4', '440:0')))).toEqual([
    'hex-blocked',
    undefined,
  ]);
  const ohzu = (privates) => turnOf('UR', { tiles: { B5: '9:0' }, privates }).refusal(lay('C4', '13:0'));
  expect([ohzu({ ER: BEN }), ohzu({})]).toEqual(['hex-blocked', undefined]);
});

describe('MF', () => {
  const port = using('MF', lay('G10', '437:0'));

  test('J5.2: its player lays the port once, free and in any stock turn, which goes on', () => {
    const game = position('1889', { stockRound: 1, privates: { MF: BEN } }).play(port);
    expect([game.actor, game.cash(BEN), game.owner('MF')]).toEqual([ANN, 420, BEN]);
    expect(game.refusal(using('MF', lay('J9', '437:0')))).toBe('power-used');
  });

  test('J5.2: only the port, only on an empty site, and not into the sea', () => {
    const game = position('1889', { privates: { MF: BEN }, tiles: { J9: '58:0' } });
    const lays = [lay('G10', '58:0'), lay('J5', '437:1'), lay('J9', '437:0'), lay('G10', '437:1')];
    expect(lays.map((each) => game.refusal(using('MF', each)))).toEqual([
      'port-only',
      'power-not-there',
      'wrong-color',
      'edge-closed',
    ]);
  });

  test('J5.2: no corporation lays the port, even if it owns MF', () => {
    const game = turnOf('TR', { privates: { MF: 'TR' } });
    expect([game.refusal(port), game.refusal(lay('G10', '437:0'))]).toEqual([
      'power-needs-player',
      'upgrade-not-allowed',
    ]);
  });

  test('J5.3: not in the auction', () => {
    expect(opening('1889').play(buyPrivate('TR', 20), buyPrivate('MF', 30)).refusal(port)).toBe('port-not-now');
  });

  test("J5.3: in another's turn, only before the corporation has made a move", () => {
    const turn = () => turnOf('KO', { privates: { MF: BEN, SIR: ANN } });
    expect(turn().play(port).step).toBe('track');
    for (const move of [lay('K4', '440:0'), buyPrivate('SIR', 80), pass])
      expect(turn().play(move).refusal(port)).toBe('port-not-now');
  });

  test('J5.3, J8.3: his own tile step waits for the port, and takes no second tile', () => {
    const game = turnOf('KO', { privates: { MF: ANN } }).play(lay('K4', '440:0'));
    expect([game.step, game.refusal(lay('J3', '9:2'))]).toEqual(['track', 'one-tile']);
    expect(game.play(port).step).not.toBe('track');
  });

  test('J8.3: only the site waits for a port that has nowhere to go', () => {
    const tiles = { B11: '3:2', G10: '58:0', I12: '58:1', J9: '58:0' };
    const waits = (followSite) =>
      turnOf('KO', { followSite, tiles, privates: { MF: ANN } }).play(lay('K4', '440:0')).step === 'track';
    expect([waits(false), waits(true)]).toEqual([false, true]);
  });

  test("J8.5: only the site refuses it once ER's tile has been declined", () => {
    const after = (followSite) =>
      turnOf('KO', { followSite, privates: { MF: ANN, ER: ANN } })
        .play(buyPrivate('ER', 40), pass)
        .refusal(port);
    expect([after(false), after(true)]).toEqual([undefined, 'port-not-on-site']);
  });
});

describe('ER', () => {
  const sold = () => turnOf('KO', { privates: { ER: BEN, SIR: CY } }).play(buyPrivate('ER', 40));

  test('J5.4: its seller decides at once, among the green cities', () => {
    const game = sold();
    expect([game.step, game.actor]).toEqual(['seller-tile', BEN]);
    expect(new Set(game.lays('C4').map((each) => each.split(':')[0]))).toEqual(
      new Set(['12', '13', '14', '15', '205', '206']),
    );
    expect([game.refusal(lay('K4', '440:0')), game.refusal(by('KO', buyPrivate('SIR', 80)))]).toEqual([
      'power-not-there',
      'power-first',
    ]);
  });

  test("J5.4: the tile is free, and not the corporation's own", () => {
    const game = sold().play(lay('C4', '13:0'));
    expect([game.cash('KO'), game.owner('ER'), game.allows(lay('K4', '440:0'))]).toEqual([460, 'KO', true]);
  });

  test('J5.4: if he declines, the power is lost', () => {
    const game = sold().play(pass);
    expect([game.step, game.actor, game.lays('C4')]).toEqual(['track', 'KO', []]);
  });

  test('J5.4: a tile that is used up cannot be had', () => {
    const game = turnOf('KO', { privates: { ER: BEN }, tiles: { H7: '13:0' } }).play(buyPrivate('ER', 40));
    expect(game.refusal(lay('C4', '13:0'))).toBe('tile-used-up');
  });

  test("J8.4: only on the site does the buyer's price fall before he has decided", () => {
    const price = (followSite) =>
      turnOf('UR', { followSite, step: 'station', tiles: { B5: '9:0' }, privates: { ER: BEN } }, { cash: 40 })
        .play(buyPrivate('ER', 40))
        .price('UR');
    expect([price(false), price(true)]).toEqual([100, 90]);
  });
});

test.each([
  ['TR', 'F7', '9:0', 'TR', 0],
  ['TR', 'F7', '9:0', ANN, 80],
  ['KO', 'K6', '9:0', 'KO', 80],
  ['SR', 'H5', '9:1', 'SR', 80],
])('J5.5: %s builds on %s (%s) while %s owns SMR, for ¥%i', (id, hex, tile, SMR, cost) => {
  const game = turnOf(id, { privates: { SMR }, tiles: { I2: '6:4', I4: '438:1' } });
  expect(game.play(lay(hex, tile)).cash(id)).toBe(500 - cost);
});

describe('DR', () => {
  test('J5.6: it is exchanged for a share of IR from the IPO only, and closes', () => {
    const game = position('1889', { privates: { DR: BEN }, corporations: { IR: { pool: 1 }, AR: {} } });
    expect([buy('IR', 'pool'), buy('AR')].map((each) => game.refusal(using('DR', each)))).toEqual([
      'no-share-there',
      'exchange-other',
    ]);
    game.play(using('DR', buy('IR')));
    expect([game.shares(BEN, 'IR'), game.owner('DR'), game.actor]).toEqual([1, undefined, ANN]);
  });

  test('J5.6: floated by it in an operating round, IR has its home and its turn in the next', () => {
    const game = turnOf('KO', { privates: { DR: BEN }, corporations: { IR: { shares: [4], floated: false } } });
    game.play(using('DR', buy('IR')));
    expect([game.cash('IR'), game.stations('IR')]).toEqual([1000, []]);
    expect(game.skipTo('track', 'IR').round).toBe('operating 2.2');
  });

  test('only the site skips a player who has no other move', () => {
    const first = (followSite) => position('1889', { followSite, cash: [0], privates: { DR: ANN } }).actor;
    expect([first(false), first(true)]).toEqual([ANN, BEN]);
  });
});

describe('UTF', () => {
  const afterFirstFive = (UTF) =>
    turnOf('AR', { phase: '4', step: 'trains', depot: { 4: 0 }, privates: { UTF, SIR: BEN } }, { cash: 900 }).play(
      buyTrain('5'),
    );

  test('J5.7: with a player it stays open, pays ¥50, counts as ¥150 and cannot be sold', () => {
    const game = afterFirstFive(BEN);
    expect([game.owner('UTF'), game.owner('SIR')]).toEqual([BEN, undefined]);
    expect(game.refusal(buyPrivate('UTF', 150))).toBe('company-not-for-corporation');
    game.skipToRound('operating 2.2');
    expect([game.cash(BEN), game.worth(BEN)]).toEqual([470, 620]);
  });

  test('J5.7: in a corporation it closes with the others', () => {
    expect(afterFirstFive('AR').owner('UTF')).toBeUndefined();
  });
});

test('on a physical board the tiles of MF and ER need no entry', () => {
  const game = turnOf('KO', { options: { physical_board: true }, privates: { MF: 'KO', ER: BEN } });
  game.play(buyPrivate('ER', 40));
  expect([game.step, game.decision.choices.filter(({ power }) => power)]).toEqual(['track', []]);
});
