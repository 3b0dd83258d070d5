import { bearing, distance, formatPoint, polar, type Point } from './plane.ts';

/** Part of a circle or, without curvature, of a straight line. All track is made of these. */
export interface Arc {
  readonly start: Point;
  readonly heading: number;
  /** Radians turned for each unit of length, clockwise. */
  readonly curvature: number;
  readonly length: number;
}

/** The one arc that sets out on a heading and reaches the target. */
export function arcTo(start: Point, heading: number, target: Point): Arc {
  const chord = distance(start, target);
  const aside = bearing(start, target) - heading;
  const sine = Math.sin(aside);
  if (Math.abs(sine) < 1e-6) return { start, heading, curvature: 0, length: chord };
  const curvature = (2 * sine) / chord;
  return { start, heading, curvature, length: (2 * Math.atan2(sine, Math.cos(aside))) / curvature };
}

export const headingAt = (arc: Arc, along: number): number => arc.heading + arc.curvature * along;

export function pointAt({ start, heading, curvature }: Arc, along: number): Point {
  if (curvature === 0) return polar(along, heading, start);
  const half = (curvature * along) / 2;
  return polar((2 * Math.sin(half)) / curvature, heading + half, start);
}

export const endOf = (arc: Arc): Point => pointAt(arc, arc.length);

export const partOf = (arc: Arc, from: number, to: number): Arc => ({
  start: pointAt(arc, from),
  heading: headingAt(arc, from),
  curvature: arc.curvature,
  length: to - from,
});

/** Evenly spaced points, both ends included, at most `step` apart. */
export function pointsAlong(arc: Arc, step: number): Point[] {
  const steps = Math.max(1, Math.ceil(arc.length / step));
  return Array.from({ length: steps + 1 }, (_, index) => pointAt(arc, (arc.length * index) / steps));
}

export function formatArc(arc: Arc): string {
  const [start, end] = [formatPoint(arc.start), formatPoint(endOf(arc))];
  if (arc.curvature === 0) return `M${start}L${end}`;
  const radius = Math.abs(1 / arc.curvature).toFixed(1);
  return `M${start}A${radius} ${radius} 0 0 ${arc.curvature > 0 ? '1' : '0'} ${end}`;
}
