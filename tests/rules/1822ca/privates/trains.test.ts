import { describe, expect, test } from 'vitest';
import {
  ANN,
  attach,
  buyPrivate,
  buyTrain,
  discard,
  dividend,
  ONTARIO,
  pass,
  PRAIRIE,
  revenues,
  run,
  turnOf,
} from '../kit.ts';

const taken = (id, trains, spec = {}) =>
  turnOf('CNoR', { trains }, { phase: '5', tiles: PRAIRIE, privates: { [id]: ANN }, ...spec }).play(buyPrivate(id));
const hosts = (game) => game.choices('attach').flatMap(({ trains }) => trains);

describe('P1: the 5P', () => {
  test('BP1.1, BP1.2: is free, runs at once and meets the duty to own a train', () => {
    const game = taken('P1', []).skipTo('run');
    expect(revenues(game, '5P: N16/0 M17/0 L16/0 K15/0 J16/0')).toEqual([110]);
    expect(game.skipTo('trains').decision.duty).toBeUndefined();
  });

  test('BP1.3: a major at its limit discards before it acquires anything else', () => {
    const game = taken('P1', ['4', '5'], { privates: { P1: ANN, P12: ANN } });
    expect(game.refusal(buyPrivate('P12'))).toBe('not-now');
    expect([game.play(discard('CNoR', '5P')).discarded, game.step]).toEqual([['5P'], 'acquire-privates']);
  });

  test('BP1.2: may be sold to a minor, or by the bank for $500', () => {
    const minor = (spec) => turnOf('14', { cash: 500 }, { phase: '5', step: 'trains', ...spec });
    expect(
      minor({ corporations: { GT: { trains: ['5P'] } } })
        .play(buyTrain('5P', { from: 'GT', price: 9 }))
        .trains('14'),
    ).toEqual(['5P']);
    expect(
      minor({ discarded: ['5P'] })
        .play(buyTrain('5P', { from: 'pool', price: 500 }))
        .cash('14'),
    ).toBe(0);
  });
});

describe('P2: the LP', () => {
  const minor = () =>
    turnOf('14', { trains: ['2'], cash: 80 }, { phase: '2', tiles: ONTARIO, privates: { P2: ANN } }).play(
      buyPrivate('P2'),
      pass,
    );

  test('BP2.2, BP2.4: runs as an L, and a minor has no separate choice for it', () => {
    const game = minor().play(run('LP: AA25/0 Z26/0', '2: AA25/0 AB24/0'));
    expect([game.cash('14'), game.cash(ANN), game.step]).toEqual([125, 745, 'trains']);
  });

  test('BP2.2: cannot be converted', () => {
    expect(minor().skipTo('trains').refusal({ type: 'convert-train', train: 'LP-0' })).toBe('cannot-convert');
  });

  test('BP2.3: is not kept beside a 2P', () => {
    const game = taken('P2', ['2P', '4']).play(discard('CNoR', '2P'));
    expect([game.trains('CNoR'), game.discarded]).toEqual([['4', 'LP'], []]);
  });
});

describe.each(['P3', 'P4'])('%s: a 2P', (id) => {
  test('BP2.2: is outside the limit, and is no train of duty', () => {
    expect(taken(id, ['4', '5']).step).toBe('track');
    expect(taken(id, []).skipTo('trains').refusal(pass)).toBe('must-buy-train');
  });

  test('BP2.4: may pay while the other trains withhold', () => {
    const game = turnOf('GWR', { trains: ['3'] }, { tiles: ONTARIO, privates: { [id]: ANN } })
      .play(buyPrivate(id))
      .skipTo('run');
    game.play(run('2P: AB24/0 AC23/0', '3: AB24/0 AA25/0 Z26/0'), dividend('payout', '2P'), dividend('withhold'));
    expect([game.cash(ANN), game.cash('GWR'), game.price('GWR')]).toEqual([736, 84, 100]);
  });
});

describe.each(['P5', 'P6'])('%s: a Pullman', (id) => {
  const toCalgary = '3: N16/0 M17/0 L16/0 K15/0 J16/0 I17/0 H16/0 G15/0';

  test('B10.6: lets a train add towns, which earn no grain bonus', () => {
    const game = taken(id, ['3']).skipTo('run');
    expect(game.refusal(run(toCalgary))).toBe('route-too-long');
    expect(revenues(game.play(attach('P', '3')), toCalgary)).toEqual([130]);
  });

  test('B10.6: but no cities', () => {
    const game = taken(id, ['2P']).skipTo('run').play(attach('P', '2P'));
    expect(revenues(game, '2P: N16/0 M17/0 L16/0 K15/0 J16/0 I17/0')).toEqual([90]);
    expect(game.refusal(run('2P: N16/0 M17/0 L16/0 K15/0 J16/0 I17/0 H16/0 G15/0'))).toBe('route-too-long');
  });

  test('BP5.2: joins neither an LP nor an E, and only for one run', () => {
    const game = taken(id, ['LP', 'E', '5'], { phase: '7' }).skipTo('run');
    expect([hosts(game), hosts(game.play(attach('P', '5')))]).toEqual([['5-0'], []]);
    expect(hosts(game.skipToRound('operating 2.2').skipTo('run'))).toEqual(['5-0']);
  });
});

describe.each(['P26', 'P27'])('%s: a grain train', (id) => {
  test('B10.7: frees a train of counting elevators', () => {
    const game = taken(id, ['3']).skipTo('run').play(attach('G', '3'));
    expect(revenues(game, '3: N16/0 M17/0 L16/0 K15/0 J16/0 I17/0 H16/0 G15/0')).toEqual([130]);
  });

  test('B10.7: an LP with it needs two stops, and still has one city', () => {
    const game = taken(id, ['LP']).skipTo('run').play(attach('G', 'LP'));
    expect(revenues(game, 'LP: N16/0 M17/0 L16/0')).toEqual([40]);
    expect(['LP: N16/0', 'LP: N16/0 M17/0 L16/0 K15/0'].map((route) => game.refusal(run(route)))).toEqual([
      'route-too-short',
      'local-two-cities',
    ]);
  });

  test('BP26.2: joins neither an E nor the train that has the Pullman', () => {
    expect(hosts(taken(id, ['2P', 'E', '5', 'P'], { phase: '7' }).skipTo('run').play(attach('P', '5')))).toEqual([
      '2P-0',
    ]);
  });
});

test.each([
  ['P3', 'P4', '2P'],
  ['P5', 'P6', 'P'],
  ['P26', 'P27', 'G'],
])('B12.7: of the trains of %s and %s a major keeps one', (first, second, name) => {
  const game = taken(first, [], { privates: { [first]: ANN, [second]: ANN } }).play(
    buyPrivate(second),
    discard('CNoR', name),
  );
  expect([game.trains('CNoR'), game.discarded]).toEqual([[name], []]);
});
