import { describe, expect, test } from 'vitest';
import { lay, turnOf, using } from '../kit.ts';

const tiles = { G15: '621:1', G11: '57:1', F12: '8:2' };
const climber = (started = {}) =>
  turnOf(
    'CNoR',
    { stations: ['G15', 'G11'], trains: ['3'], ...started },
    { tiles, privates: { P19: 'CNoR', P20: 'CNoR' } },
  );

describe.each([
  ['P19', lay('F16', '8:2'), lay('E11', '9:2')],
  ['P20', lay('E11', '9:2'), lay('F16', '8:2')],
])('%s', (id, own, other) => {
  test('BP19.1: lays a free tile in its pass, in place of all the ordinary lays, and closes', () => {
    const game = climber().play(using(id, own));
    expect([game.cash('CNoR'), game.owner(id), game.step]).toEqual([0, undefined, 'destination']);
  });

  test('BP19.1: not in the other pass, nor unconnected, nor after an ordinary tile', () => {
    expect(climber().refusal(using(id, other))).toBe('power-not-there');
    expect(climber({ stations: [] }).refusal(using(id, own))).toBe('tile-not-connected');
    expect(climber().play(lay('H14', '9:1')).refusal(using(id, own))).toBe('power-after-tile');
  });

  test('BP19.2: after an ordinary tile there the power is gone, and the income stays', () => {
    const game = climber({ cash: 120 }).play(own).skipToRound('operating 2.2');
    expect([game.lays(own.hex, id), game.owner(id), game.cash('CNoR')]).toEqual([[], 'CNoR', 20]);
  });
});
