import { describe, expect, test } from 'vitest';
import {
  actionOf,
  ANN,
  BEN,
  bid,
  buy,
  buyTrain,
  CY,
  lay,
  opening,
  position,
  sell,
  station,
} from '../../../tests/kit/index.ts';
import { dividend, par, payOut, runBest, withhold } from '../../../tests/kit/index.ts';
import { seededChance } from '../../bots/chance.ts';
import { randomMove } from '../../bots/random.ts';
import { apply, decision, hexOf, liquidity, newGame } from '../../engine/index.ts';
import { closedChoices, closedOnHex, effectsOf, forcedPurchases, gainsOf, riskOf, runAfter } from './index.ts';

/** Asks about a move, and checks that the asking changes nothing. */
function foresee(ask, { state }, move, ...more) {
  const before = JSON.stringify(state);
  const answer = ask(state, move && actionOf(state, move), ...more);
  expect(JSON.stringify(state)).toBe(before);
  return answer;
}

/** PRR runs from Altoona to Pittsburgh for $30. */
const tiles = { H10: '57:1' };

describe('effects', () => {
  test('a dump drops the price a row a share, and hands over the presidency', () => {
    const game = position('1830', { corporations: { PRR: { shares: [3, 2, 2] } } });
    expect(foresee(effectsOf, game, sell('PRR', 1))).toMatchObject([{ kind: 'price', to: { price: 90 } }]);
    expect(foresee(effectsOf, game, sell('PRR', 3))).toMatchObject([
      { kind: 'president', corporation: 'PRR', to: BEN },
      { kind: 'price', from: { price: 100 }, to: { price: 76 } },
    ]);
  });

  test('in 1822CA a sale by anybody but the president costs one step', () => {
    const game = position('1822CA', { phase: '3', corporations: { GT: { shares: [3, 4], trains: ['3'] } } });
    expect(foresee(effectsOf, game, sell('GT', 3))).toMatchObject([{ kind: 'price', to: { price: 90 } }]);
  });

  test('the first 5-train closes the privates, and makes those over the new limit discard', () => {
    const game = position('1830', {
      phase: '4',
      depot: { 4: 0 },
      privates: { CS: BEN, DH: 'NYC' },
      corporations: { PRR: { cash: 500 }, NYC: { shares: [0, 6], trains: ['3', '3', '4'] } },
      operating: 'PRR',
      step: 'trains',
    });
    expect(foresee(effectsOf, game, buyTrain('5'))).toEqual([
      { kind: 'phase', phase: '5' },
      { kind: 'close', company: 'CS', owner: BEN },
      { kind: 'close', company: 'DH', owner: 'NYC' },
      { kind: 'discard', corporation: 'NYC' },
    ]);
  });

  test('the first 4-train rusts the 2s, and forces a purchase only where there is a route', () => {
    const game = position('1830', {
      phase: '3',
      depot: { 3: 0 },
      tiles,
      cash: [0, 120],
      corporations: {
        NYC: { cash: 300 },
        PRR: { shares: [0, 6], cash: 50, trains: ['2', '2'] },
        CPR: { shares: [0, 0, 6], trains: ['2'] },
      },
      operating: 'NYC',
      step: 'trains',
    });
    expect(foresee(effectsOf, game, buyTrain('4'))).toMatchObject([
      { kind: 'phase', phase: '4' },
      { kind: 'rust', corporation: 'PRR', trains: ['2', '2'] },
      { kind: 'rust', corporation: 'CPR', trains: ['2'] },
      { kind: 'forced', corporation: 'PRR', president: BEN, price: 300, shortfall: 130, means: 'shares' },
    ]);
    expect(foresee(riskOf, game, buyTrain('4'), ANN)).toEqual([]);
  });

  test('nothing follows from a move that is refused', () => {
    expect(foresee(effectsOf, opening('1830'), sell('PRR'))).toEqual([]);
  });

  test.each([
    [
      '1830',
      'PRR',
      payOut,
      [
        [ANN, 15],
        [BEN, 6],
        ['PRR', 3],
      ],
    ],
    ['1830', 'PRR', withhold, [['PRR', 30]]],
  ])('a dividend in %s pays each holder', (title, id, move, gains) => {
    const corporations = { [id]: { shares: [5, 2], pool: 1, trains: ['2'] } };
    const game = position(title, { tiles, corporations, operating: id, step: 'run' }).play(runBest);
    expect(foresee(gainsOf, game, move).map(({ account, amount }) => [account, amount])).toEqual(gains);
  });

  test('a half dividend in 1822CA keeps whole tens, and pays the treasury for its own shares', () => {
    const corporations = { GT: { shares: [5, 2], pool: 1, trains: ['3'] } };
    const { state } = position('1822CA', { phase: '3', corporations, operating: 'GT' });
    state.round = { ...state.round, run: { routes: [], revenue: 150, mail: 0 } };
    state.step = 'dividend';
    expect(foresee(gainsOf, { state }, dividend('half'))).toEqual([
      { account: ANN, amount: 40 },
      { account: BEN, amount: 16 },
      { account: 'GT', amount: 70 + 16 },
    ]);
  });
});

