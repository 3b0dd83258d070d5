import { describe, expect, test } from 'vitest';
import { BEN, cities, lay, ONTARIO, pass, slots, station, track, turnOf } from './kit.ts';

const FIRST_TURN = { turns: 0, cash: 200 };

describe('homes', () => {
  test('B6.1: a home is free, and goes in its reserved slot', () => {
    const game = turnOf('21', FIRST_TURN);
    expect([game.stations('21'), game.cash('21'), slots(game, 'N16', 2)]).toEqual([['N16/2'], 200, 1]);
  });

  test('B6.2: minor 13 pays $20 for a new slot in any city of Toronto, and has no track step', () => {
    const game = turnOf('13', FIRST_TURN, { corporations: { 12: {} }, privates: { P14: '13' } });
    expect(cities(game)).toEqual(['AC21/0', 'AC21/1']);
    game.play(station('AC21', 0));
    expect([game.cash('13'), slots(game, 'AC21', 0), game.step]).toEqual([180, 2, 'trains']);
  });

  test('B8.6: the Toronto slot outlasts a larger tile', () => {
    const spec = { phase: '5', tiles: { AC21: 'T2:0' }, corporations: { GT: { cash: 60 } } };
    const game = turnOf('13', { ...FIRST_TURN, trains: ['4'] }, spec).play(station('AC21', 0));
    expect(slots(game.skipTo('track', 'GT').play(lay('AC21', 'T5:0')), 'AC21')).toBe(4);
  });

  test.each([
    ['1822CA', ['AF12/1', 'C15/0']],
    ['1822CA-ERS', ['AF12/1', 'T12/0']],
    ['1822CA-WRS', ['C15/0', 'T14/0']],
  ])('B6.3: in %s CPR places its destination station with its home', (title, stations) => {
    const game = turnOf('CPR', FIRST_TURN, { title });
    expect([game.stations('CPR'), game.cash('CPR')]).toEqual([stations, 200]);
  });

  test('B6.3: CPR builds at both ends', () => {
    const game = turnOf('CPR', FIRST_TURN).play(lay('D14', '57:1'), lay('AF12', 'M1:0'));
    expect([game.stations('CPR'), game.cash('CPR')]).toEqual([['AF12/0', 'C15/0'], 180]);
  });

  test.each([
    ['16', 'C17/0'],
    ['17', 'K15/0'],
    ['18', 'R16/0'],
    ['19', 'T12/0'],
    ['NTR', 'T12/0'],
  ])('B18.8: in the west %s is at home in %s', (id, home) => {
    expect(turnOf(id, FIRST_TURN, { title: '1822CA-WRS' }).stations(id)).toEqual([home]);
  });

  test("B18.9: GNWR adds a slot beside minor 18's, which green swallows", () => {
    const game = turnOf('GNWR', FIRST_TURN, { title: '1822CA-WRS', tiles: { R16: '621:0' } });
    expect([game.stations('GNWR'), slots(game, 'R16')]).toEqual([['R16/0'], 2]);
    expect(slots(game.play(lay('R16', '207:0')), 'R16')).toBe(2);
  });

  test("B18.9: Thunder Bay's last slot is kept for GNWR", () => {
    const tiles = { ...track('T14/0 S15/0 R16/0'), R16: '207:1' };
    const spec = { title: '1822CA-WRS', step: 'station', tiles, privates: { P28: 'CPR' } };
    expect(turnOf('CPR', { cash: 100 }, spec).refusal(station('R16'))).toBe('hex-claimed');
  });
});

