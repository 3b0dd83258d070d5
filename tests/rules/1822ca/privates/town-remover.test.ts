import { describe, expect, test } from 'vitest';
import { costOf, lay, PRAIRIE, revenues, turnOf, using } from '../kit.ts';

describe.each(['P29', 'P30'])('%s', (id) => {
  /** A station in Saskatoon, with a town to the south-east. */
  const builder = (phase, town, owner = 'CNoR') =>
    turnOf(owner, owner === 'CNoR' ? { stations: ['J12'] } : {}, {
      phase,
      tiles: { J12: '5:5', ...(town && { K13: town }) },
      privates: { P29: owner, P30: owner },
    });
  const remove = (tile, hex = 'K13') => using(id, lay(hex, tile));

  test.each([
    ['2', '', '9:2'],
    ['3', '4:2', '82:2'],
    ['5', '141:2', '545:2'],
    ['7', '767:0', '60:0'],
  ])('BP29.1, BP29.2: in phase %s the town "%s" becomes %s, as the only tile of the turn', (phase, town, tile) => {
    const game = builder(phase, town);
    expect(game.refusal(lay('K13', tile))).toBe('wrong-stops');
    expect([game.play(remove(tile)).owner(id), game.step]).toEqual([undefined, 'destination']);
  });

  test('BP29.2: in a colour that the phase allows, and for a minor at most green', () => {
    expect(builder('2', '4:2').refusal(remove('82:2'))).toBe('color-not-allowed');
    expect(builder('5', '4:2', '24').allows(remove('82:2'))).toBe(true);
    expect(builder('5', '141:2', '24').refusal(remove('545:2'))).toBe('color-not-allowed');
  });

  test('BP29.3: every exit is kept, and terrain is paid', () => {
    expect(builder('3', '4:2').refusal(remove('80:1'))).toBe('track-lost');
    const game = turnOf('30', { cash: 50 }, { tiles: { A7: '202:4' }, privates: { [id]: '30' } });
    expect(costOf(game, '30', remove('8:3', 'A9'))).toBe(40);
  });

  test('BP29.4: not on a double town, AG13 or plain land', () => {
    const offered = (minor, tiles, hex) =>
      turnOf(minor, { cash: 50 }, { tiles, privates: { [id]: minor } }).lays(hex, id);
    expect([
      offered('26', { G15: '621:0' }, 'G13'),
      offered('6', {}, 'AG13'),
      offered('24', { J12: '5:5' }, 'J14'),
    ]).toEqual([[], [], []]);
  });

  test('BP29.4: an elevator that is removed counts for nothing', () => {
    const game = turnOf('CNoR', { trains: ['3'] }, { tiles: PRAIRIE, privates: { [id]: 'CNoR' } }).play(
      remove('80:2', 'M17'),
    );
    expect(revenues(game.skipTo('run'), '3: N16/0 M17 L16/0 K15/0')).toEqual([70]);
  });
});
