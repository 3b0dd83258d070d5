import { describe, expect, test } from 'vitest';
import '../../../../tests/kit/table-rooms.ts';
import { EDGES, includesEdges } from '../../../engine/board/edges.ts';
import { en } from '../../../i18n/en/index.ts';
import { wordsFor } from '../../../i18n/words.ts';
import { findTitle, listTitles, newGame } from '../../../index.ts';
import { pointAt } from '../geometry/arcs.ts';
import { disc, gap, gapToEdge } from '../geometry/shapes.ts';
import { SPIKE } from '../geometry/track.ts';
import { pictureOf, sceneOf, scenesOf } from './scene.ts';

const start = (title) => newGame({ title, players: ['A', 'B', 'C'], seed: 1 });
const sceneAt = (game, id) => scenesOf(game).find(({ hex }) => hex.id === id);
const said = (mark) => mark.describe(wordsFor(start('1822CA'), { locale: 'en', messages: en }));
const labelled = ({ labels }, ...kinds) => labels.filter(({ content }) => kinds.includes(content.kind));

/** Labels that overlap something, and whatever a player must see that found no spot. */
function faultsOf(picture) {
  const { layout, face, plan, labels, place } = picture;
  const stops = plan.stops.filter((_, index) => face.stops[index].kind !== 'offboard');
  const seats = stops.flatMap(({ seats, radius }) => seats.map((seat) => disc(seat, radius)));
  const clashes = labels.filter(({ shape }, index) => {
    const others = [...seats, ...labels.slice(0, index).map((label) => label.shape)];
    return gapToEdge(layout, shape) < 0 || others.some((other) => gap(shape, other) < 0);
  });
  const needed = [
    [face.stops.some(({ revenue, hidden }) => revenue !== 0 && !hidden), 'revenue', 'revenues'],
    [face.tile === null && place.hex.design.name !== undefined, 'name'],
    [face.cost > 0, 'cost', 'terrain'],
    [face.label !== undefined, 'letters'],
    [place?.marks.length ?? 0, 'mark'],
    [place?.claims.length ?? 0, 'claim'],
    [place?.blockedBy !== undefined, 'blocked'],
  ];
  return [
    ...clashes.map(({ content }) => `${content.kind} overlaps`),
    ...needed.filter(([count, ...kinds]) => labelled(picture, ...kinds).length < count).map(([, kind]) => `no ${kind}`),
  ];
}

describe.each(listTitles())('$id', (title) => {
  const { map } = title;

  test('every printed hex has room for its labels', () => {
    for (const scene of scenesOf(start(title.id))) expect(faultsOf(scene), scene.hex.id).toEqual([]);
  });

  test('a lettered hex has room for its labels under each of its tiles', () => {
    const { sites } = start(title.id).board;
    for (const hex of map.hexes.filter(({ design }) => design.label ?? design.futureLabel)) {
      const letters = hex.design.label ?? hex.design.futureLabel.label;
      for (const { id, rotations = EDGES } of map.tiles.filter(({ label }) => label === letters)) {
        for (const rotation of rotations.filter((each) => includesEdges(~hex.closed, map.face(id, each).exits))) {
          const scene = sceneOf(title, hex, { ...sites[hex.index], reservations: [], tile: id, rotation });
          expect(faultsOf(scene), `${hex.id} ${id}:${rotation}`).toEqual([]);
        }
      }
    }
  });
});

test.each(['1830', '1822CA'])('every tile of %s has room for its labels at every rotation', (title) => {
  const { map } = findTitle(title);
  for (const { id } of map.tiles) {
    for (const rotation of EDGES) expect(faultsOf(pictureOf(map.layout, map.face(id, rotation))), id).toEqual([]);
  }
});

test('the labels of Mid Wales keep off its eight spikes, and give every revenue', () => {
  const scene = sceneAt(start('1822'), 'E28');
  const spikes = scene.plan.pieces.map(({ arc }) => disc(pointAt(arc, SPIKE / 2), 4));
  expect(spikes).toHaveLength(8);
  expect(scene.labels.map(({ content }) => content.kind)).toEqual(['revenues', 'name']);
  expect(scene.labels.filter(({ shape }) => spikes.some((spike) => gap(shape, spike) < 0))).toEqual([]);
});

test('a scene is kept for as long as its contents', () => {
  const game = start('1830');
  expect(sceneAt({ ...game }, 'H12')).toBe(sceneAt(game, 'H12'));
});

test.each([
  ['is unsold', { lots: ['CS'], companies: [] }, 'CS'],
  ['belongs to a player', { lots: [], companies: [{ id: 'CS', owner: 0 }] }, 'CS'],
  ['belongs to a corporation', { lots: [], companies: [{ id: 'CS', owner: 'PRR' }] }, undefined],
  ['has closed', { lots: [], companies: [] }, undefined],
])('the lock on a hex whose private %s', (_, state, company) => {
  expect(labelled(sceneAt({ ...start('1830'), ...state }, 'B20'), 'blocked')[0]?.content.company).toBe(company);
});

test('a city too full for its table of revenues still shows the current one', () => {
  const title = findTitle('1822CA');
  const hex = title.map.findHex('C15');
  const scene = sceneOf(title, hex, { ...start('1822CA').board.sites[hex.index], addedSlots: [0, 0] });
  expect(labelled(scene, 'revenue')).toHaveLength(1);
});

test('stations, reservations, added slots and slotless stations each have a seat', () => {
  const title = findTitle('1822CA');
  const hex = title.map.findHex('N16');
  const scene = sceneOf(title, hex, {
    ...start('1822CA').board.sites[hex.index],
    tile: 'W3',
    stations: [
      { corporation: 'CPR', city: 1, kind: 'slotless' },
      { corporation: 'NTR', city: 1, kind: 'destination' },
    ],
    reservations: [{ corporation: '21', city: 1 }],
    addedSlots: [1],
  });
  expect(scene.occupants[1].map((seat) => seat?.charter.id)).toEqual(['NTR', '21', undefined, undefined, 'CPR']);
  expect(scene.plan.stops.map(({ seats }) => seats.length)).toEqual([2, 5]);
  expect(scene.place.marks.map((mark) => [said(mark), mark.city.stop])).toEqual([['Destination of GNWR', 1]]);
});

test.each([
  ['G13', {}, ['Grain elevator']],
  ['C15', {}, ['Destination of CNoR', 'Destination of CPR', 'West coast port']],
  [
    'H16',
    { marker: { company: 'P27', corporation: '7', option: 'closed-sawmill' } },
    ['Sawmill for M7 alone', 'Grain elevator'],
  ],
])('%s bears the marks of its title and its family', (id, contents, marks) => {
  const title = findTitle('1822CA');
  const hex = title.map.findHex(id);
  const scene = sceneOf(title, hex, { ...start('1822CA').board.sites[hex.index], ...contents });
  expect(scene.place.marks.map(said)).toEqual(marks);
});
