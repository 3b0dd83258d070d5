import { expect, test } from 'vitest';
import { besideHex, between, centreOn, focusOn, frameRoutes, READABLE, reveal, showAny, shows } from './camera.ts';
import { boundsOf } from '../geometry/plane.ts';

const area = (right, bottom) => ({ left: 0, top: 0, right, bottom });
const [SMALL_MAP, LARGE_MAP] = [area(2200, 1700), area(6400, 2600)];
const [DESKTOP, PHONE] = [area(1000, 700), area(390, 400)];
const [WEST, EAST] = [
  { x: 300, y: 1200 },
  { x: 4700, y: 900 },
];
const inView = (camera, centre, frame) => shows(camera, boundsOf([centre], 85), frame);

test('a map that is legible as a whole stays put', () => {
  const whole = centreOn(SMALL_MAP, DESKTOP);
  expect(focusOn(whole, [WEST], SMALL_MAP, DESKTOP)).toBe(whole);
});

test.each([
  ['a large map on a desktop', LARGE_MAP, DESKTOP],
  ['a small map on a phone', SMALL_MAP, PHONE],
])('%s closes in on the focus', (_, map, frame) => {
  const camera = focusOn(centreOn(map, frame), [WEST], map, frame);
  expect(camera.k).toBeGreaterThan(0.3);
  expect(inView(camera, WEST, frame)).toBe(true);
});

test('of hexes too far apart, the focus shows the first and not the land between', () => {
  const camera = focusOn(centreOn(LARGE_MAP, PHONE), [EAST, WEST], LARGE_MAP, PHONE);
  expect([inView(camera, EAST, PHONE), inView(camera, WEST, PHONE)]).toEqual([true, false]);
});

test('revealing stays, pans or zooms out, whichever is least', () => {
  const west = focusOn(centreOn(LARGE_MAP, DESKTOP), [WEST], LARGE_MAP, DESKTOP);
  expect(reveal(west, [WEST], LARGE_MAP, DESKTOP)).toBe(west);
  const east = reveal(west, [EAST], LARGE_MAP, DESKTOP);
  expect([east.k, inView(east, EAST, DESKTOP)]).toEqual([west.k, true]);
  const both = reveal(west, [WEST, EAST], LARGE_MAP, DESKTOP);
  expect([inView(both, WEST, DESKTOP), inView(both, EAST, DESKTOP)]).toEqual([true, true]);
});

test('a choice of hexes moves the view only when none of them shows', () => {
  const west = focusOn(centreOn(LARGE_MAP, PHONE), [WEST], LARGE_MAP, PHONE);
  const middle = { x: 2500, y: 1200 };
  expect(showAny(west, [EAST, WEST], LARGE_MAP, PHONE)).toBe(west);
  expect(inView(showAny(west, [EAST, middle], LARGE_MAP, PHONE), middle, PHONE)).toBe(true);
});

test('routes show whole at any scale or, to be worked on, where most of their hexes are', () => {
  const cluster = [0, 1, 2].map((step) => ({ x: EAST.x + step * 170, y: EAST.y }));
  const route = [WEST, ...cluster];
  const seen = (camera) => route.map((centre) => inView(camera, centre, PHONE));
  const start = centreOn(LARGE_MAP, PHONE);
  expect(seen(frameRoutes(start, route, 0, LARGE_MAP, PHONE))).toEqual([true, true, true, true]);
  const close = frameRoutes(start, route, READABLE, LARGE_MAP, PHONE);
  expect(seen(close)).toEqual([false, true, true, true]);
  expect(close.k).toBeGreaterThanOrEqual(READABLE);
  expect(frameRoutes(close, cluster, 0, LARGE_MAP, PHONE)).toBe(close);
});

test('a glide starts and ends on its two views', () => {
  const [from, to] = [
    { x: 10, y: -40, k: 0.25 },
    { x: -900, y: -300, k: 0.5 },
  ];
  expect([between(from, to, PHONE, 0), between(from, to, PHONE, 1)]).toEqual([from, to]);
});

test('a panel goes below a hex, above it near the bottom, and nowhere in a small view', () => {
  const panel = { offsetWidth: 440, offsetHeight: 200 };
  const hexAt = (y) => boundsOf([{ x: 300, y }], 40);
  const view = { clientWidth: 1000, clientHeight: 700 };
  expect(besideHex(hexAt(100), panel, view)).toEqual({ x: 80, y: 200 });
  expect(besideHex(hexAt(600), panel, view)).toEqual({ x: 80, y: 300 });
  expect(besideHex(hexAt(150), panel, { clientWidth: 600, clientHeight: 300 })).toBeUndefined();
});
