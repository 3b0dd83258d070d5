// Where 18xx.games is wrong: an imported game follows it as far as its records need, and a new game follows the rule.
import { describe, expect, test } from 'vitest';
import { seatStation } from '../../../src/engine/board/stations.ts';
import { hexOf } from '../../../src/engine/index.ts';
import '../../../src/titles/index.ts';
import {
  acquire,
  ANN,
  attach,
  BEN,
  buy,
  buyTrain,
  certificatesOfAnn,
  cities,
  CY,
  discard,
  endRound,
  fillHaven,
  issue,
  lay,
  ONTARIO,
  pass,
  PRAIRIE,
  run,
  sell,
  slots,
  station,
  stockRound,
  track,
  turnOf,
  using,
} from './kit.ts';

describe('B19.4, pitfall 7: minor 8 is $135 short, and two GTP shares would bring $140', () => {
  const short = (followSite, cash = 65) =>
    turnOf(
      '8',
      { cash: 100 },
      { followSite, phase: '4', step: 'trains', cash: [cash], corporations: { GTP: { price: 70, shares: [2, 4] } } },
    );

  test('by the rule he sells both', () => {
    const game = short(false);
    expect(game.refusal(sell('GTP', 1))).toBe('sale-too-small');
    expect(game.play(sell('GTP', 2), buyTrain('4')).state.players[ANN]).toMatchObject({ cash: 5, debt: 0 });
  });

  test('by the rule he sells both even where that is not enough', () => {
    expect(short(false, 0).choices('sell-shares')[0].blocks).toEqual([2]);
  });

  test('on the site one share earns him a loan', () => {
    expect(short(true).play(sell('GTP', 1), buyTrain('4')).state.players[ANN]).toMatchObject({ cash: 0, debt: 98 });
  });
});

describe("B19.5: two shares for a minor put Ben above GWR's president", () => {
  const paid = (followSite) =>
    turnOf(
      'GWR',
      { shares: [3, 2] },
      { followSite, step: 'minor', tiles: ONTARIO, corporations: { 14: { shares: [0, 2] } } },
    ).play(...acquire('14', 2, 'replace'));

  test('by the rule he is president at once', () => expect(paid(false).decision.awaited).toBe(BEN));

  test("on the site only when GWR's shares are next traded", () => {
    const game = paid(true);
    expect([game.president('GWR'), game.play(pass, issue(1)).president('GWR')]).toEqual([ANN, BEN]);
  });
});

describe("B19.6: CNoR's only opening is a second city of Winnipeg", () => {
  const loop = (followSite) =>
    turnOf(
      'CNoR',
      { cash: 100, trains: ['3'] },
      { followSite, step: 'station', tiles: track('N16/0 M17/0 N18 O17 N16/3') },
    );

  test('by the rule it may place a station', () => {
    expect(loop(false).play(station('N16', 3)).stations('CNoR')).toEqual(['N16/0', 'N16/3']);
  });

  test('the site skips the step', () => expect(loop(true).step).toBe('run'));
});

describe('B19.7: cities merge', () => {
  const besideDestination = (followSite, spec = {}) =>
    turnOf(
      'GNWR',
      { cash: 40, destination: 1, stations: ['N16/3'], trains: ['3'] },
      { followSite, tiles: { N16: 'W1:0' }, ...spec },
    ).play(lay('N16', 'W3:0'));
  const besideP10 = (followSite) =>
    turnOf('CNoR', { cash: 40 }, { followSite, tiles: { N16: 'W1:0' }, privates: { P10: 'CNoR' } }).play(
      using('P10', station('N16', 1)),
      lay('N16', 'W3:3'),
    );
  const counted = (game, id) => [game.stations(id), game.corporation(id).stations];

  test('by the rule a major keeps one station there', () => {
    expect(counted(besideDestination(false), 'GNWR')).toEqual([['N16/1', 'R16/0'], 1]);
    expect(counted(besideP10(false), 'CNoR')).toEqual([['N16/1'], 2]);
  });

  test("the site leaves a second beside a destination station or P10's", () => {
    expect(counted(besideDestination(true), 'GNWR')).toEqual([['N16/1', 'N16/1', 'R16/0'], 0]);
    expect(counted(besideP10(true), 'CNoR')).toEqual([['N16/1', 'N16/1'], 1]);
  });

  test("BP10.5: P10's station and a destination station that shared a city before both stay", () => {
    const spec = { tiles: { N16: 'W1:0' } };
    const game = turnOf('GNWR', { cash: 40, destination: 1 }, spec);
    seatStation(game.state, hexOf(game.state, 'N16'), { corporation: 'GNWR', city: 1, kind: 'slotless' });
    expect(game.play(lay('N16', 'W3:0')).stations('GNWR')).toEqual(['N16/1', 'N16/1', 'R16/0']);
  });

  test('B8.7: until another destination station arrives in the hex', () => {
    const tiles = { ...track('T12/0 S13 R14 Q15 P16 O17 N16/3'), N16: 'W1:0' };
    const game = besideDestination(true, { title: '1822CA-WRS', tiles, corporations: { NTR: {} } });
    expect(counted(game.skipTo('destination', 'NTR').play(station('N16', 1)), 'GNWR')).toEqual([['N16/1', 'R16/0'], 1]);
  });
});

