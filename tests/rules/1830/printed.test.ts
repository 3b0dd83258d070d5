// The nine points at which the rulebook differs from 18xx.games, each in its smallest case.
import { describe, expect, test } from 'vitest';
import { consentFor, makerOf } from '../../../src/index.ts';
import {
  ANN,
  bankrupt,
  BEN,
  bid,
  buy,
  buyPrivate,
  buyTrain,
  by,
  CY,
  DI,
  discard,
  opening,
  pass,
  position,
  runBest,
  using,
} from '../../kit/index.ts';

const exchange = using('MH', buy('NYC'));

/** Ann, Ben and Cy bid 45, 50 and 55 on CS, and Ann buys SV. */
const contest = (setup) =>
  opening('1830', setup).play(bid('CS', 45), bid('CS', 50), bid('CS', 55), buyPrivate('SV', 20));

/** PRR has a route, no train and $100; a 4-train costs $300; Ann is president, has $50 and CA, and can sell no share. */
const forced = (setup, PRR = {}, rest = {}) =>
  position('1830', {
    ...setup,
    phase: '4',
    operating: 'PRR',
    step: 'trains',
    tiles: { H10: '57:1' },
    cash: [50],
    privates: { CA: ANN, DH: CY },
    corporations: { PRR: { cash: 100, shares: [2, 2, 2], ...PRR } },
    ...rest,
  });

/** NYC starts phase 4, and leaves PRR and the dearer B&O with a train too many each. */
const overLimit = (setup) =>
  position('1830', {
    ...setup,
    phase: '4',
    operating: 'NYC',
    step: 'trains',
    depot: { 4: 0 },
    corporations: {
      NYC: { cash: 500 },
      PRR: { par: 67, trains: ['3', '3', '4'] },
      'B&O': { par: 90, trains: ['3', '3', '4'] },
    },
  }).play(buyTrain('5'));

/** What is seen in each case: as printed, and on the site. */
const CASES = {
  'AP1: a bidder who has passed in a contest may bid again': [
    (setup) => {
      const game = contest(setup).play(pass, bid('CS', 60), pass);
      return [game.owner('CS'), game.allows(by(ANN, bid('CS', 65)))];
    },
    [undefined, true],
    [BEN, false],
  ],
  'AP2: after the lowest bidder, a contest goes clockwise': [
    (setup) =>
      opening('1830', { ...setup, players: 4 }).play(
        bid('CS', 45),
        pass,
        bid('CS', 50),
        bid('CS', 55),
        pass,
        bid('CS', 60),
        buyPrivate('SV', 20),
        bid('CS', 65),
      ).actor,
    BEN,
    CY,
  ],
  'AP3: once all have passed, the holder of the priority goes on': [
    (setup) => opening('1830', setup).play(buyPrivate('SV', 20), bid('DH', 75), pass, pass, pass).actor,
    BEN,
    CY,
  ],
  'AP4: a president may sell a private for a forced purchase': [
    (setup) => forced(setup).allows(by(BEN, buyPrivate('CA', 300))),
    true,
    false,
  ],
  'AP5: he adds no money while the treasury can pay for a train from the bank': [
    (setup) =>
      forced(
        setup,
        {},
        {
          phase: '5',
          cash: [800],
          privates: {},
          discarded: ['4'],
          corporations: { PRR: { cash: 310 }, NYC: { trains: ['5'] } },
        },
      )
        .choices('buy-train')
        .find(({ seller }) => seller.corporation === 'NYC').max,
    310,
    450,
  ],
  'AP6: a private may be sold on the turn of its seller': [
    (setup) => position('1830', { ...setup, privates: { CS: ANN } }).allows(by(BEN, buyPrivate('CS', 50))),
    true,
    false,
  ],
  'AP7: a player may buy BO from another': [
    (setup) => position('1830', { ...setup, privates: { BO: BEN } }).allows(buyPrivate('BO', 50)),
    true,
    false,
  ],
  'AP8: the highest price discards first': [
    (setup) => [overLimit(setup).actor, overLimit(setup).allows(discard('PRR', '3'))],
    ['B&O', false],
    ['PRR', true],
  ],
  'AP9: MH is not exchanged between a run and its dividend': [
    (setup) =>
      position('1830', {
        ...setup,
        operating: 'PRR',
        step: 'run',
        tiles: { H10: '57:1' },
        privates: { MH: BEN },
        corporations: { PRR: { trains: ['2'] } },
      })
        .play(runBest)
        .refusal(exchange),
    'power-between-turns',
    undefined,
  ],
};

