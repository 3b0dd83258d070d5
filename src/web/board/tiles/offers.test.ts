import { expect, test } from 'vitest';
import { mapOf } from '../../../engine/board/board.ts';
import { newGame, previewLay } from '../../../engine/index.ts';
import '../../../titles/index.ts';
import { tileOptions } from './offers.ts';

function turnings(title, hex, tile, rotations) {
  const game = newGame({ title, players: ['A', 'B', 'C'], seed: 1 });
  const offers = rotations.map((rotation) => ({ hex, tile, rotation, cost: 0 }));
  const [option] = tileOptions(mapOf(game), offers, (offer) => previewLay(game, offer));
  return option.turnings.map((turning) => turning.rotations.join(' '));
}

test.each([
  ['H14', '9', [0, 1, 3, 4], ['0 3', '1 4']],
  ['H14', '8', [5, 1, 4], ['1', '4', '5']],
  ['H16', '57', [1, 4], ['1 4']],
  ['G17', '1', [0, 3, 1], ['0 3', '1']],
  ['G17', '2', [0, 3], ['0', '3']],
])('on %s, tile %s at rotations %j turns through %j', (hex, tile, rotations, expected) => {
  expect(turnings('1830', hex, tile, rotations)).toEqual(expected);
});

test('rotations with the same track differ if a station would lie in another city', () => {
  const game = newGame({ title: '1830', players: ['A', 'B', 'C'] });
  const contents = { ...game.board.sites[0], stations: [{ corporation: 'PRR', city: 0, kind: 'ordinary' }] };
  const offers = [0, 3].map((rotation) => ({ hex: 'H18', tile: '1', rotation, cost: 0 }));
  expect(tileOptions(mapOf(game), offers, () => contents)[0].turnings).toHaveLength(2);
});
