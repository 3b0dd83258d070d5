import { describe, expect, test } from 'vitest';
import { certificates } from '../../../src/index.ts';
import { ANN, BEN, buy, buyPrivate, par, pass, position, sell } from '../../kit/index.ts';

const ZONES = { none: [0, 6], yellow: [2, 2], orange: [3, 0], brown: [7, 2] };

/** With six players the limit is 11, and Ann has that many: two presidencies of five certificates, and a private. */
const atTheLimit = (corporations = {}, privates = {}) =>
  position('1830', {
    players: 6,
    privates: { SV: ANN, ...privates },
    corporations: { NYC: {}, CPR: {}, ...corporations },
  });

describe('the certificate limit', () => {
  test("A3.7: privates count, and a president's certificate counts once", () => {
    const game = atTheLimit();
    expect(certificates(game.state, ANN)).toBe(11);
    expect(game.refusal(par('ERIE', 67))).toBe('certificate-limit');
  });

  test.each([
    ['none', 'certificate-limit'],
    ['yellow', undefined],
    ['orange', undefined],
    ['brown', undefined],
  ])('A3.8: buying at the limit in zone %s', (zone, refusal) => {
    expect(atTheLimit({ PRR: { price: ZONES[zone], shares: [0, 6] } }).refusal(buy('PRR'))).toBe(refusal);
  });

  test('A3.12: over the limit he must sell before anything else, and then his turn goes on', () => {
    const game = atTheLimit({ PRR: { shares: [1, 5] } });
    expect(game.decision.duty).toEqual({ kind: 'sell-shares' });
    expect(game.refusal(pass)).toBe('must-sell-certificates');
    expect(game.play(sell('NYC', 2)).allows(buy('PRR'))).toBe(true);
  });

  test('A3.12: a sale that does not help is allowed, and the duty stays', () => {
    const game = atTheLimit({ PRR: { shares: [1, 5] }, ERIE: { price: ZONES.yellow, shares: [1, 5] } });
    expect(game.play(sell('ERIE')).refusal(pass)).toBe('must-sell-certificates');
  });

  test('A3.12: a sale that drops a marker into a zone can end the duty', () => {
    const game = atTheLimit({ PRR: { price: [0, 1], shares: [4, 5] } });
    expect(game.play(sell('PRR')).allows(pass)).toBe(true);
  });

  test('A3.14: the limit does not prevent buying a private, but then he must sell', () => {
    const game = atTheLimit({}, { CS: BEN }).play(buyPrivate('CS', 1));
    expect(game.refusal(pass)).toBe('must-sell-certificates');
  });

  test('pitfall 3: over the limit with no legal sale, he passes and the game goes on', () => {
    const full = { shares: [5], pool: 5 };
    const game = atTheLimit({ NYC: full, CPR: full, PRR: full }, { CS: BEN });
    expect([certificates(game.state, ANN), game.actor]).toEqual([13, ANN]);
    expect(game.play(pass).actor).toBe(BEN);
    expect(game.skipToRound('operating 2.1').shares(ANN, 'PRR')).toBe(5);
  });
});

describe('the holding limit', () => {
  test.each([
    ['none', 'holding-limit'],
    ['yellow', 'holding-limit'],
    ['orange', undefined],
    ['brown', undefined],
  ])('A3.8: going over 60% in zone %s', (zone, refusal) => {
    expect(position('1830', { corporations: { PRR: { price: ZONES[zone] } } }).refusal(buy('PRR'))).toBe(refusal);
  });

  test('A3.12: once the marker has left the orange zone, he must sell down to 60%', () => {
    const game = position('1830', { corporations: { PRR: { shares: [8] } } });
    expect(game.play(sell('PRR')).refusal(pass)).toBe('must-sell-holding');
    expect(game.play(sell('PRR')).allows(pass)).toBe(true);
  });
});

describe('several shares in one turn', () => {
  const market = (zone, options = {}) => {
    const cheap = { price: ZONES[zone], shares: [0, 3], pool: 3 };
    return position('1830', { options, corporations: { PRR: cheap, NYC: cheap } });
  };

  test('A3.9: any number of one brown corporation from the open market', () => {
    const game = market('brown').play(buy('PRR', 'pool'), buy('PRR', 'pool'), buy('PRR', 'pool'));
    expect([game.shares(ANN, 'PRR'), game.cash(ANN)]).toEqual([3, 710]);
    expect(game.refusal(buy('NYC', 'pool'))).toBe('one-purchase');
  });

  test('A3.8: not in the orange zone', () => {
    expect(market('orange').play(buy('PRR', 'pool')).refusal(buy('PRR', 'pool'))).toBe('one-purchase');
  });

  describe.each([
    ['pool', 'ipo'],
    ['ipo', 'pool'],
    ['ipo', 'ipo'],
  ])('pitfall 4: from the %s and then the %s', (first, second) => {
    const refusal = (options) => market('brown', options).play(buy('PRR', first)).refusal(buy('PRR', second));
    test('is refused by default', () => expect(refusal({})).toBe('brown-pool-only'));
    test('is allowed with multiple_brown_from_ipo', () =>
      expect(refusal({ multiple_brown_from_ipo: true })).toBeUndefined());
  });
});
