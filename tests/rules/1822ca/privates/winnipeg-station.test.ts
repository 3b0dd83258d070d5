import { expect, test } from 'vitest';
import { cities, lay, pass, revenues, slots, station, track, turnOf, using } from '../kit.ts';

const owner = (id, started = {}, spec = {}) => turnOf(id, started, { privates: { P10: id }, ...spec });
const place = (city) => using('P10', station('N16', city));

test('BP10.1, BP10.2: P10 puts an exchange station in Winnipeg, free and unconnected, and closes', () => {
  const game = owner('GWR').play(place(2));
  expect([game.stations('GWR'), game.owner('P10')]).toEqual([['AB24/0', 'N16/2'], undefined]);
  expect(game.corporation('GWR')).toMatchObject({ cash: 0, stations: 1, exchangeStations: 2 });
});

test('BP10.1: it needs an exchange station, and works nowhere else', () => {
  expect(owner('GWR', { exchangeStations: 0 }).refusal(place(1))).toBe('no-exchange-station');
  expect(owner('GWR').refusal(using('P10', station('AC21')))).toBe('power-not-there');
});

test("pitfall 12: CNoR may use it in any of Winnipeg's other cities", () => {
  const game = owner('CNoR');
  expect(cities(game, 'P10')).toEqual(['N16/1', 'N16/2', 'N16/3']);
  expect(game.play(place(3)).stations('CNoR')).toEqual(['N16/0', 'N16/3']);
});

test('BP10.3: it does not end the step, and can be built from and run from at once', () => {
  const game = owner('GWR', { trains: ['3'] })
    .play(place(2), lay('O15', '4:1'))
    .skipTo('run');
  expect(revenues(game, '3: N16/2 O15/0')).toEqual([30]);
});

test('BP10.3: it may be used as late as the last step', () => {
  expect(owner('GWR', {}, { step: 'shares' }).play(place(0)).step).toBe('shares');
});

test('BP10.4: it takes no slot', () => {
  const corporations = { 21: {}, GNWR: { cash: 100 } };
  const full = owner('GWR', {}, { corporations }).play(place(2));
  expect(slots(full, 'N16', 2)).toBe(1);
  const open = owner(
    'GWR',
    { trains: ['3'] },
    { corporations: { GNWR: { cash: 100 } }, tiles: track('R16/0 Q17 P16 O17 N16/3') },
  );
  expect(cities(open.play(place(3)).skipTo('station', 'GNWR'))).toEqual(['N16/3']);
});

test("B9.6: it stays when its major's destination station joins it", () => {
  const game = owner('NTR', {}, { title: '1822CA-WRS', tiles: track('T12/0 S13 R14 Q15 P16 O17 N16/3') });
  expect(game.play(place(3), pass, station('N16', 3)).stations('NTR')).toEqual(['N16/3', 'N16/3', 'T12/0']);
});

test('BP10.6: with an available station its owner always has a station step', () => {
  const stepWith = (available) => owner('GWR', { available }, { step: 'station' }).step;
  expect([stepWith(1), stepWith(0)]).toEqual(['station', 'trains']);
});
