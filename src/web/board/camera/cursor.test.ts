import { expect, test } from 'vitest';
import { findTitle, listTitles } from '../../../engine/index.ts';
import '../../../titles/index.ts';
import { ARROWS, hexTowards } from './cursor.ts';
import { upgradesOf } from '../tiles/future.ts';

test.each(listTitles().map(({ id }) => id))('the arrows reach every hex of %s', (id) => {
  const { map } = findTitle(id);
  const reached = new Set([map.hexes.at(-1)]);
  for (const hex of reached) for (const way of Object.values(ARROWS)) reached.add(hexTowards(map, hex, way) ?? hex);
  expect(reached.size).toBe(map.hexes.length);
});

test('across the grain the cursor keeps its line, and the opposite arrow comes back', () => {
  const { map } = findTitle('1830');
  const walk = (...keys) =>
    keys.reduce((hex, key) => hexTowards(map, hex, ARROWS[`Arrow${key}`]), map.findHex('H12')).id;
  expect([walk('Right'), walk('Up', 'Up'), walk('Up', 'Down')]).toEqual(['H14', 'F12', 'H12']);
});

test('a hex’s future runs through every colour, and a fixed hex has none', () => {
  const { map } = findTitle('1830');
  const future = (id) =>
    upgradesOf(map, map.findHex(id), map.findHex(id).printed).map((faces) => faces.map(({ tile }) => tile));
  expect(future('H10')).toEqual([['57'], ['14', '15'], ['63']]);
  expect(future('G19')).toEqual([['54'], ['62']]);
  expect(future('H12')).toEqual([]);
});