describe('B19.8: a second E-train', () => {
  const owner = (followSite, step) =>
    turnOf(
      'GWR',
      { cash: 200, trains: ['E'] },
      { followSite, phase: '7', step, tiles: ONTARIO, corporations: { 14: { trains: ['E'] } } },
    );
  const purchase = buyTrain('E', { from: '14', price: 1 });

  test('by the rule is not bought from a corporation', () =>
    expect(owner(false, 'trains').refusal(purchase)).toBe('one-express'));

  test('by the rule is discarded if it comes with a minor', () => {
    const game = owner(false, 'minor').play(...acquire('14', 0, 'replace'), discard('GWR', 'E'));
    expect([game.trains('GWR'), game.discarded]).toEqual([['E'], ['E']]);
  });

  test('on the site is kept either way', () => {
    expect(owner(true, 'trains').play(purchase).trains('GWR')).toEqual(['E', 'E']);
    expect(owner(true, 'minor').play(...acquire('14', 0, 'replace')).step).toBe('bonus-track');
  });
});

describe("B19.9: ICR reaches two of Québec's three cities", () => {
  const tiles = {
    ...track('AP4/0 AP2 AO3/0 AN4 AM3 AL4 AK5/0 AJ6 AI7 AH8/0'),
    AJ6: '83:1',
    AJ8: '8:1',
    AI9: '8:2',
    AH8: 'Q2:3',
  };
  const arriving = (followSite) => turnOf('ICR', {}, { followSite, step: 'destination', tiles });

  test('by the rule it picks one of the two', () => {
    expect([cities(arriving(false)), arriving(false).decision.automatic]).toEqual([['AH8/0', 'AH8/1'], undefined]);
  });

  test('on the site any of the three', () => expect(cities(arriving(true))).toEqual(['AH8/0', 'AH8/1', 'AH8/2']));
});

describe('B19.10: minor 13', () => {
  const lastSlot = (followSite) =>
    turnOf(
      'GWR',
      { cash: 100 },
      {
        followSite,
        phase: '5',
        step: 'station',
        tiles: { ...track('AB24/0 AB22/0 AC21/0'), AC21: 'T5:0' },
        privates: { P28: 'GWR' },
      },
    ).refusal(station('AC21'));

  test("by the rule needs none of Toronto's slots", () => expect(lastSlot(false)).toBeUndefined());
  test('on the site keeps the last one empty', () => expect(lastSlot(true)).toBe('hex-claimed'));

  /** It starts beside GT, which upgrades Toronto and in the next round acquires it. */
  function exchanged(followSite, tile) {
    const spec = { followSite, tiles: { AC21: 'T1:0' }, corporations: { GT: { cash: 500, trains: ['3'] } } };
    const game = turnOf('13', { turns: 0, cash: 20, trains: ['3'] }, spec).play(station('AC21', 1));
    game.skipTo('track', 'GT').play(lay('AC21', tile)).skipTo('minor');
    return game.play(...acquire('13', 0, 'exchange'));
  }

  test('by the rule leaves the Toronto slot behind', () => expect(slots(exchanged(false, 'T3:0'), 'AC21', 0)).toBe(2));

  test("on the site only if the city's lowest exit is unchanged", () => {
    expect([slots(exchanged(true, 'T2:0'), 'AC21', 1), slots(exchanged(true, 'T3:0'), 'AC21', 0)]).toEqual([2, 1]);
  });
});

