// Where 18xx.games is wrong: an imported game follows it, and a new game follows the rule.
import { describe, expect, test } from 'vitest';
import { copyGame, corporationOf, play } from '../../../src/index.ts';
import { ANN, BEN, buy, buyPrivate, CY, lay, pass, position, run, runBest, station, using } from '../../kit/index.ts';

describe('pitfall 2: the owner of MH can neither buy nor sell', () => {
  const afterAnn = (followSite) => position('1830', { followSite, cash: [800, 0], privates: { MH: BEN } }).play(pass);

  test('by the rule he has a turn in which to exchange', () => {
    const game = afterAnn(false);
    expect(game.decision).toMatchObject({ actor: BEN, automatic: undefined });
    expect(game.play(using('MH', buy('NYC'))).shares(BEN, 'NYC')).toBe(1);
  });

  test("on the site he is skipped, and can exchange only in somebody else's turn", () => {
    const game = afterAnn(true);
    expect([game.actor, game.allows(using('MH', buy('NYC')))]).toEqual([CY, true]);
  });
});

describe('A3.15: a brown share after buying a private', () => {
  const refusal = (followSite, price) =>
    position('1830', { followSite, privates: { CS: BEN }, corporations: { PRR: { price, shares: [4], pool: 2 } } })
      .play(buyPrivate('CS', 1))
      .refusal(buy('PRR', 'pool'));

  test('by the rule it is a second purchase', () => expect(refusal(false, [7, 2])).toBe('one-purchase'));
  test('the site allows it', () => expect(refusal(true, [7, 2])).toBeUndefined());
  test('not even the site allows it outside the brown zone', () => expect(refusal(true, [3, 0])).toBe('one-purchase'));
});

describe('A3.16: a player buys CA from another', () => {
  const sale = (followSite) =>
    position('1830', { followSite, privates: { CA: BEN }, corporations: { PRR: { pool: 1 } } });
  const withShare = { ...buyPrivate('CA', 100), by: ANN, withShare: true };

  test('by the rule only the first buyer gets a share', () => {
    expect(sale(false).play(buyPrivate('CA', 100)).corporation('PRR')).toMatchObject({ shares: [6, 0, 0], pool: 1 });
    expect(play(copyGame(sale(false).state), withShare, true)?.code).toBe('imported-only');
  });

  test('in a record of the site he gets it again from the open market, whatever the limits', () => {
    const draft = copyGame(sale(true).state);
    expect(play(draft, withShare, true)).toBeUndefined();
    expect(corporationOf(draft, 'PRR')).toMatchObject({ shares: [7, 0, 0], pool: 0 });
  });

  test('a new move in a game that follows the site can neither claim it nor do without it', () => {
    expect(sale(true).refusal(withShare)).toBe('imported-only');
    expect(sale(true).refusal(buyPrivate('CA', 100))).toBe('no-trade-on-site');
  });

  test('the site still waits for a player who can afford nothing else', () => {
    const game = position('1830', { followSite: true, privates: { CA: CY }, cash: [500, 1, 500] }).play(pass);
    expect(game.decision).toMatchObject({ actor: BEN, automatic: { type: 'pass' } });
  });
});

describe('A6.9: a route from one half of the Gulf to the other', () => {
  const gulf = (followSite) =>
    position('1830', {
      followSite,
      phase: '3',
      operating: 'PRR',
      step: 'run',
      tiles: { I3: '8:1', H4: '15:5', I5: '8:0', J4: '8:1' },
      corporations: { PRR: { trains: ['3'], stations: ['H4'] } },
    });
  const bothHalves = run('3: I1/0 I3 H4/0 I5 J4 J2/0');

  test('by the rule the Gulf is one area', () => expect(gulf(false).refusal(bothHalves)).toBe('route-area-twice'));
  test('the site pays both', () => expect(gulf(true).play(bothHalves).events('ran')[0].run.revenue).toBe(90));
  test('the route finder never relies on it', () =>
    expect(gulf(true).play(runBest).events('ran')[0].run.revenue).toBe(60));
});

describe("A7.6: an emergency sale of a president's certificate, held alone", () => {
  /** PRR needs $300 and has nothing. */
  const blocks = (followSite, cash) =>
    position('1830', {
      followSite,
      phase: '4',
      operating: 'PRR',
      step: 'trains',
      tiles: { H10: '57:1' },
      cash: [cash],
      corporations: { PRR: { shares: [2, 2, 2] }, NYC: { shares: [2, 2, 2] } },
    }).choices('sell-shares')[0]?.blocks;

  test('by the rule he sells no more than is needed', () => {
    expect([blocks(false, 250), blocks(false, 300)]).toEqual([[1], undefined]);
  });

  test('on the site he may sell one share more', () => {
    expect([blocks(true, 250), blocks(true, 399), blocks(true, 400)]).toEqual([[1, 2], [1], undefined]);
  });
});

describe("F8.9: B&O's home station cuts PRR off from the only free city", () => {
  const nextTurn = (followSite) => {
    const game = position('1830', {
      followSite,
      phase: '3',
      operating: 'PRR',
      tiles: { J14: '57:0', I17: '7:1', H16: '57:2' },
      corporations: {
        PRR: { cash: 100, trains: ['2'], stations: ['J14'] },
        'B&O': { par: 67, turns: 0, trains: ['2'] },
      },
    });
    expect(game.play(pass).allows(station('H16'))).toBe(true);
    return game.skipToRound('operating 2.2').play(pass);
  };

  test('by the rule PRR has no station step', () => expect(nextTurn(false).step).toBe('run'));

  test('the site still waits there, for a pass', () => {
    const game = nextTurn(true);
    expect(game.decision).toMatchObject({ step: 'station', automatic: { type: 'pass' } });
    expect(game.refusal(station('H16'))).toBe('city-not-reached');
  });
});

test.each([false, true])(
  'F8.10: ERIE picks the city without a route, and need buy no train (followSite: %s)',
  (followSite) => {
    const corporations = { ERIE: { cash: 500 } };
    const game = position('1830', { followSite, phase: '3', operating: 'ERIE', tiles: { E13: '8:1' }, corporations });
    game.play(lay('E11', '59:4'), station('E11', 1));
    expect([game.step, game.allows(pass)]).toEqual(['trains', true]);
  },
);
