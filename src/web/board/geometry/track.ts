import { edgesOf, hasEdge, type Face, type Stop } from '../../../engine/index.ts';
import { arcTo, partOf, pointsAlong, type Arc } from './arcs.ts';
import { bearing, distance, edgeAngle, edgeMiddle, ORIGIN, polar, type Layout, type Point } from './plane.ts';

export const TRACK_WIDTH = 10;
const LANE_OFFSET = 9;
export const SPIKE = 42;
const STUB_SPIKE = 32;

/** An edge, a stop or the junction. */
export type End = `e${number}` | `s${number}` | 'j';

export const edgeEnd = (edge: number) => `e${edge}` as const;
export const stopEnd = (stop: number) => `s${stop}` as const;

/** One piece of track. An edge, where it has one, comes first, and there its arc starts. */
export interface Piece {
  readonly ends: readonly [End, End | null];
  readonly arc: Arc;
  /** Which of two parallel tracks it is; lane 0 is the further clockwise. */
  readonly lane: number | null;
  /** Track that no train runs through is drawn as a spike. */
  readonly terminal: boolean;
}

const fromEdge = (layout: Layout, edge: number, target: Point): Arc =>
  arcTo(edgeMiddle(layout, edge), edgeAngle(layout, edge) + Math.PI, target);

export const lineBetween = (layout: Layout, from: number, to: number): Arc =>
  fromEdge(layout, from, edgeMiddle(layout, to));

const inLane = (layout: Layout, edge: number, lane: number, point = edgeMiddle(layout, edge)): Point =>
  polar(lane === 0 ? LANE_OFFSET : -LANE_OFFSET, edgeAngle(layout, edge) + Math.PI / 2, point);

/** Two lines that begin on an edge with lanes take one each, and do not cross if they end on such an edge too. */
function lineOf(layout: Layout, { lines, doubled }: Face, [from, to]: Face['lines'][number], index: number): Piece {
  const ends = [edgeEnd(from), edgeEnd(to)] as const;
  if (!hasEdge(doubled, from)) return { ends, arc: lineBetween(layout, from, to), lane: null, terminal: false };
  const lane = lines.findIndex(([start]) => start === from) === index ? 0 : 1;
  const target = hasEdge(doubled, to) ? inLane(layout, to, 1 - lane) : edgeMiddle(layout, to);
  return {
    ends,
    arc: arcTo(inLane(layout, from, lane), edgeAngle(layout, from) + Math.PI, target),
    lane,
    terminal: false,
  };
}

/** The track that leads to a stop standing at `centre`. */
export function piecesToStop(layout: Layout, stop: Stop, index: number, centre: Point): Piece[] {
  return stop.exits.map((edge, place) => {
    const ends = [edgeEnd(edge), stopEnd(index)] as const;
    const terminal = stop.kind === 'offboard' || stop.terminal === true || stop.terminalExits?.includes(edge) === true;
    const first = stop.exits.indexOf(edge);
    if (first === stop.exits.lastIndexOf(edge)) {
      const arc = fromEdge(layout, edge, centre);
      return { ends, arc: stop.kind === 'offboard' ? partOf(arc, 0, SPIKE) : arc, lane: null, terminal };
    }
    const lane = place === first ? 0 : 1;
    const angle = edgeAngle(layout, edge);
    const aside = (point: Point) => inLane(layout, edge, lane, point);
    const arc = arcTo(aside(edgeMiddle(layout, edge)), angle + Math.PI, aside(centre));
    return { ends, arc: stop.kind === 'offboard' ? partOf(arc, 0, SPIKE) : arc, lane, terminal };
  });
}

/** All the track of a face whose stops stand at `centres`. */
export function piecesOf(layout: Layout, face: Face, centres: readonly Point[]): Piece[] {
  const piece = (from: End, to: End | null, arc: Arc): Piece => ({
    ends: [from, to],
    arc,
    lane: null,
    terminal: to === null,
  });
  const [first = ORIGIN, second = ORIGIN] = centres;
  return [
    ...face.lines.map((line, index) => lineOf(layout, face, line, index)),
    ...edgesOf(face.junction).map((edge) => piece(edgeEnd(edge), 'j', fromEdge(layout, edge, ORIGIN))),
    ...edgesOf(face.stubs).map((edge) =>
      piece(edgeEnd(edge), null, partOf(fromEdge(layout, edge, ORIGIN), 0, STUB_SPIKE)),
    ),
    ...face.stops.flatMap((stop, index) => piecesToStop(layout, stop, index, centres[index] ?? ORIGIN)),
    ...(face.linked ? [piece(stopEnd(0), stopEnd(1), arcTo(first, bearing(first, second), second))] : []),
  ];
}

const CROSSING_STEP = 2;
const HALF_BRIDGE = 12;

/** Where two pieces cross without joining, the stretch of the later one that passes over the other. */
export function bridgesOf(pieces: readonly Piece[]): Arc[] {
  return pieces.flatMap((upper, index) =>
    pieces.slice(0, index).flatMap((lower) => {
      if (lower.ends.some((end) => upper.ends.includes(end))) return [];
      const below = pointsAlong(lower.arc, CROSSING_STEP);
      const gaps = pointsAlong(upper.arc, CROSSING_STEP).map((point) =>
        Math.min(...below.map((other) => distance(point, other))),
      );
      const least = Math.min(...gaps);
      if (least > CROSSING_STEP) return [];
      const along = (upper.arc.length * gaps.indexOf(least)) / (gaps.length - 1);
      return [partOf(upper.arc, along - HALF_BRIDGE, along + HALF_BRIDGE)];
    }),
  );
}
