import { describe, expect, test } from 'vitest';
import { ANN, BEN, buy, buyPrivate, buyTrain, CY, lay, pass, position, sell, station, using } from '../../kit/index.ts';

/** A corporation with $500 at the start of its turn, in phase 3. */
const turnOf = (id, privates, { corporations = {}, ...rest } = {}, own = {}) =>
  position('1830', {
    phase: '3',
    operating: id,
    privates,
    corporations: { [id]: { cash: 500, ...own }, ...corporations },
    ...rest,
  });

describe('a corporation buys a private', () => {
  test('A4.10: for half to twice its price, from any player who agrees', () => {
    const game = turnOf('PRR', { DH: BEN });
    expect(game.choices('buy-company')).toMatchObject([{ company: 'DH', min: 35, max: 140, consent: [BEN] }]);
    expect([34, 141].map((price) => game.allows(buyPrivate('DH', price)))).toEqual([false, false]);
    game.play(buyPrivate('DH', 140));
    expect([game.owner('DH'), game.cash(BEN), game.cash('PRR'), game.step]).toEqual(['PRR', 940, 360, 'track']);
  });

  test('A4.9: not in phase 2, but straight after the first 3-train', () => {
    const game = turnOf('PRR', { SV: ANN }, { phase: '2', step: 'trains', depot: { 2: 0 } });
    expect(game.refusal(buyPrivate('SV', 40))).toBe('company-too-early');
    expect(game.play(buyTrain('3')).allows(buyPrivate('SV', 40))).toBe(true);
  });

  test("A4.10: never BO, nor another corporation's", () => {
    const game = turnOf('PRR', { BO: ANN, CS: 'NYC' }, { corporations: { NYC: {} } });
    expect(game.refusal(buyPrivate('BO', 220))).toBe('company-not-for-corporation');
    expect(game.refusal(buyPrivate('CS', 40))).toBe('company-not-for-sale');
  });

  test('F8.8: the turn ends with a last chance to buy one', () => {
    expect(turnOf('PRR', { SV: BEN }, { step: 'trains' }).play(pass).step).toBe('privates');
  });
});

describe('blocks', () => {
  test.each([
    ['SV', 'PRR', { H14: '8:1' }, lay('G15', '9:0')],
    ['CS', 'CPR', {}, lay('B20', '4:2')],
    ['DH', 'NYC', { E19: '57:1', E17: '8:4' }, lay('F16', '57:0')],
    ['MH', 'NYC', { E19: '57:2' }, lay('D18', '9:2')],
    ['CA', 'PRR', { H14: '9:1', H16: '57:1' }, lay('H18', '59:1')],
  ])(
    "A5.1: %s blocks its hex for its owner's own corporation, until a corporation buys it",
    (id, builder, tiles, move) => {
      const game = turnOf(builder, { [id]: ANN }, { tiles });
      expect(game.refusal(move)).toBe('hex-blocked');
      expect(game.play(buyPrivate(id, game.choices('buy-company')[0].min)).allows(move)).toBe(true);
    },
  );

  test('A5.1: once any corporation owns it, all may build', () => {
    expect(turnOf('CPR', { CS: 'NYC' }, { corporations: { NYC: {} } }).allows(lay('B20', '4:2'))).toBe(true);
  });
});

