import { EDGES, type GameMap, type Hex } from '../../../engine/index.ts';

// Drawings are in units of a hundredth of a hex's corner radius. Angles are radians, clockwise on screen.

export type Layout = GameMap['layout'];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const RADIUS = 100;
/** From the centre of a hex to the middle of an edge. */
export const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;
export const ORIGIN: Point = { x: 0, y: 0 };

export const polar = (length: number, angle: number, from = ORIGIN): Point => ({
  x: from.x + length * Math.cos(angle),
  y: from.y + length * Math.sin(angle),
});

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** The direction of an edge from the centre; 2.5 is the corner between edges 2 and 3. */
export const edgeAngle = (layout: Layout, edge: number): number =>
  ((layout === 'flat' ? 1.5 : 2) + edge) * (Math.PI / 3);

export const edgeMiddle = (layout: Layout, edge: number): Point => polar(APOTHEM, edgeAngle(layout, edge));

export const edgeEnds = (layout: Layout, edge: number, centre: Point): [Point, Point] => [
  polar(RADIUS, edgeAngle(layout, edge - 0.5), centre),
  polar(RADIUS, edgeAngle(layout, edge + 0.5), centre),
];

export const corners = (layout: Layout, radius = RADIUS, centre = ORIGIN): Point[] =>
  EDGES.map((edge) => polar(radius, edgeAngle(layout, edge + 0.5), centre));

export const centreOf = (layout: Layout, { x, y }: Pick<Hex, 'x' | 'y'>): Point =>
  layout === 'flat' ? { x: 1.5 * RADIUS * x, y: APOTHEM * y } : { x: APOTHEM * x, y: 1.5 * RADIUS * y };

export function boundsOf(points: readonly Point[], margin: number): Bounds {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export const formatPoint = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const translate = (point: Point): string => `translate(${formatPoint(point)})`;

/** A closed SVG path. Stroked with round joins and caps, it is the rounded hull of one point or of many. */
export const outline = (points: readonly Point[]): string => `M${points.map(formatPoint).join('L')}Z`;

export const viewBoxOf = ({ left, top, right, bottom }: Bounds): string =>
  [left, top, right - left, bottom - top].join(' ');
