import { APOTHEM, edgeAngle, polar, type Layout, type Point } from './plane.ts';

/** A rectangle grown by `round` on every side. Circles, pills and plates are all of this kind. */
export interface Size {
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly round: number;
}

export interface Shape extends Size, Point {}

export const box = (width: number, height: number, round = 3): Size => ({
  halfWidth: width / 2 - round,
  halfHeight: height / 2 - round,
  round,
});

export const disc = ({ x, y }: Point, round: number): Shape => ({ x, y, halfWidth: 0, halfHeight: 0, round });

export const scaled = (size: Size, scale: number): Size => ({
  halfWidth: size.halfWidth * scale,
  halfHeight: size.halfHeight * scale,
  round: size.round * scale,
});

/** The clear distance between two shapes; negative where they overlap. */
export function gap(a: Shape, b: Shape): number {
  const across = Math.max(0, Math.abs(a.x - b.x) - a.halfWidth - b.halfWidth);
  const down = Math.max(0, Math.abs(a.y - b.y) - a.halfHeight - b.halfHeight);
  return Math.sqrt(across * across + down * down) - a.round - b.round;
}

const normalsOf = (layout: Layout) => [0, 1, 2].map((edge) => polar(1, edgeAngle(layout, edge)));
const NORMALS = { flat: normalsOf('flat'), pointy: normalsOf('pointy') };

/** The clear distance from a shape to the nearest edge of its hex; negative where it sticks out. */
export function gapToEdge(layout: Layout, shape: Shape): number {
  let reach = 0;
  for (const { x, y } of NORMALS[layout]) {
    const extent = Math.abs(x) * shape.halfWidth + Math.abs(y) * shape.halfHeight;
    reach = Math.max(reach, Math.abs(x * shape.x + y * shape.y) + extent);
  }
  return APOTHEM - reach - shape.round;
}