describe('CS', () => {
  const burlington = using('CS', lay('B20', '58:0'));

  test('A5.3: lays on B20, unconnected and free, without using up the tile of the turn, and stays open', () => {
    const game = turnOf('PRR', { CS: 'PRR' }).play(burlington, lay('H14', '9:1'));
    expect([game.cash('PRR'), game.owner('CS')]).toEqual([500, 'PRR']);
  });

  test('A5.3: only a town tile, only there, and not over a closed edge', () => {
    const game = turnOf('PRR', { CS: 'PRR' });
    expect(new Set(game.lays('B20', 'CS').map((text) => text.split(':')[0]))).toEqual(new Set(['3', '4', '58']));
    expect(game.refusal(using('CS', lay('D4', '4:0')))).toBe('power-not-there');
    expect(game.refusal(using('CS', lay('B20', '4:0')))).toBe('edge-closed');
  });

  test('A5.3: the ordinary tile may build on it', () => {
    expect(turnOf('CPR', { CS: 'CPR' }).play(burlington).allows(lay('C19', '9:0'))).toBe(true);
  });

  test('A5.3, F8.8: the turn waits for it even after the trains, until it is used', () => {
    const game = turnOf('PRR', { CS: 'PRR' }, { step: 'trains' }).play(pass);
    expect([game.round, game.step]).toEqual(['operating 2.1', 'privates']);
    expect(game.play(burlington).round).toBe('operating 2.2');
    expect(game.refusal(burlington)).toBe('power-used');
  });

  test("A5.3: not for a player, and not in another corporation's turn", () => {
    expect(turnOf('PRR', { CS: ANN }).refusal(burlington)).toBe('power-needs-corporation');
    expect(turnOf('PRR', { CS: 'NYC' }, { corporations: { NYC: {} } }).refusal(burlington)).toBe('power-not-now');
  });
});

describe('DH', () => {
  const scranton = using('DH', lay('F16', '57:1'));
  const owner = (rest = {}, own = {}) =>
    turnOf('PRR', { DH: 'PRR', SV: BEN }, { tiles: { H10: '57:1' }, ...rest }, own);

  test('A5.4: lays 57 on F16, unconnected, in any rotation, for $120, as the tile of the turn', () => {
    const game = owner();
    expect(game.lays('F16', 'DH')).toHaveLength(6);
    game.play(scranton, pass);
    expect([game.cash('PRR'), game.owner('DH'), game.refusal(lay('H14', '9:1'))]).toEqual([380, 'PRR', 'not-now']);
  });

  test('A5.4: not after the tile of the turn, nor without the $120', () => {
    expect(owner().play(lay('H14', '9:1')).refusal(scranton)).toBe('power-not-now');
    expect(owner({}, { cash: 119 }).refusal(scranton)).toBe('cannot-pay');
  });

  test('A5.5: nothing else happens until it has decided on the station', () => {
    expect(owner().play(scranton).refusal(buyPrivate('SV', 20))).toBe('station-first');
  });

  test('A5.5: the station is free, is the station of the turn, and uses up the $40 one', () => {
    const game = owner({}, { trains: ['2'] }).play(scranton, station('F16'));
    expect([game.stations('PRR'), game.cash('PRR'), game.step]).toEqual([['F16/0', 'H12/0'], 380, 'run']);
    expect(game.skipTo('station').choices('place-station')).toMatchObject([{ cost: 100 }]);
  });

  test('A5.5: declined, it is lost, and the usual station step follows', () => {
    const game = owner().play(scranton, pass);
    expect([game.step, game.refusal(station('F16'))]).toEqual(['station', 'city-not-reached']);
  });

  test('A5.5: with no station left there is nothing to decide', () => {
    expect(owner({}, { available: 0 }).play(scranton).step).toBe('trains');
  });

  test('A5.6: an ordinary lay on F16 gives no free station, and leaves DH without a power', () => {
    const game = turnOf('NYC', { DH: 'NYC' }, { tiles: { E19: '57:1', E17: '8:4' } }, { trains: ['2'] });
    expect(game.play(lay('F16', '57:0')).choices('place-station')).toMatchObject([{ cost: 40 }]);
    expect(game.skipTo('track').lays('F16', 'DH')).toEqual([]);
  });
});

