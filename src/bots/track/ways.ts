import { EDGES, edgesOf, hasEdge, type Face } from '../../engine/index.ts';
import type { TrialBoard } from './trial-board.ts';

/** A tile that a way still needs: it must join these edges of a hex. Without one of them, the way begins or ends there. */
export interface Gap {
  readonly hex: number;
  readonly from: number | undefined;
  readonly to: number | undefined;
}

/** A place to build to: a hex, and the edge by which its city is known if it has several. */
export interface Target {
  readonly hex: number;
  readonly city: number | undefined;
}

interface Arrival {
  readonly port: number;
  readonly gap: Gap | undefined;
  readonly before: Arrival | undefined;
}

/** Effort is counted in thirds of a tile. */
const TILE = 3;
const DOLLARS_A_UNIT = 30;
const FARTHEST = 18 * TILE;

function gapsOf(arrival: Arrival | undefined): Gap[] {
  const gaps: Gap[] = [];
  for (let at = arrival; at; at = at.before) if (at.gap) gaps.push(at.gap);
  return gaps;
}

/** For each target, the tiles that the cheapest way from the corporation's home still needs; nothing if there is no way. */
export function waysTo(board: TrialBoard, targets: readonly Target[]): (readonly Gap[] | undefined)[] {
  const ways = targets.map((): Gap[] | undefined => undefined);
  const home = board.origins.find(({ kind }) => kind === 'home');
  if (!home || targets.length === 0) return ways;
  const queue: (Arrival[] | undefined)[] = [];
  const done = new Uint8Array(board.facing.length);
  let wanted = targets.length;

  function go(effort: number, hex: number, to: number, before?: Arrival, gap?: Gap): void {
    const port = board.facing[(hex << 3) | to] ?? -1;
    if (port >= 0 && !done[port]) (queue[effort] ??= []).push({ port, gap, before });
  }

  function spread(arrival: Arrival, effort: number): void {
    const { port } = arrival;
    const [hex, from] = [port >> 3, port & 7];
    const face = board.face(hex);
    const stop = face.stopAt[from] ?? -1;
    const opening = board.opening(port);
    targets.forEach((target, index) => {
      if (target.hex !== hex || ways[index]) return;
      if (stop >= 0 ? (target.city ?? stop) !== stop : !opening) return;
      ways[index] = [...gapsOf(arrival), ...(stop >= 0 ? [] : [{ hex, from, to: undefined }])];
      wanted--;
    });
    if (stop >= 0 && !board.mayPass(hex, stop)) return;
    const laid = ((face.through[from] ?? 0) | (face.stopExits[stop] ?? 0)) & ~(1 << from);
    for (const to of edgesOf(laid)) go(effort, hex, to, arrival);
    if (!opening) return;
    const more = effort + TILE * board.delay(port, opening) + Math.round(opening.cost / DOLLARS_A_UNIT);
    for (const to of edgesOf(opening.exits & ~laid)) go(more, hex, to, arrival, { hex, from, to });
  }

  for (const to of EDGES) {
    const port = (home.hex << 3) | to;
    const opening = board.opening(port);
    if (hasEdge(board.face(home.hex).stopExits[home.city] ?? 0, to)) go(0, home.hex, to);
    else if (opening && !hasEdge(board.face(home.hex).exits, to)) {
      go(TILE * board.delay(port, opening), home.hex, to, undefined, { hex: home.hex, from: undefined, to });
    }
  }
  for (let effort = 0; effort < Math.min(queue.length, FARTHEST) && wanted > 0; effort++) {
    for (const arrival of queue[effort] ?? []) {
      if (done[arrival.port]) continue;
      done[arrival.port] = 1;
      spread(arrival, effort);
    }
  }
  return ways;
}

export function fills(face: Face, { from, to }: Gap): boolean {
  if (from === undefined || to === undefined) return (face.stopAt[from ?? to ?? 0] ?? -1) >= 0;
  return hasEdge((face.through[from] ?? 0) | (face.stopExits[face.stopAt[from] ?? -1] ?? 0), to);
}
