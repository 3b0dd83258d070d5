import { expect, test } from 'vitest';
import { choose, ONTARIO, station, turnOf, using } from '../kit.ts';

const owner = (started, spec = {}, id = 'GWR') => turnOf(id, started, { privates: { P28: id }, ...spec });
const options = (game) => game.choices('choose').flatMap((choice) => choice.options);

test('BP28.1, BP28.2: P28 makes an exchange station available, which is placed at once for $100', () => {
  const game = owner({ cash: 100, available: 0 }, { step: 'station', tiles: ONTARIO });
  game.play(using('P28', choose('make-available')), station('AC23'));
  expect([game.corporation('GWR'), game.owner('P28')]).toMatchObject([
    { cash: 0, stations: 0, exchangeStations: 2 },
    undefined,
  ]);
});

test('BP28.1: or makes an available station an exchange station', () => {
  const game = owner({ exchangeStations: 0 }).play(using('P28', choose('make-exchange')));
  expect([game.corporation('GWR'), game.step]).toMatchObject([{ stations: 0, exchangeStations: 1 }, 'track']);
});

test('BP28.1: never beyond the exchange stations with which it started', () => {
  expect(options(owner({ exchangeStations: 3 }))).toEqual(['make-available']);
  expect(options(owner({ exchangeStations: 3 }, {}, 'CPR'))).toEqual(['make-available', 'make-exchange']);
  expect(options(owner({ exchangeStations: 0, available: 0 }))).toEqual([]);
});

test('BP28.2: only in the track and station steps', () => {
  expect(owner({}, { step: 'trains' }).refusal(using('P28', choose('make-available')))).toBe('power-not-now');
});

test('BP28.3: a minor has no use for it', () => expect(options(owner({}, {}, '14'))).toEqual([]));
