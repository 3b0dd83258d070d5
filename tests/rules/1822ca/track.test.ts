import { describe, expect, test } from 'vitest';
import { buyTrain, costOf, lay, priced, run, track, turnOf } from './kit.ts';

const tilesFor = (game, hex) => [...new Set(game.lays(hex).map((offer) => offer.split(':')[0]))];

describe('B7.1: the ordinary lays', () => {
  test('a minor lays one tile', () => {
    expect(turnOf('14').play(lay('AA25', '621:1')).step).toBe('trains');
  });

  test('a minor upgrades to green, and never to brown', () => {
    const london = (tile) => turnOf('14', {}, { phase: '5', tiles: { AA25: tile } });
    expect(london('621:1').allows(lay('AA25', '208:0'))).toBe(true);
    expect(london('208:0').refusal(lay('AA25', '216:0'))).toBe('color-not-allowed');
  });

  test('a major lays one yellow tile in phase 2', () => {
    expect(turnOf('GWR', {}, { phase: '2' }).play(lay('AB24', '57:1')).step).toBe('destination');
  });

  test('from phase 3 it lays two, the second free and built on the first', () => {
    const game = turnOf('GWR').play(lay('AB24', '57:1'), lay('AA25', '621:1'));
    expect([game.step, game.cash('GWR')]).toEqual(['destination', 0]);
  });

  test('or it makes one upgrade, and never both', () => {
    const hamilton = () => turnOf('GWR', {}, { tiles: { AB24: '57:1' } });
    expect(hamilton().play(lay('AA25', '621:1')).refusal(lay('AB24', 'B1:0'))).toBe('upgrade-after-yellow');
    expect(hamilton().play(lay('AB24', 'B1:0')).step).toBe('destination');
  });

  test("B7.2: a big city's first tile is a yellow lay", () => {
    expect(turnOf('GT', { cash: 20 }).play(lay('AC19', '9:0')).allows(lay('AC21', 'T1:0'))).toBe(true);
  });
});

describe('B7.4: costs', () => {
  test.each([
    [{}, 'T1:0', 20],
    [{ AC21: 'T1:0' }, 'T2:0', 40],
    [{ AC21: 'T2:0' }, 'T4:0', 60],
    [{ AC21: 'T4:0' }, 'T6:0', 80],
  ])('a big city: %j to %s costs $%i', (tiles, tile, cost) => {
    expect(costOf(turnOf('GT', { cash: 100 }, { phase: '7', tiles }), 'GT', lay('AC21', tile))).toBe(cost);
  });

  test('terrain is paid for the first tile only', () => {
    const mountain = (tiles, tile) => costOf(turnOf('PGE', { cash: 100 }, { tiles }), 'PGE', lay('C13', tile));
    expect([mountain({}, '9:0'), mountain({ C13: '9:0' }, '82:0')]).toEqual([60, 0]);
  });

  test('each side of a river is paid once, when track first reaches it', () => {
    const cost = (tiles, hex, tile) => costOf(turnOf('15', { cash: 100 }, { tiles }), '15', lay(hex, tile));
    expect(['5:0', '57:0', '5:3'].map((tile) => cost({}, 'AA15', tile))).toEqual([0, 20, 40]);
    expect([cost({ AA15: '57:0' }, 'AA13', '9:0'), cost({ AA15: '57:0' }, 'AA15', '14:0')]).toEqual([20, 20]);
  });

  test('B7.8: a pass costs $120, whoever owns its private', () => {
    const game = turnOf('26', { cash: 120 }, { tiles: { G15: '621:1' }, privates: { P19: 1 } });
    expect(costOf(game, '26', lay('F16', '8:2'))).toBe(120);
  });
});

describe('B7.5: most exits', () => {
  const city = (hex, tiles, phase = '5') => turnOf('PGE', { stations: [hex] }, { phase, tiles });

  test('448 is refused where 63 fits, and X1 where 455 does', () => {
    expect(city('J12', { J12: '15:0' }).refusal(lay('J12', '448:0'))).toBe('more-exits');
    expect(tilesFor(city('J12', { J12: '448:0' }, '7'), 'J12')).toEqual(['455']);
  });

  test('448 is legal where 63 does not fit', () => {
    expect(city('G17', { G17: '15:1' }).lays('G17')).toEqual(['448:1']);
  });

  test('and where no 63 is left', () => {
    const elsewhere = Object.fromEntries(['G11', 'K11', 'X12', 'D10', 'D14', 'AH12'].map((hex) => [hex, '63:0']));
    expect(city('J12', { ...elsewhere, J12: '15:0' }).lays('J12')).toEqual(['448:0']);
  });

  test('plain track has no such rule', () => {
    const game = turnOf('PGE', { stations: ['J12'] }, { phase: '7', tiles: { J12: '57:0', J14: '544:0' } });
    expect(tilesFor(game, 'J14')).toEqual(['60', '169']);
  });
});

test('B7.6: a double town has no upgrade, and a single town ends at brown', () => {
  const game = turnOf('PGE', { stations: ['G15'] }, { phase: '7', tiles: { G15: '622:1', G13: '55:0', H16: '767:0' } });
  expect([game.lays('G13'), game.lays('H16')]).toEqual([[], []]);
  expect(tilesFor(game, 'G15')).toEqual(['216']);
});

