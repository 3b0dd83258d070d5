import { describe, expect, test } from 'vitest';
import { hexOf, reachedEdges, reachesStop, reachOf } from '../../../src/engine/index.ts';
import { consentTo } from '../../../src/play/commands/consent.ts';
import {
  actionOf,
  acquire,
  attach,
  BEN,
  best,
  building,
  cities,
  costOf,
  CY,
  KENT,
  lay,
  pass,
  PLUS,
  priced,
  revenues,
  run,
  slots,
  station,
  track,
  turnOf,
} from './kit.ts';

describe('track', () => {
  test('G3.2, G3.3 an estuary is paid from each side, beside the terrain', () => {
    const game = building('9', [], {}, { trains: ['2'] });
    expect([costOf(game, '9', lay('N23', '57:0')), costOf(game, '9', lay('N23', '6:0'))]).toEqual([60, 20]);
    expect(costOf(building('9', [], { tiles: { N23: '57:0' } }), '9', lay('N21', '57:0'))).toBe(60);
    expect(costOf(building('LNWR', []), 'LNWR', lay('I22', 'X2:0'))).toBe(60);
  });

  test('G3.4 London’s first tile is a yellow lay, and stations stay with their edge', () => {
    const game = building('LNWR', []);
    expect(game.lays('M38')).toHaveLength(6);
    expect([game.play(lay('M38', 'X20:2')).cash('LNWR'), game.step]).toEqual([480, 'track']);
    expect(game.stations('LNWR')).toContain('M38/1');
  });

  test('G3.6, G3.7, G3.8 Swansea, Brighton and the Channel take only their own tiles', () => {
    expect(building('24', []).lays('D35')).toEqual(['57:2', '57:5']);
    const coast = (tile) => building('LBSCR', [], { tiles: { M40: '9:0', M42: tile } }).lays('M42');
    expect(coast('5:2')).toEqual(['405:3']);
    const game = building('SECR', [], { tiles: KENT });
    expect([game.lays('P43'), costOf(game, 'SECR', lay('P43', 'X4:0'))]).toEqual([['X4:0'], 100]);
  });
});

describe('G3.5 the approaches to London', () => {
  /** Minor 17 has built up to L39, which is GWR's. */
  const atL39 = (spec) => building('17', [], { tiles: { J41: '57:1', K40: '9:1' }, ...spec });
  const asked = (game, move) => consentTo(game.state, actionOf(game.state, move));
  const [INTO_LONDON, PAST_IT] = [lay('L39', '9:1'), lay('L39', '8:1')];

  test('without a holder the tile must lead into London', () => {
    const game = atL39({});
    expect([game.lays('L39'), game.refusal(PAST_IT), asked(game, INTO_LONDON)]).toEqual([
      ['9:1', '9:4'],
      'stub-unmet',
      [],
    ]);
  });

  test.each([
    ['the concession’s owner', { privates: { C2: BEN } }],
    ['the major’s president', { corporations: { GWR: { shares: [0, 6] } } }],
    ['minor 14’s president', { corporations: { 14: { shares: [0, 2], home: 1 } } }],
  ])('%s must agree to any tile, and only there', (_, spec) => {
    const game = atL39(spec);
    expect([game.allows(PAST_IT), asked(game, PAST_IT), asked(game, INTO_LONDON)]).toEqual([true, [BEN], [BEN]]);
    expect(asked(game, lay('K40', game.lays('K40')[0]))).toEqual([]);
  });

  test('a holder asks nobody, and minor 14 holds only its own city’s approach', () => {
    expect(asked(atL39({ privates: { C2: CY }, corporations: { 14: { home: 1 } } }), PAST_IT)).toEqual([]);
    expect(atL39({ corporations: { 14: { home: 2 } } }).refusal(PAST_IT)).toBe('stub-unmet');
  });

  test('an upgrade is free of it', () => {
    const game = atL39({ tiles: track('J41/0 K40 L39 L41'), privates: { C2: BEN } });
    expect(asked(game, lay('L39', game.lays('L39')[0]))).toEqual([]);
  });

  test('G8.4 in the north M28 must always lead into London', () => {
    const game = building('16', [], { title: '1822-NRS', tiles: { L29: '7:4' } });
    expect(game.lays('M28')).toEqual(['8:5']);
  });
});

