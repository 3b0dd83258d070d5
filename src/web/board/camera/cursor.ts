import type { GameMap, Hex } from '../../../engine/index.ts';
import { centreOf, distance, type Point } from '../geometry/plane.ts';

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const least = (hexes: readonly Hex[], cost: (hex: Hex) => number): Hex | undefined => {
  const costs = hexes.map(cost);
  return hexes[costs.indexOf(Math.min(...costs))];
};

export const hexNearest = (map: GameMap, point: Point, among = map.hexes): Hex | undefined =>
  least(among, (hex) => distance(centreOf(map.layout, hex), point));

/** The next hex in a direction, over any gap. Where the grid has no such line it zigzags, and so keeps its heading. */
export function hexTowards(map: GameMap, from: Hex, way: Point): Hex | undefined {
  const origin = centreOf(map.layout, from);
  const lean = (way.x === 0 ? from.y : from.x) % 2 === 0 ? 1 : -1;
  const offset = (hex: Hex) => {
    const { x, y } = centreOf(map.layout, hex);
    const [dx, dy] = [x - origin.x, y - origin.y];
    return { along: dx * way.x + dy * way.y, across: way.x === 0 ? dx : dy };
  };
  return least(
    map.hexes.filter((hex) => offset(hex).along > 1),
    (hex) => offset(hex).along + Math.abs(offset(hex).across - lean),
  );
}
