import { describe, expect, test } from 'vitest';
import {
  acquire,
  ANN,
  BEN,
  certificatesOfAnn,
  cities,
  discard,
  lay,
  nameMinor,
  ONTARIO,
  pass,
  payWith,
  settle,
  slots,
  station,
  track,
  turnOf,
} from './kit.ts';

/** GWR, at $70, reaches London, where Ben's minor 14 stands at $60. */
const bidder = (major = {}, minor = {}, spec = {}) =>
  turnOf(
    'GWR',
    { price: 70, cash: 200, trains: ['3'], ...major },
    {
      step: 'minor',
      tiles: { AB24: '57:1', AA25: '621:1' },
      corporations: { 14: { price: 60, shares: [0, 2], cash: 35, ...minor } },
      ...spec,
    },
  );
const ways = (game) => game.choices('acquire-minor')[0].ways.map(({ shares }) => shares);
const onOffer = (game) => game.choices('acquire-minor').map(({ minor }) => minor);
const fates = (game, minor) => game.play(nameMinor(minor), payWith(0)).choices('settle-station')[0].fates;

describe('which minor', () => {
  test("B13.2: one that the major reaches, with its owner's consent", () => {
    const game = bidder({}, {}, { corporations: { 14: { shares: [0, 2] }, 16: {} } });
    expect(game.choices('acquire-minor')).toMatchObject([{ minor: '14', price: 200, consent: [BEN] }]);
    expect(game.refusal(nameMinor('16'))).toBe('minor-not-reached');
  });

  test('B13.2: one that has had two turns', () => {
    const game = bidder({}, {}, { corporations: { 14: { turns: 1 }, 11: { turns: 2 } } });
    expect([onOffer(game), game.refusal(nameMinor('14'))]).toEqual([['11'], 'minor-too-young']);
  });

  test("B13.1: none in the major's first turn", () => expect(bidder({ turns: 1, pool: 1 }).step).toBe('shares'));

  test('B13.1: only one in a turn', () => {
    const game = bidder({ cash: 400 }, {}, { corporations: { 14: {}, 11: {} } });
    expect(game.play(...acquire('14', 0, 'replace'), pass).step).toBe('shares');
  });

  test('FB5.3: the step passes by itself when none is in reach', () => {
    expect(bidder({}, {}, { tiles: {} }).decision.automatic).toMatchObject({ type: 'pass', step: 'minor' });
  });
});

describe('the price', () => {
  test.each([
    [0, 115, 820],
    [1, 185, 750],
    [2, 255, 680],
  ])('B13.4, B13.5: twice its price, with %i shares in the payment', (shares, treasury, owner) => {
    const game = bidder().play(...acquire('14', shares, 'replace'));
    expect([game.cash('GWR'), game.cash(BEN), game.shares(BEN, 'GWR')]).toEqual([treasury, owner, shares]);
    expect([game.corporation('GWR').ipo, game.price('GWR')]).toEqual([4 - shares, 70]);
  });

  test("B13.5: whoever pays needs the cash beforehand, without the minor's", () => {
    expect([ways(bidder({ cash: 119 })), ways(bidder({ cash: 49 }))]).toEqual([[1, 2], [2]]);
    expect(ways(bidder({}, {}, { cash: [700, 19] }))).toEqual([0, 1]);
  });

  test('B13.4: the shares come from the treasury', () => {
    expect([ways(bidder({ pool: 3 })), ways(bidder({ pool: 4 }))]).toEqual([[0, 1], [0]]);
  });

  test('B13.4: two shares need room under the certificate limit, except in the yellow zone', () => {
    const full = (price) =>
      bidder({ price, shares: [0, 2] }, { shares: [2] }, { players: 7, privates: certificatesOfAnn(10) });
    expect([ways(full(70)), ways(full(45))]).toEqual([
      [0, 1],
      [0, 1, 2],
    ]);
  });

  test('B13.4: the holding limit does not apply', () => {
    expect(
      bidder({}, { shares: [2] })
        .play(...acquire('14', 2, 'replace'))
        .shares(ANN, 'GWR'),
    ).toBe(8);
  });

  test('B13.2: a rival must agree to the way of paying too, and the major may then do without the minor', () => {
    const game = bidder().play(nameMinor('14'));
    expect(game.choices('pay-for-minor')).toMatchObject([{ consent: [BEN] }]);
    expect([game.play(pass).step, game.president('14'), game.cash('GWR')]).toEqual(['shares', BEN, 200]);
  });

  test('B13.4: where nobody has to agree, a minor once named is paid for', () => {
    const games = [bidder({}, { shares: [2] }), bidder({ pool: 4 })];
    expect(games.map((game) => game.play(nameMinor('14')).allows(pass))).toEqual([false, false]);
  });

  test('B13.4: a minor that cannot be paid for cannot be acquired', () => {
    expect(bidder({ cash: 119, pool: 4 }).step).toBe('shares');
  });
});

