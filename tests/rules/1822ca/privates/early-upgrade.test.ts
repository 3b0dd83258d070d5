import { describe, expect, test } from 'vitest';
import { costOf, lay, turnOf, using } from '../kit.ts';

/** A station in Saskatoon, with plain track to the south and a town to the south-east. */
const builder = (phase, tiles, privates = {}, id = 'CNoR') =>
  turnOf(id, id === 'CNoR' ? { stations: ['J12'] } : {}, {
    phase,
    tiles: { J12: '5:5', ...tiles },
    privates: { P12: id, ...privates },
  });
const early = (hex, tile, remover?) => using('P12', lay(hex, tile, remover));

test.each([
  ['2', 'J14', '9:0', '82:0'],
  ['2', 'K13', '4:2', '141:2'],
  ['4', 'J14', '82:0', '544:0'],
  ['3', 'K13', '141:2', '767:0'],
  ['5', 'J14', '544:0', '60:0'],
])('BP12.1: in phase %s P12 upgrades %s from %s to %s, in place of the ordinary lays', (phase, hex, old, tile) => {
  const game = builder(phase, { [hex]: old });
  expect(game.refusal(lay(hex, tile))).toBe('color-not-allowed');
  expect([game.play(early(hex, tile)).owner('P12'), game.step]).toEqual([undefined, 'destination']);
});

test('BP12.1, BP12.2: not an older colour, a city or a brown town, and nothing in phase 7', () => {
  expect(builder('3', { J14: '9:0' }).refusal(early('J14', '82:0'))).toBe('power-not-there');
  expect(builder('2', {}).refusal(early('J12', '15:5'))).toBe('power-not-there');
  expect(builder('5', { K13: '767:0' }).lays('K13', 'P12')).toEqual([]);
  expect(builder('7', { J14: '544:0' }).lays('J14', 'P12')).toEqual([]);
});

test('BP12.2: a minor uses it only for green', () => {
  expect(builder('1', { J14: '9:0' }, {}, '24').allows(early('J14', '82:0'))).toBe(true);
  expect(builder('3', { J14: '82:0' }, {}, '24').refusal(early('J14', '544:0'))).toBe('color-not-allowed');
});

test('BP12.2: rivers are paid', () => {
  const game = turnOf(
    '15',
    { cash: 50 },
    { phase: '1', tiles: { AA15: '57:0', AA13: '8:3' }, privates: { P12: '15' } },
  );
  expect(costOf(game, '15', early('AA13', '83:0'))).toBe(20);
});

test('BP0.6: not after an ordinary tile', () => {
  const game = builder('3', { J14: '82:0' }).play(lay('K13', '4:2'));
  expect(game.refusal(early('J14', '544:0'))).toBe('power-after-tile');
});

describe.each(['P29', 'P30'])('BP12.3: with %s', (remover) => {
  const pair = (phase, town) => builder(phase, { K13: town, J14: '9:0' }, { [remover]: 'CNoR' });

  test.each([
    ['2', '4:2', '82:2'],
    ['3', '141:2', '545:2'],
    ['6', '767:0', '60:0'],
  ])('in phase %s the town %s becomes plain %s, and both close', (phase, town, tile) => {
    const game = pair(phase, town).play(early('K13', tile, remover));
    expect([game.owner('P12'), game.owner(remover)]).toEqual([undefined, undefined]);
  });

  test('a town tile wastes it', () => {
    expect(
      pair('2', '4:2')
        .play(early('K13', '141:2', remover))
        .owner(remover),
    ).toBeUndefined();
  });

  test('the same corporation must own both, and the hex needs a town', () => {
    expect(builder('2', { K13: '4:2' }).refusal(early('K13', '82:2', remover))).toBe('powers-do-not-combine');
    expect(pair('2', '4:2').refusal(early('J14', '82:0', remover))).toBe('power-not-there');
  });
});
