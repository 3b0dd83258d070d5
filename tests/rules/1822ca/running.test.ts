import { describe, expect, test } from 'vitest';
import { bestRun } from '../../../src/index.ts';
import {
  ANN,
  attach,
  BEN,
  dividend,
  ONTARIO,
  payOut,
  PRAIRIE,
  priced,
  revenues,
  run,
  track,
  turnOf,
  withhold,
} from './kit.ts';

const running = (id, started, tiles, phase = '3') => turnOf(id, started, { step: 'run', phase, tiles });

describe('B10.3: numbered trains', () => {
  const stops = 'N16/0 M17/0 L16/0 K15/0 J16/0 I17/0 H16/0 G15/0'.split(' ');

  test.each([
    ['2', '3', 2],
    ['2P', '3', 2],
    ['3', '3', 3],
    ['4', '4', 4],
    ['5', '5', 5],
    ['5P', '5', 5],
    ['6', '6', 6],
    ['7', '7', 7],
  ])('a %s, in phase %s, visits at most %i stops', (name, phase, most) => {
    const game = running('CNoR', { trains: [name] }, PRAIRIE, phase);
    const refusal = (count) => game.refusal(run(`${name}: ${stops.slice(0, count).join(' ')}`));
    expect([1, most, most + 1].map(refusal)).toEqual(['route-too-short', undefined, 'route-too-long']);
  });

  test('B10.1: a gray city pays by the phase, and can be passed through', () => {
    const vancouver = (phase) => running('PGE', { trains: ['5P'] }, { D14: '57:1' }, phase);
    const earned = ['2', '3', '5', '7'].map((phase) => priced(vancouver(phase), '5P: C17/0 C15/0 D14/0').revenue);
    expect(earned).toEqual([60, 80, 120, 140]);
  });

  test('B10.1: New York can only end a route', () => {
    const game = running('GT', { trains: ['3'], stations: ['AG17'] }, track('AF16/0 AG17/0 AG15 AG13/0'));
    expect(game.refusal(run('3: AF16/0 AG17/0 AG15 AG13/0'))).toBe('route-end-only');
  });

  test('B10.2: no run has to be the best', () => {
    expect(
      running('GWR', { trains: ['3'] }, ONTARIO)
        .play(run())
        .price('GWR'),
    ).toBe(90);
  });
});

describe('B10.4: local trains', () => {
  const london = (trains) => running('14', { trains }, ONTARIO, '2');

  test.each(['L', 'LP'])('an %s runs in its city, alone or with a town, and never to another city', (name) => {
    const game = london([name]);
    expect(['AA25/0', 'AA25/0 Z26/0'].map((path) => priced(game, `${name}: ${path}`).revenue)).toEqual([30, 40]);
    expect(game.refusal(run(`${name}: AA25/0 AB24/0`))).toBe('local-two-cities');
  });

  test('the city needs track', () => {
    expect(running('14', { trains: ['L'] }, {}, '1').refusal(run('L: AA25/0'))).toBe('local-no-track');
  });

  test('the printed AG13 has a city and a town', () => {
    expect(revenues(running('6', { trains: ['L'] }, {}, '1'), 'L: AG13/0 AG13/1')).toEqual([30]);
  });

  test('two of them share no city, but one and a 2 may', () => {
    expect(london(['L', 'LP']).refusal(run('L: AA25/0', 'LP: AA25/0 Z26/0'))).toBe('local-city-shared');
    expect(revenues(london(['L', '2']), 'L: AA25/0 Z26/0', '2: AA25/0 AB24/0')).toEqual([40, 50]);
  });
});