describe("B8.9: QMOO's home", () => {
  const firstTurn = (tile, corporations = {}) =>
    turnOf('QMOO', FIRST_TURN, { tiles: tile ? { AH8: tile } : {}, corporations });
  const minorLays = (tile, corporations = {}) =>
    turnOf('5', { cash: 200 }, { corporations: { QMOO: { shares: [0, 2] }, ...corporations } }).play(lay('AH8', tile));

  test('on the printed hex is the city without track', () => expect(firstTurn('').stations('QMOO')).toEqual(['AH8/1']));

  test('goes without a choice where one city has room', () => {
    expect(firstTurn('Q1:3').stations('QMOO')).toEqual(['AH8/0']);
  });

  test('is picked where several have', () => {
    const game = firstTurn('Q2:0');
    expect([game.step, cities(game)]).toEqual(['pick-city', ['AH8/1', 'AH8/2']]);
    expect([game.play(station('AH8', 2)).stations('QMOO'), game.cash('QMOO')]).toEqual([['AH8/2'], 200]);
  });

  test('is lifted by the first tile, and placed again by its own president', () => {
    const game = minorLays('Q1:0');
    expect(game.decision).toMatchObject({ step: 'pick-city', actor: 'QMOO', awaited: BEN });
    expect([game.play(station('AH8', 0)).stations('QMOO'), game.actor]).toEqual([['AH8/0'], '5']);
  });

  test('or by itself where one city has room', () => {
    const game = minorLays('Q1:3');
    expect([game.stations('QMOO'), game.stations('5'), game.actor]).toEqual([['AH8/0'], ['AH8/1'], '5']);
    expect(game.events('station-placed')).toMatchObject([{ corporation: 'QMOO', city: 0, cost: 0 }]);
  });

  test("is picked once ICR's destination station is back, perhaps with one answer", () => {
    const game = minorLays('Q1:0', { ICR: { destination: 0 } });
    expect([cities(game), game.stations('ICR')]).toEqual([['AH8/1'], ['AH8/0', 'AP4/0']]);
  });

  test('is not moved by a later tile', () => {
    const game = turnOf('QMOO', { home: 1, cash: 200 }, { tiles: { AH8: 'Q1:0' } }).play(lay('AH8', 'Q3:0'));
    expect([game.step, game.stations('QMOO')]).toEqual(['destination', ['AH8/1']]);
  });

  test('is reserved afresh after a station is placed there', () => {
    const spec = { step: 'station', tiles: { AH8: 'Q1:0', ...track('AH8/1 AI7 AJ8 AK9 AL10 AL12/0') } };
    const corporations = { QMOO: { ...FIRST_TURN, par: 60 } };
    const game = turnOf(
      'GT',
      { cash: 100, stations: ['AL12'], available: 1, trains: ['3'] },
      { ...spec, corporations },
    );
    expect(game.play(station('AH8', 1)).skipTo('track', 'QMOO').stations('QMOO')).toEqual(['AH8/0']);
  });

  test("pitfall 14: leaves ICR's destination station in its city", () => {
    const game = firstTurn('Q1:3', { ICR: { destination: 0 } });
    expect([game.stations('QMOO'), game.stations('ICR')]).toEqual([['AH8/0'], ['AH8/0', 'AP4/0']]);
  });
});

