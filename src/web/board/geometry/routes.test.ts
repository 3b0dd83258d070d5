import { expect, test } from 'vitest';
import { findTitle } from '../../../index.ts';
import { planOf } from './plan.ts';
import { traceRoutes } from './routes.ts';

/** Each piece and stop that the paths use, with the routes on it. `tiles` gives hexes their tile and rotation. */
function trace(title, tiles, ...paths) {
  const { map } = findTitle(title);
  const planAt = (hex) => {
    const face = tiles[hex.id] ? map.face(...tiles[hex.id]) : hex.printed;
    const seats = face.stops.map(({ slots }) => Math.max(1, slots));
    return planOf(map.layout, face, seats);
  };
  return [...traceRoutes(map, planAt, paths)].flatMap(([hex, { pieces, stops }]) => [
    ...[...pieces].map(
      ([{ ends, lane }, routes]) => `${hex.id} ${ends.join('-')}${lane === null ? '' : `/${lane}`}: ${routes}`,
    ),
    ...[...stops].map(([stop, routes]) => `${hex.id} stop ${stop}: ${routes}`),
  ]);
}

test('a route takes only its own branch of a tile', () => {
  expect(trace('1830', { H14: ['24', 1], H16: ['57', 1] }, ['H12/0', 'H14', 'H16/0'])).toEqual([
    'H12 e4-s0: 0',
    'H12 stop 0: 0',
    'H14 e1-e4: 0',
    'H16 e1-s0: 0',
    'H16 stop 0: 0',
  ]);
});

test('a route that passes Altoona by uses the bypass', () => {
  const used = trace('1830', { H10: ['57', 1], H14: ['9', 1] }, ['H10/0', 'H12', 'H14']);
  expect(used.filter((line) => line.startsWith('H12'))).toEqual(['H12 e1-e4: 0']);
});

test('a route goes through a junction by two of its arms', () => {
  expect(trace('1822CA', {}, ['S11', 'T12', 'U11'])).toEqual(['T12 e2-j: 0', 'T12 e4-j: 0']);
});

test('track between two stops of one hex is followed', () => {
  expect(trace('1822CA', {}, ['AG13/0', 'AG13/1'])).toContain('AG13 s0-s1: 0');
});

test('shared track lists every route on it', () => {
  const path = ['C15/0', 'C17/0'];
  expect(trace('1822CA', {}, path, path)).toContain('C17 e3-s0: 0,1');
});

test('two routes over a double border take a lane each, whichever way they run', () => {
  const used = trace('1822CA', { Z28: ['A1', 0] }, ['Y29/0', 'Z28/0'], ['Z28/0', 'Y29/0']);
  expect(used.filter((line) => line.includes('/')).sort()).toEqual([
    'Y29 e4-s0/0: 1',
    'Y29 e4-s0/1: 0',
    'Z28 e1-s0/0: 0',
    'Z28 e1-s0/1: 1',
  ]);
});

test('a path with a gap, an unknown hex or a vanished stop is drawn as far as it exists', () => {
  expect(trace('1830', {}, ['H12/0', 'Z99', 'A19/0', 'H14/1'])).toEqual(['H12 stop 0: 0', 'A19 stop 0: 0']);
});