describe('forced purchases', () => {
  const trainless = (more, cash) => ({ phase: '4', tiles, cash: [cash], corporations: { PRR: { cash: 50, ...more } } });

  test.each([
    ['treasury', trainless({ cash: 300 }, 0), 0],
    ['president', trainless({}, 250), 0],
    ['shares', trainless({}, 249), 1],
    ['bankruptcy', trainless({ shares: [2, 2, 1], pool: 5 }, 100), 150],
  ])('in 1830 one may end with: %s', (means, spec, shortfall) => {
    const game = position('1830', { ...spec, cash: [spec.cash[0], 500], operating: 'PRR' });
    expect(forcedPurchases(game.state, ANN)).toMatchObject([{ corporation: 'PRR', price: 300, shortfall, means }]);
    expect(forcedPurchases(game.state, BEN)).toEqual([]);
  });

  test('a private may be sold for one only where the money is short', () => {
    const closedSale = (cash) => {
      const spec = {
        ...trainless({}, cash),
        cash: [cash, 500],
        privates: { CA: ANN },
        operating: 'PRR',
        step: 'trains',
      };
      const { state } = position('1830', spec);
      return closedChoices(state, decision(state)).filter(({ action }) => action.company === 'CA' && action.by === BEN);
    };
    expect([closedSale(0).length, closedSale(250).length]).toEqual([0, 1]);
  });

  test('a president’s cash is spent only once', () => {
    const minors = { 1: { par: 50, cash: 100 }, 2: { par: 50, cash: 100 } };
    const game = position('1822CA', { phase: '3', cash: [150], corporations: minors, operating: '1' });
    expect(forcedPurchases(game.state, ANN)).toMatchObject([
      { price: 200, cash: 150, shortfall: 0, means: 'president' },
      { price: 200, cash: 50, shortfall: 50, means: 'borrowing' },
    ]);
  });

  test('a share that takes the cash for the train is warned of, and one that leaves enough is not', () => {
    const rich = (cash) => position('1830', trainless({ shares: [5, 1] }, cash));
    expect(foresee(riskOf, rich(349), buy('PRR'), ANN)).toMatchObject([{ corporation: 'PRR', shortfall: 1 }]);
    expect(foresee(riskOf, rich(350), buy('PRR'), ANN)).toEqual([]);
  });

  test('a sale that makes up part of what is missing is not warned of', () => {
    expect(foresee(riskOf, position('1830', trainless({}, 0)), sell('PRR'), ANN)).toEqual([]);
  });

  test('the tile that gives a corporation its first route is warned of', () => {
    const game = position('1830', { ...trainless({}, 0), tiles: {}, operating: 'PRR' });
    expect(foresee(riskOf, game, lay('H10', '57:1'), ANN)).toMatchObject([{ shortfall: 250 }]);
    expect(foresee(riskOf, game, lay('H14', '8:1'), ANN)).toEqual([]);
  });

  test('a bid counts as won, with the minor that it starts', () => {
    const game = position('1822CA', { phase: '5', cash: [300], lots: ['M1'] });
    expect(foresee(riskOf, game, bid('M1', 200), ANN)).toMatchObject([
      { corporation: '1', treasury: 200, cash: 100, price: 500, shortfall: 200, means: 'borrowing' },
    ]);
  });

  test('a corporation that will never operate again is forced to nothing', () => {
    const spec = trainless({}, 0);
    const corporations = { ...spec.corporations, NYC: { shares: [0, 6], trains: ['4'] } };
    const { state } = position('1830', { ...spec, corporations, operating: 'NYC', operatingRound: 2 });
    state.round.order = ['NYC'];
    expect(forcedPurchases(state, ANN)).toHaveLength(1);
    state.finale = { cause: 'bank', stockRound: 2, operatingRound: null };
    expect(forcedPurchases(state, ANN)).toEqual([]);
  });
});