describe('B10.5: the E-train', () => {
  const across = 'AB24/0 AA25/0 Z26/0 Z28/0 Y29/0';
  const express = (started) => running('GWR', { trains: ['E', '5'], ...started }, ONTARIO, '7');

  test("earns double for its owner's stations and nothing for other stops, on track that others use", () => {
    expect(revenues(express({ stations: ['Y29'] }), `E: ${across}`, `5: ${across}`)).toEqual([160, 140]);
  });

  test('begins and ends at a station', () => {
    expect(express({ stations: ['Y29'] }).refusal(run(`E: AC23/0 ${across}`))).toBe('express-ends');
  });

  test('pitfall 18: a route with one station is illegal, and so the price falls', () => {
    const game = express({ trains: ['E'] });
    expect(game.refusal(run(`E: ${across}`))).toBe('express-ends');
    expect(game.play(run()).price('GWR')).toBe(90);
  });

  test('a minor cannot run one', () => {
    const game = running('14', { trains: ['E', 'LP'] }, ONTARIO, '7');
    expect(game.choices('run')[0].trains.map(({ name }) => name)).toEqual(['LP']);
  });
});

describe('B10.9: the destination bonus', () => {
  const arrived = (trains, tiles = ONTARIO) => running('GWR', { trains, destination: 0 }, tiles, '7');

  test('pays the destination again, on a route through it and the home', () => {
    expect(revenues(arrived(['5']), '5: AB24/0 AA25/0 Z26/0 Z28/0 Y29/0')).toEqual([160]);
    expect(revenues(arrived(['5']), '5: AA25/0 Z26/0 Z28/0 Y29/0')).toEqual([120]);
  });

  test('goes to one route, and counts the city four times for an E', () => {
    const line = 'AB24/0 AA25/0 Z26/0 Z28/0';
    expect(revenues(arrived(['E', '5']), `E: ${line}`, `5: ${line}`)).toEqual([120, 80]);
  });

  test('goes to the last of equals', () => {
    const tiles = { ...ONTARIO, AB24: 'B1:0', AA23: '7:5', AA25: '208:0', AA27: '8:1', Z28: 'A1:0' };
    const game = arrived(['5', '6'], tiles);
    const routes = ['5: AB24/0 AA25/0 Z26/0 Z28/0', '6: AB24/0 AA23 AA25/0 AA27 Z28/0'];
    expect(revenues(game, ...routes)).toEqual([130, 160]);
    expect(revenues(game, ...routes.toReversed())).toEqual([120, 170]);
  });
});

describe('B10.10: grain and ports', () => {
  const coastToCoast = 'C15/0 D16/0 E15 F16 G15/0 H16/0 I17/0 J16/0 K15/0 L16/0 M17/0 N16/0 O17 P16 Q17 R16/0';
  const toElevator = 'C15/0 D16/0 E15 F16 G15/0 H16/0';
  const west = (trains, id = 'PGE') => running(id, { trains }, { ...track(coastToCoast), N16: 'W5:0' }, '6');

  test("a major's train gets $10 for each elevator, and $10 for a coast", () => {
    expect(revenues(running('CNoR', { trains: ['3'] }, PRAIRIE), '3: N16/0 M17/0 L16/0')).toEqual([60]);
    expect(revenues(west(['4']), `4: ${toElevator}`)).toEqual([120]);
  });

  test('a port without an elevator brings nothing', () => {
    expect(revenues(west(['4']), '4: C15/0 D16/0 E15 F16 G15/0')).toEqual([90]);
  });

  test('with the grain train elevators are free stops, and each coast brings $20', () => {
    expect(revenues(west(['6', 'G']).play(attach('G', '6')), `6: ${coastToCoast}`)).toEqual([290]);
  });

  test('a Pullman and a minor get neither', () => {
    expect(revenues(west(['4', 'P']).play(attach('P', '4')), `4: ${toElevator}`)).toEqual([100]);
    expect(revenues(west(['4'], '26'), `4: ${toElevator}`)).toEqual([100]);
  });

  test('a double town is two elevators', () => {
    const tiles = { G15: '621:0', G13: '55:0', G11: '5:5', H12: '7:1' };
    const game = running('CNoR', { trains: ['4'], stations: ['G15'] }, tiles, '4');
    expect(revenues(game, '4: G15/0 G13/0 G11/0 H12 G13/1')).toEqual([90]);
  });
});

