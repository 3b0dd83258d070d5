import { opposite, parseWaypoint, type GameMap, type Hex, type Path } from '../../../engine/index.ts';
import type { Plan } from './plan.ts';
import { edgeEnd, stopEnd, type End, type Piece } from './track.ts';

/** All that the routes use on one hex, each thing with the indexes of the routes that use it. */
export interface HexUse {
  readonly pieces: Map<Piece, number[]>;
  readonly stops: Map<number, number[]>;
}

function note<K>(users: Map<K, number[]>, key: K, route: number): void {
  const routes = users.get(key) ?? [];
  if (!routes.includes(route)) users.set(key, [...routes, route]);
}

/** Follows paths along the drawn track. Whatever part of a path has no track is left out. */
export function traceRoutes(map: GameMap, planAt: (hex: Hex) => Plan, paths: readonly Path[]): Map<Hex, HexUse> {
  const uses = new Map<Hex, HexUse>();
  const crossings = new Map<string, number>();

  /** Routes over a border with two lanes take them in turn. Lane 0 meets lane 1, and a single track lane 1 alone. */
  const lanesBetween = (from: Hex, to: Hex, edge: number): [number, number] => {
    const isDouble = (hex: Hex, side: number) =>
      planAt(hex).pieces.some((piece) => piece.lane !== null && piece.ends[0] === edgeEnd(side));
    if (!isDouble(from, edge) || !isDouble(to, opposite(edge))) return [1, 1];
    const border = [from.id, to.id].sort().join();
    const earlier = crossings.get(border) ?? 0;
    crossings.set(border, earlier + 1);
    const lane = (earlier + Number(from.id < to.id)) % 2;
    return [lane, 1 - lane];
  };

  for (const [route, path] of paths.entries()) {
    let last: { hex: Hex; end: End | null; lane: number } | undefined;

    const usedOn = (hex: Hex) => {
      const known = uses.get(hex) ?? { pieces: new Map<Piece, number[]>(), stops: new Map<number, number[]>() };
      uses.set(hex, known);
      return known;
    };
    const travel = (hex: Hex, from: End | null, to: End, lane: number) => {
      if (from === null) return;
      const joining = (a: End, b: End) =>
        planAt(hex).pieces.filter(
          (piece) => piece.ends.includes(a) && piece.ends.includes(b) && (piece.lane ?? lane) === lane,
        );
      const direct = joining(from, to);
      const pieces = direct.length > 0 ? direct : [...joining(from, 'j'), ...joining(to, 'j')];
      for (const piece of pieces) note(usedOn(hex).pieces, piece, route);
    };

    for (const { hex: id, stop } of path.map(parseWaypoint)) {
      const hex = map.findHex(id);
      if (!hex) continue;
      const edge = last?.hex.neighbors.indexOf(hex) ?? -1;
      if (last && edge >= 0) {
        const [leaving, entering] = lanesBetween(last.hex, hex, edge);
        travel(last.hex, last.end, edgeEnd(edge), leaving);
        last = { hex, end: edgeEnd(opposite(edge)), lane: entering };
      } else if (last?.hex !== hex) last = { hex, end: null, lane: 1 };
      if (stop === null || !planAt(hex).stops[stop]) continue;
      travel(hex, last.end, stopEnd(stop), last.lane);
      note(usedOn(hex).stops, stop, route);
      last = { hex, end: stopEnd(stop), lane: 1 };
    }
  }
  return uses;
}