describe('the best run with a tile or a station', () => {
  const revenueAfter = (game, move?) => foresee(runAfter, game, move)?.run.revenue;

  test('is that of the new map, and a corporation without a train borrows the next', () => {
    const game = position('1830', { corporations: { PRR: { cash: 500 } }, operating: 'PRR' });
    expect(revenueAfter(game)).toBe(0);
    expect(foresee(runAfter, game, lay('H10', '57:1'))).toMatchObject({ run: { revenue: 30 }, borrowed: '2' });
    expect(revenueAfter(game, lay('H10', '9:1'))).toBeUndefined();
  });

  test('counts the routes that a station opens', () => {
    const corporations = { PRR: { cash: 500, trains: ['2', '2'] } };
    const laid = { H14: '9:1', H16: '57:1', H18: '59:1' };
    const game = position('1830', { phase: '3', tiles: laid, corporations, operating: 'PRR', step: 'station' });
    expect([revenueAfter(game), revenueAfter(game, station('H16'))]).toEqual([30, 90]);
  });
});

describe('closed choices', () => {
  const codesOf = ({ state }, type) =>
    closedChoices(state, decision(state))
      .filter(({ action }) => (action.power ? 'power' : action.type) === type)
      .map(({ action, refusal }) =>
        `${action.power ?? action.corporation ?? action.company ?? ''} ${refusal.code} ${refusal.rule}`.trim(),
      );

  test('of a stock turn name the corporation, the cause and the rule', () => {
    const corporations = { PRR: {}, NYC: { shares: [2, 3], pool: 3 }, CPR: { shares: [1, 5] } };
    const game = position('1830', { cash: [50], corporations }).play(sell('CPR'));
    expect(codesOf(game, 'buy-share')).toEqual([
      'PRR holding-limit C6.4',
      'CPR sold-this-round C6.4',
      'CPR sold-this-round C6.4',
    ]);
    expect(codesOf(game, 'sell-shares')).toEqual(['PRR no-successor C6.7']);
    expect(game.refusal(par('ERIE', 76))).toBe('cannot-pay');
    expect(
      closedChoices(game.state, game.decision).find(({ action }) => action.corporation === 'ERIE').action.price,
    ).toBe(76);
  });

  test('of an auction are asked at the price that would be due', () => {
    const game = opening('1822CA').play(bid('M6', 650));
    expect(codesOf(game, 'bid')).toContain('M6 already-leading B2.7');
    expect(codesOf(game, 'bid')).toContain('C2 cash-committed B2.6');
    expect(codesOf(game, 'bid')).toHaveLength(7);
  });

  test('of a track step cite the title’s own rule for a power, and say why a hex takes no tile', () => {
    const privates = { CS: ANN, SV: CY };
    const game = position('1830', { tiles, privates, corporations: { PRR: { cash: 10 } }, operating: 'PRR' });
    expect(codesOf(game, 'power')).toEqual(['CS power-needs-corporation A5.3']);
    const why = (hex) => closedOnHex(game.state, hexOf(game.state, hex), { type: 'lay-tile' }).closed[0]?.refusal.code;
    expect(['H10', 'G15', 'H12', 'B10', 'H14'].map(why)).toEqual([
      'color-not-allowed',
      'hex-blocked',
      'hex-takes-no-tiles',
      'tile-not-connected',
      undefined,
    ]);
  });

  test('at the run say what closes each city', () => {
    const game = position('1830', {
      tiles,
      corporations: { PRR: { cash: 100, trains: ['2'] }, NYC: { stations: ['H10'] } },
      operating: 'PRR',
      step: 'run',
    });
    expect(codesOf(game, 'place-station')).toContain('city-full C4.4');
  });

  test.each(['1830', '18Chesapeake', '1822CA'])('are never open, in the course of a game of %s', (title) => {
    let game = newGame({ title, players: ['Ada', 'Ben', 'Cy'], seed: 2 });
    const chance = seededChance(2);
    const sampling = seededChance(3);
    const kinds = new Set();
    for (let open = decision(game); open; open = decision(game)) {
      const isSampled = Boolean(process.env.BINARIO_LONG) || sampling.fraction() < 0.25;
      for (const { action, refusal } of isSampled ? closedChoices(game, open) : []) {
        kinds.add(action.type);
        if (action.power) expect(open.choices.some(({ power }) => power === action.power)).toBe(false);
        else if (apply(game, action).ok) expect.fail(`${JSON.stringify(action)} is open, but ${refusal.code}`);
      }
      game = apply(game, randomMove(game, open, chance)).game;
    }
    expect(kinds.size).toBeGreaterThan(8);
  });
});

test('liquidity is cash and the largest blocks that may be sold', () => {
  const spec = { cash: [40, 0], corporations: { PRR: { shares: [4, 1], pool: 1 } } };
  expect(liquidity(position('1830', spec).state, ANN)).toBe(240);
  expect(liquidity(position('1830', { ...spec, operating: 'PRR' }).state, BEN)).toBe(100);
  expect(liquidity(position('1830', { ...spec, stockRound: 1 }).state, ANN)).toBe(40);
});