describe('dividends', () => {
  /** GWR has earned $90. Ann holds 40%, Ben 10%, the open market 20% and the treasury 30%. */
  const earned = (price) =>
    running('GWR', { price, trains: ['3'], shares: [4, 1], pool: 2 }, ONTARIO).play(run('3: AC23/0 AB24/0 AA25/0'));

  test('B11.1: without revenue the price falls, even in the first turn', () => {
    const fallen = (id) => turnOf(id, { turns: 0, cash: 200 }).skipTo('trains').price(id);
    expect(['14', 'GWR'].map(fallen)).toEqual([90, 90]);
  });

  test('B11.2: a minor pays half, keeps half and rises, however little it earns', () => {
    const game = running('14', { price: 200, trains: ['L'] }, ONTARIO, '2').play(run('L: AA25/0'));
    expect([game.cash(ANN), game.cash('14'), game.price('14')]).toEqual([715, 15, 220]);
  });

  test.each([
    ['payout', 736, 709, 27, 72],
    ['half', 720, 705, 55, 80],
    ['withhold', 700, 700, 90, 90],
  ])('B11.3: %s pays the treasury for its own shares, and nobody for the open market', (kind, ann, ben, gwr, paid) => {
    const game = earned(100).play(dividend(kind));
    expect([game.cash(ANN), game.cash(BEN), game.cash('GWR'), game.cash('bank')]).toEqual([ann, ben, gwr, 9900 - paid]);
  });

  test.each([
    ['withhold', 90, 80],
    ['payout', 100, 100],
    ['payout', 90, 100],
    ['payout', 50, 60],
    ['payout', 45, 60],
    ['payout', 20, 30],
    ['half', 60, 60],
    ['half', 50, 60],
  ])('B11.5: %s takes the price from $%i to $%i', (kind, from, to) => {
    expect(earned(from).play(dividend(kind)).price('GWR')).toBe(to);
  });

  test('B11.4: there is no separate choice without a permanent train', () => {
    const game = earned(100);
    expect(game.refusal(dividend('withhold', '3'))).toBe('no-separate-dividend');
    expect([payOut, withhold].map((move) => game.allows(move))).toEqual([true, true]);
  });

  test('B11.4, B11.5: at $70 the 2P withholds $90 and the others pay half of $450', () => {
    const long = 'C17/0 C15/0 D16/0 E15 F16 G17/0';
    const started = { price: 70, shares: [6, 4], trains: ['2P', 'E', '7'], stations: ['C17', 'D14'] };
    const game = running('PGE', started, { ...track(long), D14: '14:0' }, '7');
    game.play(run('2P: C15/0 D14/0', 'E: C17/0 C15/0 D14/0', `7: ${long}`), dividend('withhold', '2P'));
    expect(game.refusal(dividend('payout', '2P'))).toBe('no-separate-dividend');
    game.play(dividend('half'));
    expect([game.cash('PGE'), game.cash(ANN), game.price('PGE')]).toEqual([310, 700 + 6 * 23, 90]);
  });
});

test('B18.7: in the eastern scenario a route passes through Winnipeg, but only ends in Vancouver', () => {
  const [through, beyond] = ['T12/0 U13 T14/0 U15 U17 V18/0', 'U11/0 T12/0 U13 T14/0'];
  const tiles = { ...track(beyond, '1822CA-ERS'), ...track(through, '1822CA-ERS') };
  const game = turnOf('CPR', { trains: ['3'] }, { title: '1822CA-ERS', step: 'run', tiles });
  expect(revenues(game, `3: ${through}`)).toEqual([40 + 40 + 30]);
  expect(game.refusal(run(`3: ${beyond}`))).toBe('route-end-only');
  expect(bestRun(game.state).revenue).toBe(110);
});