describe('MH', () => {
  const exchange = (from = 'ipo') => using('MH', buy('NYC', from));
  const stockRound = (NYC, rest = {}) =>
    position('1830', { privates: { MH: BEN }, corporations: NYC ? { NYC } : {}, ...rest });

  test.each(['ipo', 'pool'])(
    "A5.7, A5.8: is exchanged for NYC from the %s, free, in another's turn, and closes",
    (from) => {
      const game = stockRound({ pool: 1 });
      expect(game.decision.players).toEqual([ANN, BEN]);
      game.play(exchange(from));
      expect([game.shares(BEN, 'NYC'), game.cash(BEN), game.owner('MH'), game.actor]).toEqual([1, 800, undefined, ANN]);
    },
  );

  test('A5.7: only for NYC, and only by a player', () => {
    expect(stockRound({}).refusal(using('MH', buy('PRR')))).toBe('exchange-other');
    expect(turnOf('NYC', { MH: 'NYC' }).refusal(exchange())).toBe('power-needs-player');
  });

  test('A5.7: NYC need not have a par, but then the share cannot be sold', () => {
    expect(stockRound().play(exchange(), pass).refusal(sell('NYC'))).toBe('not-started');
  });

  test('A5.7: not over 60%, except in the orange and brown zones', () => {
    expect(stockRound({ shares: [0, 6] }).refusal(exchange())).toBe('holding-limit');
    expect(stockRound({ shares: [0, 6], price: [3, 0] }).allows(exchange())).toBe(true);
  });

  test('A5.7: having sold NYC this round does not matter', () => {
    expect(
      stockRound({ shares: [4, 2] })
        .play(pass, sell('NYC'))
        .allows(exchange('pool')),
    ).toBe(true);
  });

  test('A5.7, C8.4: in an operating round it can float NYC and change its president; NYC operates from the next', () => {
    const corporations = { NYC: { shares: [2, 2, 1], floated: false } };
    const game = turnOf('PRR', { MH: BEN }, { corporations }).play(exchange());
    expect(game.corporation('NYC')).toMatchObject({ president: BEN, floated: true, cash: 1000 });
    expect(game.skipTo('track', 'NYC').round).toBe('operating 2.2');
  });

  test('A5.9: it is no purchase, so he may still buy', () => {
    expect(stockRound({}).play(pass, exchange()).allows(buy('NYC'))).toBe(true);
  });

  test('A5.9: it neither breaks a run of passes nor moves the priority', () => {
    const game = stockRound({}).play(pass, exchange(), pass);
    expect(game.actor).toBe(CY);
    expect([game.play(pass).round, game.priority]).toEqual(['operating 2.1', ANN]);
  });
});

describe('CA and BO', () => {
  test('A5.2: a corporation that buys CA gets no share', () => {
    const game = turnOf('PRR', { CA: BEN }, {}, { pool: 1 }).play(buyPrivate('CA', 80));
    expect(game.corporation('PRR')).toMatchObject({ ipo: 3, pool: 1 });
  });

  test('A5.10: BO keeps even B&O from upgrading Baltimore', () => {
    expect(turnOf('B&O', { BO: ANN }).refusal(lay('I15', '53:0'))).toBe('hex-blocked');
  });

  test.each([
    ['the bank', buyTrain('3')],
    ['another corporation', buyTrain('2', { from: 'NYC', price: 1 })],
  ])('A5.10: BO closes when B&O buys a train from %s, and not when another does', (_, move) => {
    const rest = { step: 'trains', corporations: { NYC: { trains: ['2'] } } };
    expect(turnOf('B&O', { BO: BEN }, rest).play(move).owner('BO')).toBeUndefined();
    expect(turnOf('PRR', { BO: BEN }, rest).play(move).owner('BO')).toBe(BEN);
  });

  test('A5.10: BO stays with its owner when he loses the presidency', () => {
    const game = position('1830', { privates: { BO: ANN }, corporations: { 'B&O': { shares: [3, 3] } } });
    expect([game.play(sell('B&O')).president('B&O'), game.owner('BO')]).toEqual([BEN, ANN]);
  });
});