describe('destinations', () => {
  const tested = (started = {}, spec = {}) => turnOf('GWR', started, { step: 'destination', tiles: ONTARIO, ...spec });

  test('B9.2: a connected major must place the station, free, and may still buy one', () => {
    const game = tested({ cash: 100 });
    expect([game.refusal(pass), game.decision.automatic]).toEqual([
      'destination-reached',
      { ...station('Z28'), by: 'GWR' },
    ]);
    game.play(station('Z28'), station('Y29'));
    expect([game.stations('GWR'), game.cash('GWR')]).toEqual([['AB24/0', 'Y29/0', 'Z28/0'], 0]);
  });

  test('B9.1: a blocked city on the way cuts the line, and only the home counts as its start', () => {
    const game = tested({ stations: ['Y29'] }, { corporations: { 14: {} } });
    expect([game.refusal(station('Z28')), game.decision.automatic.type]).toEqual(['destination-not-reached', 'pass']);
  });

  test('B8.4, B8.6: a full destination gains a slot, until a larger tile swallows it', () => {
    const game = tested({ trains: ['3'] }, { corporations: { 16: { trains: ['3'] } } }).play(station('Z28'));
    expect(slots(game, 'Z28')).toBe(2);
    expect(slots(game.skipTo('track', '16').play(lay('Z28', 'A1:0')), 'Z28')).toBe(2);
  });

  test('B9.3: it may be reached in the first turn', () => {
    const game = turnOf('GWR', FIRST_TURN, { tiles: ONTARIO }).play(pass, station('Z28'));
    expect(game.stations('GWR')).toEqual(['AB24/0', 'Z28/0']);
  });

  test('B9.6: an ordinary station there goes back to the charter', () => {
    const game = tested({ cash: 100, stations: ['Z28'] }, { tiles: { ...ONTARIO, Z28: 'A1:0' } }).play(station('Z28'));
    expect([game.corporation('GWR').stations, game.stations('GWR')]).toEqual([1, ['AB24/0', 'Z28/0']]);
    expect([slots(game, 'Z28'), game.allows(station('Y29'))]).toEqual([2, true]);
  });

  test.each([
    ['GT', '1822CA', 'AC21/1 AC19 AD18/0 AE17/0 AF16/0 AF14 AF12/0', ['AF12/0']],
    ['GNWR', '1822CA', 'R16/0 Q15 P14/0 O13 O15/0 N14 N16/1', ['N16/1']],
    ['GNWR', '1822CA', 'R16/0 Q17 P16 O17 N16/3', []],
    ['NTR', '1822CA-WRS', 'T12/0 S13 R14 Q15 P16 O17 N16/3', ['N16/3']],
    ['NTR', '1822CA-WRS', 'T12/0 S13 R14 Q15 P16 O15/0 N16/2', []],
    ['PGE', '1822CA', 'C15/0 D14/0 D12/0 D10/0', ['D10/0']],
  ])('B9.4: %s in %s, along %s, reaches %j', (id, title, line, reached) => {
    expect(cities(turnOf(id, {}, { title, step: 'destination', tiles: track(line) }))).toEqual(reached);
  });

  test('B9.5: ICR takes the one city of Québec that it reaches', () => {
    const tiles = { ...track('AP4/0 AP2 AO3/0 AN4 AM3 AL4 AK5/0 AJ6 AI7 AH8/1'), AH8: 'Q1:0' };
    expect(turnOf('ICR', {}, { step: 'destination', tiles }).decision.automatic).toMatchObject(station('AH8', 1));
  });
});

describe('the station of the turn', () => {
  const ready = (cash) => turnOf('GWR', { cash, available: 2, trains: ['3'] }, { step: 'station', tiles: ONTARIO });

  test('B9.7: one, for $100, in a slot that is not reserved', () => {
    const game = ready(300);
    expect([cities(game), game.refusal(station('AA25'))]).toEqual([['AC23/0', 'P18/0', 'Y29/0'], 'slot-reserved']);
    expect([game.play(station('AC23')).cash('GWR'), game.step]).toEqual([200, 'run']);
  });

  test('B9.8: there is no step without $100', () => expect(ready(95).step).toBe('run'));

  test('B1.6, B9.7: an exchange station cannot be bought, and a minor has no second', () => {
    const stepOf = (id, started) =>
      turnOf(id, { cash: 300, trains: ['3'], ...started }, { step: 'station', tiles: ONTARIO }).step;
    expect([stepOf('GWR', { available: 0 }), stepOf('14', {})]).toEqual(['run', 'run']);
  });

  test('B8.7: when its cities merge the home stays, and the other station is available again', () => {
    const game = turnOf('CNoR', { cash: 40, stations: ['N16/1'] }, { tiles: { N16: 'W1:0' } }).play(lay('N16', 'W3:3'));
    expect([game.stations('CNoR'), game.corporation('CNoR').stations]).toEqual([['N16/1'], 1]);
  });

  test('B8.6: no station is lost for lack of room', () => {
    const corporations = { 12: {}, GWR: { stations: ['AC21/0'] } };
    const game = turnOf('GT', { cash: 60 }, { phase: '5', tiles: { AC21: 'T2:0' }, corporations });
    expect(slots(game.play(lay('AC21', 'T4:0')), 'AC21')).toBe(3);
  });
});