describe('B19.11: the Tax Haven', () => {
  const withCPR = (followSite, shares, spec = {}) =>
    fillHaven(
      stockRound({ followSite, phase: '3', privates: { P11: CY }, corporations: { CPR: { shares } }, ...spec }),
      0,
      ['CPR'],
    );

  test("holds a share of CPR: by the rule its president sells out to a player's 10%, and on the site to 20%", () => {
    expect(withCPR(false, [1, 1]).play(sell('CPR')).president('CPR')).toBe(BEN);
    expect(withCPR(true, [1, 1]).refusal(sell('CPR'))).toBe('no-successor');
    expect(withCPR(true, [2, 2]).play(sell('CPR', 2)).president('CPR')).toBe(BEN);
  });

  test("holds CPR's only other share: by the rule a penniless debtor is skipped, and the site waits for his pass", () => {
    const next = (followSite) => withCPR(followSite, [0, 1], { cash: [700, 0], debt: [0, 90] }).play(pass).decision;
    expect(next(false).actor).toBe(CY);
    expect(next(true)).toMatchObject({ actor: BEN, automatic: { type: 'pass' } });
  });

  test('buys while its owner must sell only on the site', () => {
    const privates = { ...certificatesOfAnn(11), P11: ANN };
    const refusal = (followSite) =>
      stockRound({ followSite, phase: '3', players: 7, privates, corporations: { GWR: { shares: [1, 2] } } }).refusal(
        using('P11', buy('GWR')),
      );
    expect([false, true].map(refusal)).toEqual(['must-sell-certificates', undefined]);
  });

  test('pays a major that waits for full capital only on the site', () => {
    const corporations = { GWR: { shares: [2], floated: false } };
    const treasury = (followSite) =>
      stockRound({ followSite, phase: '6', privates: { P11: ANN }, corporations })
        .play(using('P11', buy('GWR')))
        .cash('GWR');
    expect([false, true].map(treasury)).toEqual([0, 100]);
  });
});

describe('B19.17: an LP that has the grain train', () => {
  const grainTrain = (followSite) =>
    turnOf('CNoR', { trains: ['LP', 'E', 'P', 'G'] }, { followSite, phase: '7', step: 'run', tiles: PRAIRIE }).play(
      attach('G', 'LP'),
    );

  test('by the rule cannot take the Pullman', () =>
    expect(grainTrain(false).refusal(attach('P', 'LP'))).toBe('cannot-attach'));

  test('on the site can, and earns the same', () => {
    const game = grainTrain(true).play(attach('P', 'LP'), run('LP: N16/0 M17/0 L16/0'));
    expect(game.events('ran')[0].run.revenue).toBe(40);
  });
});

describe("FB4.8: P29 removes a minor's only second stop", () => {
  const removed = (followSite) =>
    turnOf(
      '14',
      { trains: ['3'] },
      { followSite, step: 'track', tiles: { AA25: '621:1', Z26: '58:4' }, privates: { P29: '14' } },
    ).play(using('P29', lay('Z26', '80:4')));

  test('by the rule it has no run step', () =>
    expect([removed(false).round, removed(false).price('14')]).toEqual(['operating 2.2', 90]));
  test('the site still asks it to run', () =>
    expect([removed(true).step, removed(true).price('14')]).toEqual(['run', 100]));
});

describe.each([false, true])('no record depends on these, so the rule always holds (followSite: %s)', (followSite) => {
  test('B19.12: a reservation that ends unused takes no station off the map and adds no slot', () => {
    const corporations = {
      CNoR: { turns: 0, trains: ['4'] },
      GTP: { turns: 0, trains: ['4'] },
      GNWR: { par: 60, destination: 0 },
    };
    const game = endRound(stockRound({ followSite, phase: '5', tiles: { N16: 'W5:0' }, lots: ['M21'], corporations }));
    game.skipTo('track', 'GTP');
    expect(['CNoR', 'GTP', 'GNWR'].map((id) => game.stations(id)[0])).toEqual(Array(3).fill('N16/0'));
    expect([game.corporation('21').closed, slots(game, 'N16')]).toEqual([true, 6]);
  });

  test("B19.13, pitfall 13: the bonus tile may lie beyond the city that a minor's station has left", () => {
    const spec = { followSite, tiles: { AB24: '57:1', AA25: '621:1' }, corporations: { 14: {} } };
    const game = turnOf('GWR', { cash: 200, trains: ['3'], exchangeStations: 0 }, spec);
    expect(game.refusal(lay('Z26', '58:4'))).toBe('tile-not-connected');
    expect(
      game
        .skipTo('minor')
        .play(...acquire('14', 0, 'remove'))
        .allows(lay('Z26', '58:4')),
    ).toBe(true);
  });

  test('B19.14: after a tile on its destination, a major still reaches a city from there', () => {
    const tiles = { N16: 'W1:0', ...track('N16/3 O17 P18/0') };
    const game = turnOf('GNWR', { cash: 140, destination: 1 }, { followSite, tiles }).play(lay('N16', 'W3:0'));
    expect([game.step, cities(game)]).toEqual(['station', ['P18/0', 'Y29/0']]);
  });
});