describe('stations', () => {
  /** LNWR reaches minor 16's city of London, which that minor has left. */
  function beside16(spec = {}) {
    const game = turnOf(
      'LNWR',
      { cash: 500, trains: ['3', '3'] },
      { step: 'minor', tiles: track('M38/3 M36/0 L37 M38/2'), ...spec, corporations: { 16: {}, ...spec.corporations } },
    );
    return game.play(...acquire('16', 0, 'exchange'));
  }

  test('G4.1 minor 14 pays for a slot in any city, which outlasts the next tile', () => {
    const game = turnOf('14', { cash: 100, turns: 0 }, { corporations: { LNWR: { cash: 100 } } });
    expect(cities(game)).toHaveLength(6);
    expect([game.play(station('M38', 3)).cash('14'), game.step]).toEqual([80, 'trains']);
    game
      .play({ type: 'buy-train', train: '3-1', name: '3', price: 200 })
      .skipTo('track', 'LNWR')
      .play(lay('M38', 'X20:1'));
    expect([slots(game, 'M38', 2), slots(game, 'M38', 3)]).toEqual([2, 1]);
  });

  test('acquiring a minor brings no tile', () => expect(beside16().step).toBe('shares'));

  test('G4.2, G4.3 London’s last free slot may be taken, but gives no station step while minor 14 is to come', () => {
    const reaching = (spec) => {
      const game = turnOf(
        'MR',
        { cash: 500, trains: ['3'], stations: ['K38'], available: 1 },
        { step: 'track', tiles: track('K38/0 L37 M38/2'), ...spec },
      );
      const { sites } = game.state.board;
      const london = hexOf(game.state, 'M38').index;
      game.state.board = {
        ...game.state.board,
        sites: sites.with(london, {
          ...sites[london],
          reservations: sites[london].reservations.filter(({ corporation }) => corporation !== '16'),
        }),
      };
      return game.play(pass, pass);
    };
    expect(reaching({}).step).toBe('run');
    expect(cities(reaching({ privates: { P18: 'MR' } }))).toEqual(['M38/2']);
    expect(cities(reaching({ corporations: { 14: { home: 0 } } }))).toEqual(['M38/2']);
  });

  test('G4.5 SECR pays nothing in the Channel, even with no cash, and that is its station of the turn', () => {
    const toFrance = (id, cash, more) =>
      turnOf(id, { cash, trains: ['3'], ...more }, { step: 'station', tiles: { ...KENT, P43: 'X4:0' } });
    const poor = toFrance('SECR', 0);
    expect([cities(poor), poor.refusal(station('P41'))]).toEqual([['P43/0'], 'cannot-pay']);
    expect([poor.play(station('P43')).corporation('SECR').stations, poor.step]).toEqual([0, 'run']);
    const rich = toFrance('SECR', 100);
    expect([costOf(rich, 'SECR', station('P43')), costOf(rich, 'SECR', station('P41'))]).toEqual([0, 100]);
    expect(costOf(toFrance('MR', 100, { stations: ['P41'], available: 1 }), 'MR', station('P43'))).toBe(100);
  });

  test('G8.4 in the north a major buys no second station in N29', () => {
    const game = turnOf(
      'LNWR',
      { cash: 100, trains: ['3'] },
      { title: '1822-NRS', step: 'station', privates: { P18: 'LNWR' }, tiles: { M28: '7:4', N27: '7:0' } },
    );
    const { sites } = game.state.board;
    const { index } = hexOf(game.state, 'N29');
    game.state.board = { ...game.state.board, sites: sites.with(index, { ...sites[index], reservations: [] }) };
    expect(game.refusal(station('N29', 1))).toBe('station-there-already');
  });
});

describe('G5.3 France', () => {
  const running = (trains, started = {}, { tiles, ...spec } = {}) =>
    turnOf(
      'SECR',
      { trains, ...started },
      { step: 'run', tiles: { ...KENT, O42: '4:2', P43: 'X4:0', ...tiles }, ...spec },
    );

  test('with the Channel it is one stop, and neither is visited alone', () => {
    const game = running(['2'], { stations: ['P41'] });
    expect([revenues(game, '2: P41/0 P43/0 Q44/0'), best(game)]).toEqual([[80], 80]);
    expect(game.refusal(run('2: P41/0 P43/0'))).toBe('route-ends-at-gate');
    expect(game.refusal(run('2: P41/0 P43/0 O42/0'))).toBe('route-past-gate');
    expect(game.refusal(run('2: O40/0 P41/0 P43/0 Q44/0'))).toBe('route-too-long');
  });

  test('a station in the Channel serves the route, but the pair alone is too short', () => {
    const game = running(['2'], { stations: ['P43'] });
    expect([revenues(game, '2: Q44/0 P43/0 O42/0'), best(game)]).toEqual([[70], 80]);
    expect(game.refusal(run('2: P43/0 Q44/0'))).toBe('route-too-short');
  });

  test('a blocked Channel closes both', () => {
    const game = running(['2'], { stations: ['P41'] }, { corporations: { MR: { stations: ['P43'] } } });
    expect([game.refusal(run('2: P41/0 P43/0 Q44/0')), best(game)]).toEqual(['route-blocked', 40]);
  });

  test('a local train visits neither', () => {
    const game = running(['LP'], { stations: ['P43'] });
    expect(
      ['LP: O42/0 P43/0 Q44/0', 'LP: P43/0 Q44/0', 'LP: P43/0'].filter((route) => game.allows(run(route))),
    ).toEqual([]);
    expect(best(game)).toBe(20);
  });

  test('an E-train needs a station in the Channel, and then earns France twice', () => {
    const route = 'E: M38/5 N39 O40/0 P41/0 P43/0 Q44/0';
    const game = running(['E'], { stations: ['P43'] }, { phase: '7' });
    expect([revenues(game, route), best(game)]).toEqual([[280], 280]);
    expect(running(['E'], { stations: ['P41'] }, { phase: '7' }).refusal(run(route))).toBe('express-ends');
  });

  test('G3.8 only the later tiles carry two trains, and France is the end for mail', () => {
    const routes = ['2: P41/0 P43/0 Q44/0', '2: O42/0 P43/0 Q44/0'];
    const on = (P43) => running(['2', '2'], { stations: ['P43'] }, { tiles: { P43 }, privates: { P6: 'SECR' } });
    expect([on('X4:0').refusal(run(...routes)), best(on('X4:0'))]).toEqual(['track-used-twice', 120]);
    expect([priced(on('X9:0'), ...routes).mail, best(on('X9:0'))]).toEqual([40, 150]);
  });
});