describe.each(Object.entries(CASES))('%s', (_name, [observe, printed, site]) => {
  test('in a new game', () => expect(observe({})).toEqual(printed));
  test('but not where it follows the site', () => expect(observe({ followSite: true })).toEqual(site));
  test('nor under revision 1', () => expect(observe({ revision: 1 })).toEqual(site));
});

describe('a contest as printed', () => {
  test('never asks the leader, and ends when the others have passed in a row', () => {
    const game = contest({}).play(pass, bid('CS', 60), pass);
    expect([game.actor, game.play(pass).owner('CS'), game.cash(BEN), game.actor]).toEqual([ANN, BEN, 740, BEN]);
    expect(contest({}).play(pass, pass).owner('CS')).toBe(CY);
  });

  test('skips the leader on its first way round', () => {
    const game = opening('1830', { players: 4 }).play(
      bid('CS', 45),
      pass,
      bid('CS', 50),
      pass,
      pass,
      bid('CS', 55),
      buyPrivate('SV', 20),
    );
    expect([game.actor, game.play(pass).actor, game.allows(by(DI, pass))]).toEqual([ANN, CY, false]);
  });

  test('keeps a passer’s bid committed, and passes by itself for one who cannot raise', () => {
    const game = contest({}).play(pass, bid('CS', 800));
    expect([game.state.bids.length, game.decision.automatic]).toEqual([3, { type: 'pass', by: CY, step: 'auction' }]);
  });
});

describe('a private that its owner offers', () => {
  const sale = { type: 'buy-company', by: BEN, company: 'CA', price: 300 };

  test('is the seller’s move, and needs the consent of the buyer', () => {
    for (const game of [forced({}), position('1830', { privates: { CA: ANN } })]) {
      expect([makerOf(game.state, sale), consentFor(game.decision, sale), game.decision.players]).toEqual([
        ANN,
        [BEN],
        [ANN],
      ]);
    }
  });

  test('pays for the train', () => {
    const game = forced({}).play(sale, buyTrain('4'));
    expect([game.owner('CA'), game.cash(ANN), game.trains('PRR')]).toEqual([BEN, 150, ['4']]);
  });

  test('does not delay a bankruptcy', () => expect(forced({}).allows(bankrupt)).toBe(true));

  test('is sold in an operating round only by a president who is short', () => {
    expect(forced({}, {}, { cash: [200] }).refusal(sale)).toBe('no-shortfall');
    expect(forced({}, { trains: ['3'], cash: 300 }).refusal(sale)).toBe('no-emergency');
    expect(forced({}).refusal({ ...sale, company: 'DH' })).toBe('not-your-turn');
    expect(forced({}).allows(buyPrivate('CA', 80))).toBe(true);
  });

  test('is nobody’s purchase in a stock round, before or after the seller’s own', () => {
    const table = () => position('1830', { privates: { CA: ANN }, corporations: { PRR: { shares: [2] } } });
    expect(table().play(sale, buy('PRR'), pass, buy('PRR')).shares(BEN, 'PRR')).toBe(1);
    expect(table().play(buy('PRR'), sale).owner('CA')).toBe(BEN);
  });

  test('is not sold in the first stock round', () => {
    expect(position('1830', { stockRound: 1, privates: { CA: ANN } }).refusal(sale)).toBe('no-trade-in-first-round');
  });
});

test('MH is exchanged in its owner’s stock turn, or before the first move of anybody’s turn', () => {
  const stock = (owner) => position('1830', { privates: { MH: owner }, corporations: { PRR: {} } });
  expect([
    stock(BEN).allows(exchange),
    stock(ANN).play({ type: 'sell-shares', corporation: 'PRR', shares: 1 }).allows(exchange),
  ]).toEqual([true, true]);
  expect(stock(BEN).play({ type: 'sell-shares', corporation: 'PRR', shares: 1 }).allows(exchange)).toBe(false);
  expect(stock(BEN).skipTo('track').allows(exchange)).toBe(true);
});