describe('what the major gets', () => {
  test("B13.7: the minor's cash, privates and trains", () => {
    const game = bidder({}, { trains: ['2', 'LP'] }, { privates: { P12: '14' } }).play(...acquire('14', 0, 'replace'));
    expect([game.trains('GWR'), game.owner('P12'), game.worth(BEN)]).toEqual([['3', '2', 'LP'], 'GWR', 820]);
    expect(game.corporation('14')).toMatchObject({ closed: true, cell: null, cash: 0 });
  });

  test('B12.10: and then discards, the permanent train first', () => {
    const game = bidder({ trains: ['4', '5', '2P'] }, { trains: ['3', 'LP'] }, { phase: '5' }).play(
      ...acquire('14', 0, 'replace'),
    );
    expect(game.refusal(discard('GWR', '3'))).toBe('discard-other');
    game.play(discard('GWR', 'LP'), discard('GWR', '3'));
    expect([game.trains('GWR'), game.discarded, game.step]).toEqual([['4', '5', '2P'], ['3'], 'bonus-track']);
  });

  test.each([
    ['replace', 3, ['AA25/0', 'AB24/0'], 1, 2],
    ['exchange', 3, ['AB24/0'], 2, 2],
    ['remove', 0, ['AB24/0'], 1, 0],
  ])('B13.8: %s, with %i exchange stations', (fate, exchangeStations, placed, stations, left) => {
    const game = bidder({ exchangeStations }).play(...acquire('14', 0, fate));
    expect([game.stations('GWR'), game.stations('14')]).toEqual([placed, []]);
    expect(game.corporation('GWR')).toMatchObject({ stations, exchangeStations: left });
  });

  test('B13.8: an exchange station must be used', () => {
    expect([fates(bidder(), '14'), fates(bidder({ exchangeStations: 0 }), '14')]).toEqual([
      ['replace', 'exchange'],
      ['remove'],
    ]);
  });

  test.each([
    ['replace', 3, 1, 2],
    ['exchange', 3, 1, 2],
    ['remove', 0, 2, 1],
  ])(
    'B13.9, B8.5: %s in a city where its destination station added a slot',
    (fate, exchangeStations, left, available) => {
      const game = bidder({ destination: 0, exchangeStations }, {}, { tiles: ONTARIO, corporations: { 16: {} } });
      game.play(...acquire('16', 0, fate));
      expect([slots(game, 'Z28'), game.corporation('GWR').stations]).toEqual([left, available]);
    },
  );

  test('B13.12: one tile or upgrade, at its cost, and no destination test', () => {
    const tiles = track('AB24/0 AA25/0 Z26/0 Z28/0');
    const game = bidder({}, {}, { tiles, privates: { P29: 'GWR' } }).play(...acquire('14', 0, 'replace'));
    expect(game.lays('Z26', 'P29')).toEqual([]);
    expect([game.play(lay('AB24', 'B1:0')).step, game.stations('GWR')]).toEqual(['shares', ['AA25/0', 'AB24/0']]);
  });

  test('B13.12, B7.3: but not on a hex where it has built in this turn', () => {
    const game = bidder({}, {}, { step: 'track', tiles: { AA25: '621:1' } })
      .play(lay('AB24', '57:1'))
      .skipTo('minor');
    expect(game.play(...acquire('14', 0, 'replace')).refusal(lay('AB24', 'B1:0'))).toBe('hex-built-on');
  });
});

describe('B13.3: a minor in a bid box', () => {
  const box = (major = {}, spec = {}) =>
    bidder(major, {}, { phase: '5', corporations: {}, lots: ['M14', 'M1', 'M2', 'M3', 'M11'], ...spec });

  test('costs $200 from phase 5, and its box stays empty', () => {
    const game = box();
    expect(game.choices('acquire-minor')).toMatchObject([
      { minor: '14', fromBox: true, ways: [{ shares: 0, cash: 200 }] },
    ]);
    game.play(...acquire('14', 0, 'replace'));
    expect([game.cash('GWR'), game.cash('bank'), game.stations('GWR')]).toEqual([0, 9900, ['AA25/0', 'AB24/0']]);
    expect(game.state.boxes.filter((lot) => lot.startsWith('M'))).toEqual(['M1', 'M2', 'M3']);
  });

  test('is not for sale earlier, for less or for shares, nor is one in the pile', () => {
    expect([box({}, { phase: '4' }).step, box({ cash: 199 }).step]).toEqual(['shares', 'shares']);
    expect(box().play(nameMinor('14')).refusal(payWith(1))).toBe('minor-cash-only');
    expect(box().refusal(nameMinor('11'))).toBe('minor-not-available');
  });

  describe('B13.10: minor 13', () => {
    const toronto = (cash) =>
      box({ cash }, { lots: ['M13'], tiles: track('AB24/0 AB22/0 AC21/0'), corporations: { 12: { turns: 1 } } });

    test('is replaced for a further $20, in a city that the major reaches, full or not', () => {
      const game = toronto(220).play(...acquire('13', 0, 'replace'));
      expect(cities(game)).toEqual(['AC21/0']);
      game.play(station('AC21', 0));
      expect([game.cash('GWR'), slots(game, 'AC21'), game.step]).toEqual([0, 2, 'bonus-track']);
    });

    test('must be exchanged without the $20', () => {
      const game = toronto(219);
      expect(fates(game, '13')).toEqual(['exchange']);
      expect([game.play(settle('exchange')).corporation('GWR').stations, slots(game, 'AC21')]).toEqual([2, 1]);
    });
  });
});

describe('ruling 21, the house rule', () => {
  const choice = (houseRule, major = {}) =>
    bidder(
      major,
      {},
      {
        phase: '5',
        options: { acquire_minor_after_one_turn: houseRule },
        corporations: { 14: { turns: 1 }, 16: {} },
        lots: ['M11'],
      },
    );

  test('without it a minor needs two turns, or stands in a bid box', () =>
    expect(onOffer(choice(false))).toEqual(['11']));

  test('with it a minor needs one turn, and so none comes from a bid box', () => {
    const game = choice(true);
    expect([onOffer(game), game.refusal(nameMinor('11'))]).toEqual([['14'], 'minor-not-operated']);
    expect(game.play(...acquire('14', 0, 'replace')).corporation('14').closed).toBe(true);
  });

  test("the major's own wait and the connection stay", () => {
    expect(choice(true, { turns: 1, pool: 1 }).step).toBe('shares');
    expect(choice(true).refusal(nameMinor('16'))).toBe('minor-not-reached');
  });
});