describe('Wales', () => {
  test('G5.1, G5.2 each lane from Mid Wales carries a train, and none passes through', () => {
    const tiles = { ...track('E28/0 F27 G28/0 H27'), ...track('F27 G26 G24/0 G22/0') };
    const game = turnOf('29', { trains: ['2', '2'] }, { options: PLUS, step: 'run', tiles });
    expect([revenues(game, '2: E28/0 F27 G28/0', '2: E28/0 F27 G26 G24/0'), best(game)]).toEqual([[30, 30], 60]);
    expect(game.refusal(run('2: E28/0 F27 G28/0', '2: E28/0 F27 G28/0'))).toBe('track-used-twice');
    expect(game.refusal(run('2: G28/0 F27 G26 G24/0'))).toBe('route-no-track');
  });

  const valleys = (id, trains, started, phase = '3') =>
    turnOf(id, { trains, ...started }, { phase, step: 'run', tiles: { G34: '4:2' } });

  test('G5.4 a route passes through Merthyr or Pontypool, but not both', () => {
    const game = valleys('SWR', ['4'], { stations: ['E34'] });
    expect(revenues(game, '4: F35/0 E34/0 E32 F33/0')).toEqual([110]);
    expect(revenues(game, '4: E34/0 F33/0 G34/0')).toEqual([90]);
    for (const route of ['4: F35/0 E34/0 F33/0', '4: E34/0 E32 F33/0 G34/0'])
      expect(game.refusal(run(route))).toBe('route-end-only');
    expect(best(game)).toBe(110);
  });

  test('G5.4 one run uses only one of the two lines, E-trains included', () => {
    const game = valleys('21', ['2', '2']);
    expect([game.refusal(run('2: E34/0 F33/0', '2: E34/0 E32 F33/0')), best(game)]).toEqual(['one-line-only', 150]);
    const express = valleys('SWR', ['E', '5'], { stations: ['E34', 'F33'] }, '7');
    expect(express.refusal(run('E: E34/0 F33/0', '5: E34/0 E32 F33/0'))).toBe('one-line-only');
    expect([revenues(express, 'E: E34/0 F33/0', '5: E34/0 F33/0'), best(express)]).toEqual([[40, 20], 90]);
  });

  test('G5.4 a station in one reaches the other and nothing beyond', () => {
    const { state } = valleys('21', ['2']);
    const reach = reachOf(state, '21');
    expect([reachesStop(reach, hexOf(state, 'F33'), 0), reachedEdges(reach, hexOf(state, 'G34')) & (1 << 2)]).toEqual([
      true,
      0,
    ]);
  });
});

test('G5.5 a minor’s Pullman adds any number of towns, but no city', () => {
  const path = 'H23/0 H25/0 I26/0 H27 G28/0 G26 G24/0 G22/0';
  const game = turnOf('7', { trains: ['2', 'P+'] }, { phase: '3', step: 'run', tiles: track(path) });
  expect(game.refusal(run(`2: ${path}`))).toBe('route-too-long');
  expect([best(game), revenues(game.play(attach('P+', '2')), `2: ${path}`)]).toEqual([90, [90]]);
  expect(turnOf('7', { trains: ['LP', 'P+'] }, { step: 'run' }).choices('attach')).toEqual([]);
});

test.each([
  [false, 'route-area-twice'],
  [true, undefined],
])('G5.1, G8.3 two cities of London and Bath on one route, following the site %s: %s', (followSite, refusal) => {
  const path = 'M38/1 L39 K40 J39 I38 H37/1 I36 J37 K38/0 L37 M38/2';
  const game = turnOf(
    'GWR',
    { trains: ['4'] },
    { title: '1822-MRS', followSite, step: 'run', tiles: track(path, '1822-MRS') },
  );
  expect(game.refusal(run(`4: ${path}`))).toBe(refusal);
});
