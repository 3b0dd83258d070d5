import { describe, expect, test } from 'vitest';
import { certificates } from '../../../src/index.ts';
import {
  ANN,
  BEN,
  bid,
  buy,
  buyPrivate,
  certificatesOfAnn,
  endRound,
  issue,
  par,
  pass,
  redeem,
  sell,
  stockRound,
  turnOf,
} from './kit.ts';

describe('starting a major by its concession', () => {
  const holder = (phase, spec = {}) => stockRound({ phase, privates: { C6: ANN, C2: ANN, C4: BEN }, ...spec });

  test('B3.1: never in phase 1', () => expect(holder('1').refusal(par('GWR', 80))).toBe('no-majors-yet'));

  test('B3.1: at $60 to $100', () => {
    const { pars } = holder('2')
      .choices('par')
      .find(({ corporation }) => corporation === 'GWR');
    expect(pars.map(({ price, cost }) => [price, cost])).toEqual([
      [60, 20],
      [70, 40],
      [80, 60],
      [90, 80],
      [100, 100],
    ]);
    expect(holder('2').refusal(par('GWR', 50))).toBe('not-a-par');
  });

  test('B3.2: only by its owner', () => {
    expect(['GT', 'PGE'].map((id) => holder('4').refusal(par(id, 80)))).toEqual([
      'needs-concession',
      'needs-concession',
    ]);
  });

  test.each(['2', '3', '4'])('B3.2: in phase %s the bank pays for the concession, and it floats at once', (phase) => {
    const game = holder(phase).play(par('GWR', 80));
    expect(game.corporation('GWR')).toMatchObject({ cash: 160, ipo: 8, floated: true, president: ANN });
    expect([game.cash(ANN), game.owner('C6'), game.actor]).toEqual([640, undefined, BEN]);
  });

  test('B3.2: CPR costs nothing, and gets one par from the bank', () => {
    const game = holder('2').play(par('CPR', 70));
    expect(game.corporation('CPR')).toMatchObject({ cash: 70, ipo: 9, floated: true, shares: [1, 0, 0] });
    expect(game.cash(ANN)).toBe(700);
  });

  test('B3.2: the certificate limit does not bar it', () => {
    const game = holder('2', { players: 7, privates: { ...certificatesOfAnn(10), C6: ANN } });
    expect(game.play(par('GWR', 60)).president('GWR')).toBe(ANN);
  });
});

describe('starting a major from phase 5', () => {
  const threeShares = (major) => [buy(major), buy(major), buy(major)];

  test('B3.4, B3.5: it is paid for each share, and floats at 50% with nothing more', () => {
    const game = stockRound({ phase: '5' }).play(par('GWR', 80), buy('GWR'), buy('GWR'));
    expect(game.corporation('GWR')).toMatchObject({ cash: 320, floated: false });
    expect(game.play(buy('GWR')).corporation('GWR')).toMatchObject({ cash: 400, floated: true, ipo: 5, pool: 0 });
  });

  test('B3.4: CPR costs one par, and needs 50% too', () => {
    const game = stockRound({ phase: '5' }).play(par('CPR', 80));
    expect([game.cash(ANN), game.play(...threeShares('CPR')).corporation('CPR').floated]).toEqual([620, false]);
    expect(game.play(buy('CPR')).corporation('CPR')).toMatchObject({ cash: 400, floated: true });
  });

  test('B3.4: the certificate limit applies', () => {
    const game = stockRound({ phase: '5', players: 7, privates: certificatesOfAnn(11) });
    expect(game.refusal(par('GWR', 60))).toBe('certificate-limit');
  });

  test('B3.4: until it floats it does not operate', () => {
    expect(endRound(stockRound({ phase: '5' }).play(par('GWR', 80))).round).toBe('stock 3');
  });

  test('B3.6: from phase 6 the bank is paid, and gives it ten times its price', () => {
    const game = stockRound({ phase: '6' }).play(par('GWR', 80));
    expect([game.cash('GWR'), game.cash('bank')]).toEqual([0, 10060]);
    expect(game.play(...threeShares('GWR')).corporation('GWR')).toMatchObject({ cash: 800, ipo: 0, pool: 5 });
  });

  test('B3.6: what it gathered in phase 5 goes to the bank', () => {
    const corporations = { GWR: { par: 80, shares: [2, 2], cash: 320, floated: false } };
    const game = stockRound({ phase: '6', corporations }).play(buy('GWR'));
    expect(game.corporation('GWR')).toMatchObject({ cash: 800, ipo: 0, pool: 5, floated: true });
  });

  test('B3.7: a major that floated earlier still sells its own shares', () => {
    const game = stockRound({ phase: '6', corporations: { GWR: { shares: [5] } } }).play(buy('GWR'));
    expect(game.corporation('GWR')).toMatchObject({ cash: 100, ipo: 4, pool: 0 });
  });
});

