import { describe, expect, test } from 'vitest';
import { costOf, lay, turnOf, using } from '../kit.ts';

describe.each([
  ['P14', '12', 'AC21', 'T1:0', 'T2:0', 20],
  ['P15', '9', 'AE15', 'O2:0', 'O4:1', 20],
  ['P16', '7', 'AF12', 'M1:0', 'M2:0', 20],
  ['P17', '5', 'AH8', 'Q1:0', 'Q3:0', 60],
  ['P18', '21', 'N16', 'W1:0', 'W2:0', 20],
])('%s, owned by minor %s in %s', (id, minor, hex, yellow, green, fee) => {
  const owner = () => turnOf(minor, { cash: 200, trains: ['3'] }, { privates: { [id]: minor } });

  test('BP14.1: lays one free extra tile in each turn, and never closes', () => {
    const game = owner().play(using(id, lay(hex, yellow)));
    expect([game.step, game.refusal(using(id, lay(hex, green)))]).toEqual(['track', 'power-used']);
    game.skipToRound('operating 2.2').play(using(id, lay(hex, green)));
    expect([game.cash(minor), game.owner(id)]).toEqual([200, minor]);
  });

  test('BP14.2, BP14.3: may follow an ordinary lay there, which is paid for', () => {
    const game = owner();
    expect(costOf(game, minor, lay(hex, yellow))).toBe(fee);
    expect(game.play(lay(hex, yellow), using(id, lay(hex, green))).cash(minor)).toBe(200 - fee);
  });
});

const toronto = (id, spec = {}) => turnOf(id, { cash: 200 }, { privates: { P14: id }, ...spec });

test('BP14.2, B7.3: only a minor may make its ordinary lay there afterwards', () => {
  const refusal = (id) =>
    toronto(id)
      .play(using('P14', lay('AC21', 'T1:0')))
      .refusal(lay('AC21', 'T2:0'));
  expect(['12', 'GT'].map(refusal)).toEqual([undefined, 'hex-built-on']);
});

test('BP14.1: in a colour that the phase allows, and for a minor at most green', () => {
  const brown = (id, phase) => toronto(id, { phase, tiles: { AC21: 'T2:0' } }).lays('AC21', 'P14');
  expect([brown('GT', '4'), brown('GT', '5'), brown('12', '5')]).toEqual([[], ['T4:0', 'T5:0'], []]);
});

test('BP0.5: only on its own city, and only when connected', () => {
  expect(toronto('GT').refusal(using('P14', lay('AC19', '9:0')))).toBe('power-not-there');
  expect(toronto('GWR').refusal(using('P14', lay('AC21', 'T1:0')))).toBe('tile-not-connected');
});

test('BP14.4, BP14.5: the track step waits for it until the city is gray', () => {
  const afterTile = (tile) => toronto('14', { phase: '7', tiles: { AC21: tile } }).play(lay('AA25', '621:1')).step;
  expect(['T4:0', 'T6:0'].map(afterTile)).toEqual(['track', 'trains']);
});