test('B7.7: AG13 takes a plain city, and loses its town', () => {
  const game = turnOf('6', { cash: 100, trains: ['L'] }, { phase: '1' });
  expect(tilesFor(game, 'AG13')).toEqual(['5', '6', '57']);
  expect(game.play(lay('AG13', '57:0')).stations('6')).toEqual(['AG13/0']);
  expect(game.allows(run('L: AG13/0 AG13/1'))).toBe(false);
});

test.each([
  ['Z28', '57:1', ['A1']],
  ['AB24', '57:1', ['B1']],
  ['AN6', '57:0', ['15']],
  ['AN6', '15:0', ['902']],
  ['AO3', '902:1', ['903']],
])('B7.9: on %s, %s is followed by %j', (hex, tile, next) => {
  expect(tilesFor(turnOf('PGE', { stations: [hex] }, { phase: '7', tiles: { [hex]: tile } }), hex)).toEqual(next);
});

describe('B7.10: the big cities', () => {
  const steps = {
    AC21: {
      '': 'T1:0',
      'T1:0': 'T2:0 T3:0',
      'T2:0': 'T4:0 T5:0',
      'T3:0': 'T4:0 T5:0',
      'T4:0': 'T6:0 T7:0',
      'T5:0': 'T7:0',
    },
    AE15: {
      '': 'O1:0 O1:1 O2:0',
      'O1:0': 'O3:0 O4:0',
      'O1:1': 'O3:1 O4:1',
      'O2:0': 'O4:0 O4:1',
      'O3:1': 'O5:1 O6:0',
      'O4:0': 'O6:0',
      'O5:0': 'O7:5 O8:0',
      'O5:1': 'O7:0 O8:0',
      'O6:0': 'O8:0',
    },
    AF12: {
      '': 'M1:0 M1:5',
      'M1:5': 'M2:5 M3:5',
      'M2:0': 'M4:0 M5:0',
      'M3:0': 'M5:0 M6:0',
      'M4:0': 'M7:1 M8:0',
      'M4:5': 'M7:0 M8:0',
      'M5:0': 'M8:0',
      'M6:0': 'M8:0',
    },
    AH8: {
      '': 'Q1:0 Q1:3 Q1:5 Q2:0 Q2:3 Q2:5',
      'Q1:3': 'Q3:3 Q4:3',
      'Q2:5': 'Q3:5 Q4:5',
      'Q3:0': 'Q5:0 Q6:0',
      'Q4:3': 'Q6:0',
      'Q5:5': 'Q7:5 Q8:0',
      'Q6:0': 'Q8:0',
    },
    N16: {
      '': 'W1:0',
      'W1:0': 'W2:0 W3:0 W3:2 W3:3',
      'W2:0': 'W4:0 W5:0',
      'W3:2': 'W5:0',
      'W4:0': 'W6:0 W7:0',
      'W5:0': 'W7:0',
    },
  };

  test.each(Object.entries(steps))('%s takes only the steps of the table', (hex, table) => {
    const after = (tile) =>
      turnOf('PGE', { cash: 500, stations: [hex] }, { phase: '7', tiles: tile ? { [hex]: tile } : {} })
        .lays(hex)
        .join(' ');
    expect(Object.fromEntries(Object.keys(table).map((tile) => [tile, after(tile)]))).toEqual(table);
  });

  test('a station follows its city to a new index', () => {
    const game = turnOf('GT', { cash: 40 }, { tiles: { AC21: 'T1:0' }, corporations: { 12: {} } });
    expect([game.play(lay('AC21', 'T3:0')).stations('GT'), game.stations('12')]).toEqual([['AC21/0'], ['AC21/1']]);
  });

  test('B10.1: a route visits only one of its cities', () => {
    const loop = 'N16/0 M17/0 N18 O17 N16/3';
    const game = turnOf('CNoR', { trains: ['3'] }, { step: 'run', tiles: track(loop) });
    expect(game.refusal(run(`3: ${loop}`))).toBe('route-area-twice');
  });
});

describe('B15.3: the line from Duluth to Detroit', () => {
  const line = '2: P18/0 Q19 R20 S21 T22 U23 V24 W25 X26 Y27 Y29/0';
  const duluth = (phase, spec) => turnOf('20', { trains: ['2'], cash: 200 }, { phase, step: 'run', ...spec });

  test('is closed before phase 3', () => {
    expect([line, '2: P18/0 Q19/0'].map((route) => duluth('2', {}).refusal(run(route)))).toEqual([
      'route-no-track',
      'route-barrier',
    ]);
  });

  test('opens with the first 3-train, at no cost', () => {
    const game = duluth('2', { step: 'trains', depot: { L: 0 } }).play(buyTrain('3'));
    expect(game.events('tile-laid').map(({ tile, cost }) => [tile, cost])).toEqual([
      ['DD-Q19', 0],
      ['DD-Y27', 0],
    ]);
    expect(priced(game.skipTo('run'), line).revenue).toBe(70);
  });

  test.each([
    ['1822CA-ERS', '11'],
    ['1822CA-WRS', '20'],
  ])('B18.5: is no part of %s', (title, minor) => {
    const game = turnOf(minor, { cash: 200 }, { title, phase: '2', step: 'trains', depot: { L: 0 } });
    expect([game.play(buyTrain('3')).phase, game.events('tile-laid')]).toEqual(['3', []]);
  });
});