describe('buying and selling', () => {
  const market = (started, spec = {}) => stockRound({ phase: '3', corporations: { GWR: started }, ...spec });

  test.each([
    ['ipo', 135],
    ['pool', 0],
  ])('B2.11: a share from the %s costs the current price, and brings the major $%i', (from, treasury) => {
    const game = market({ par: 80, price: 135, shares: [2], pool: 1 }).play(buy('GWR', from));
    expect([game.cash(ANN), game.cash('GWR'), game.actor]).toEqual([565, treasury, BEN]);
  });

  test('B2.11: out of free cash', () => {
    const game = market({ shares: [2] }).play(bid('M6', 605), pass, pass, pass);
    expect(game.refusal(buy('GWR'))).toBe('cash-committed');
  });

  test('B2.12: 60% is the limit even in the yellow zone', () => {
    expect(market({ price: 40 }).refusal(buy('GWR'))).toBe('holding-limit');
  });

  test('B2.10, B2.12: the yellow zone is outside the certificate limit', () => {
    const full = (price) => market({ price, shares: [0, 2] }, { players: 7, privates: certificatesOfAnn(11) });
    expect(full(50).refusal(buy('GWR'))).toBe('certificate-limit');
    expect(certificates(full(45).play(buy('GWR')).state, ANN)).toBe(11);
  });

  test('B2.10: a minor, a concession and a private are one certificate each, and P11 is none', () => {
    const corporations = { GWR: { shares: [3] }, 14: {}, 11: { price: 45 } };
    const game = stockRound({ phase: '3', corporations, privates: { C1: ANN, P2: ANN, P11: ANN } });
    expect(certificates(game.state, ANN)).toBe(5);
  });

  test('B2.13: not before its first turn, and once in a turn', () => {
    expect(market({ turns: 0 }).refusal(sell('GWR'))).toBe('not-operated');
    const game = market({}).play(sell('GWR'));
    expect([game.refusal(sell('GWR')), game.refusal(buy('GWR'))]).toEqual(['sold-already', 'sold-this-round']);
    expect(game.play(pass, pass, pass).allows(sell('GWR'))).toBe(true);
  });

  test.each([
    ['the president', 3, [6, 2], 70],
    ['the president', 2, [6, 2], 70],
    ['anybody else', 3, [3, 4], 90],
    ['anybody else', 2, [3, 4], 100],
  ])('B2.14: %s, one of %i, sells three shares', (_, players, shares, price) => {
    const game = market({ shares }, { players, cash: [0] }).play(sell('GWR', 3));
    expect([game.cash(ANN), game.price('GWR')]).toEqual([300, price]);
  });

  test("B2.15: one share is enough to be left with CPR's presidency", () => {
    const game = stockRound({ phase: '3', corporations: { CPR: { shares: [2, 1] }, GWR: { shares: [2, 1] } } });
    expect(game.refusal(sell('GWR', 2))).toBe('no-successor');
    expect(game.play(sell('CPR', 2)).president('CPR')).toBe(BEN);
  });

  test('B2.16: over the limit he must sell first', () => {
    const game = market({ shares: [1, 2] }, { players: 7, privates: certificatesOfAnn(11) });
    expect([game.refusal(pass), game.play(sell('GWR')).allows(pass)]).toEqual(['must-sell-certificates', true]);
  });

  test('B2.16: with nothing to sell he may pass', () => {
    expect(stockRound({ players: 7, privates: certificatesOfAnn(12) }).play(pass).actor).toBe(BEN);
  });

  test('B1.5, B2.17: minors and privates are not traded', () => {
    const game = stockRound({ corporations: { 14: {} }, privates: { P2: BEN } });
    expect([game.refusal(sell('14', 2)), game.refusal(buyPrivate('P2', 50))]).toEqual(['minor-not-sold', 'not-now']);
  });
});

describe('issuing and redeeming', () => {
  const lastStep = (started) => turnOf('GWR', { price: 70, shares: [2], ...started }, { step: 'shares' });

  test('B14.2: five shares take $70 to $35, and bring $175', () => {
    const game = lastStep({}).play(issue(5));
    expect([game.price('GWR'), game.round]).toEqual([35, 'operating 2.2']);
    expect(game.corporation('GWR')).toMatchObject({ cash: 175, ipo: 3, pool: 5 });
  });

  test('B14.2: the open market takes at most 50%', () => {
    const game = lastStep({ pool: 3 });
    expect(game.choices('issue')[0].blocks).toEqual([
      { shares: 1, price: 60 },
      { shares: 2, price: 50 },
    ]);
    expect(game.refusal(issue(3))).toBe('block-too-large');
  });

  test('B14.3: in its first turn it cannot issue, but redeems at a price that stays', () => {
    const game = lastStep({ turns: 1, pool: 3, cash: 150 });
    expect([game.refusal(issue(1)), game.refusal(redeem(3))]).toEqual(['no-issue-in-first-turn', 'block-too-large']);
    expect(game.play(redeem(2)).corporation('GWR')).toMatchObject({ cash: 10, ipo: 7, pool: 1, cell: { price: 70 } });
  });
});
