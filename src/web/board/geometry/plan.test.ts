import { describe, expect, test } from 'vitest';
import { EDGES, edgesOf, opposite } from '../../../engine/board/edges.ts';
import { findTitle, listTitles } from '../../../index.ts';
import { endOf, headingAt, pointsAlong } from './arcs.ts';
import { planOf } from './plan.ts';
import { centreOf, distance, edgeAngle, edgeMiddle } from './plane.ts';
import { disc, gapToEdge } from './shapes.ts';
import { TRACK_WIDTH } from './track.ts';

const printedSeats = (face) => face.stops.map(({ slots }) => Math.max(1, slots));

function planOfTile(title, tile, seats = undefined) {
  const { map } = findTitle(title);
  const face = map.face(tile, 0);
  return planOf(map.layout, face, seats ?? printedSeats(face));
}

/** Whatever would make a plan misleading or unreadable. */
function faultsOf(layout, plan, seats) {
  const faults = [];
  const all = plan.stops.flatMap((stop, index) => stop.seats.map((at) => ({ at, index, radius: stop.radius })));
  if (plan.stops.some((stop, index) => stop.seats.length !== seats[index])) faults.push('wrong number of seats');
  for (const seat of all) {
    if (seat.radius < 13) faults.push('seat too small');
    if (gapToEdge(layout, disc(seat.at, seat.radius)) < 0) faults.push('stop outside the hex');
    const overlaps = (other) => other !== seat && distance(seat.at, other.at) < seat.radius + other.radius - 0.01;
    if (all.some(overlaps)) faults.push('seats overlap');
    const foreign = plan.pieces.filter(({ ends }) => !ends.includes(`s${seat.index}`));
    const touches = (point) => distance(point, seat.at) < seat.radius + TRACK_WIDTH / 2;
    if (foreign.some(({ arc }) => pointsAlong(arc, 2).some(touches))) faults.push('stop on other track');
  }
  for (const { arc } of plan.pieces) {
    if (pointsAlong(arc, 4).some((at) => gapToEdge(layout, disc(at, 0)) < -0.01)) faults.push('track leaves the hex');
  }
  return faults;
}

// A scenario's hexes and tiles are nearly all its full game's.
describe.each(listTitles().filter(({ id }) => process.env.BINARIO_LONG || !id.includes('-')))('$id', ({ map }) => {
  const { layout } = map;
  const faces = [
    ...map.hexes.map((hex) => [hex.id, hex.printed]),
    ...map.tiles.flatMap(({ id }) => EDGES.map((rotation) => [`${id}:${rotation}`, map.face(id, rotation)])),
  ];

  test('neighbours meet in the middle of their common edge', () => {
    const middle = (hex, edge) => {
      const [centre, offset] = [centreOf(layout, hex), edgeMiddle(layout, edge)];
      return { x: centre.x + offset.x, y: centre.y + offset.y };
    };
    for (const hex of map.hexes) {
      for (const edge of EDGES.filter((each) => hex.neighbors[each])) {
        expect(distance(middle(hex, edge), middle(hex.neighbors[edge], opposite(edge)))).toBeCloseTo(0);
      }
    }
  });

  test('stops lie inside the hex, clear of each other and of other track', () => {
    for (const [name, face] of faces) {
      const seats = printedSeats(face);
      expect(faultsOf(layout, planOf(layout, face, seats), seats), name).toEqual([]);
    }
  });

  test('track reaches every exit, at a right angle, and ends where it should', () => {
    for (const [name, face] of faces) {
      const { pieces, stops } = planOf(layout, face, printedSeats(face));
      const reached = new Set();
      const meets = (end, point, heading, lane) => {
        const index = Number(end.slice(1));
        const target = { e: edgeMiddle(layout, index), s: stops[index]?.centre, j: { x: 0, y: 0 } }[end[0]];
        expect(distance(point, target), name).toBeCloseTo(
          lane === null || (end[0] === 'e' && !(face.doubled & (1 << index))) ? 0 : 9,
        );
        if (end[0] !== 'e') return;
        reached.add(index);
        // A lane that shifts sideways to meet a single track arrives a few degrees askew.
        expect(Math.cos(heading - edgeAngle(layout, index)), name).toBeCloseTo(1, lane === null ? 2 : 1);
      };
      for (const { ends, arc, lane, terminal } of pieces) {
        meets(ends[0], arc.start, arc.heading + Math.PI, lane);
        if (!terminal) meets(ends[1], endOf(arc), headingAt(arc, arc.length), lane);
      }
      expect([...reached].sort(), name).toEqual(edgesOf(face.exits | face.stubs));
    }
  });
});

test.each([
  ['7', 50],
  ['8', 150],
  ['9', Infinity],
])('tile %s is an arc of radius %d', (tile, radius) => {
  expect(Math.abs(planOfTile('1830', tile).pieces[0].arc.curvature)).toBeCloseTo(1 / radius, 6);
});

test.each([
  ['1830', '20', 1],
  ['1830', '47', 1],
  ['1830', '55', 1],
  ['1830', '67', 1],
  ['1830', '18', 0],
  ['1830', '40', 0],
  ['1822CA', '544', 0],
  ['1822CA', 'A1', 0],
])('in %s, tile %s has %i bridges', (title, tile, bridges) => {
  expect(planOfTile(title, tile).bridges).toHaveLength(bridges);
});

test.each([
  ['W1', [3, 2, 2, 2]],
  ['W1', [4, 2, 1, 2]],
  ['W2', [3, 4, 2]],
  ['W3', [3, 6]],
  ['W4', [3, 3, 3]],
  ['W7', [9]],
  ['W7', [11]],
  ['M1', [2, 4]],
  ['Q2', [2, 2, 2]],
  ['T3', [2, 2]],
  ['57', [3]],
])('tile %s has room for stations beyond its slots: %j', (tile, seats) => {
  expect(faultsOf('flat', planOfTile('1822CA', tile, seats), seats)).toEqual([]);
});
