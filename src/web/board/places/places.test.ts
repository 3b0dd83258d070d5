import { expect, test } from 'vitest';
import '../../../../tests/kit/table-rooms.ts';
import { newGame } from '../../../index.ts';
import { placesOf } from './places.ts';

test.each([
  ['1830', 'DH', ['F16']],
  ['1822CA', 'P10', ['N16']],
  ['1822CA', 'P14', ['AC21']],
  ['1822CA', 'P20', ['E11']],
  ['1822CA', 'P22', []],
])('in %s, pointing at %s rings %j', (title, company, hexes) => {
  expect(placesOf(newGame({ title, players: ['Ann', 'Ben', 'Cy'] }), { company })).toEqual(hexes);
});
