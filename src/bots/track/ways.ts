import { firstEdge, hasEdge, type EdgeSet } from '../../engine/index.ts';
import { ScratchTable } from './marks.ts';
import type { Origin, TrialBoard } from './trial-board.ts';
import { linksFrom, Works, worksOn } from './works.ts';

/** A place to build to: a hex, and which city if it has several. */
export interface Target {
  readonly hex: number;
  readonly city: number | undefined;
  /** Whether the way must begin at the home, and not at any station. */
  readonly fromHome: boolean;
}

/** Effort is counted in fifths of a turn. */
const TURN = 5;
const DOLLARS_A_UNIT = 20;

const efforts = new ScratchTable();

const effortOf = (works: Works | undefined): number =>
  works ? Math.round(works.turns * TURN + works.cost / DOLLARS_A_UNIT) : 0;

/** The works of the cheapest way to each target within so many turns. One that is reached already has none. */
export function waysTo<T extends Target>(
  board: TrialBoard,
  origins: readonly Origin[],
  targets: readonly T[],
  yellow: number,
  turns: number,
): Map<T, Works> {
  const ways = new Map<T, Works>();
  const queue: ({ port: number; works: Works | undefined }[] | undefined)[] = [];
  let wanted = targets.filter(
    ({ hex, city }) => !origins.some((at) => at.hex === hex && at.city === (city ?? at.city)),
  );
  efforts.wipe(board.facing.length);

  function go(hex: number, exits: EdgeSet, works: Works | undefined): void {
    const effort = effortOf(works);
    for (; exits !== 0; exits &= exits - 1) {
      const port = board.facing[(hex << 3) | firstEdge(exits)] ?? -1;
      if (port >= 0 && effort <= turns * TURN && efforts.improve(port, -effort))
        (queue[effort] ??= []).push({ port, works });
    }
  }

  function arrive(port: number, stop: number, works: Works | undefined): void {
    for (const target of wanted) {
      if (target.hex !== port >> 3) continue;
      const arrival = board.opening(port)?.arrival;
      const link = stop < 0 && arrival ? board.supplied(arrival) : undefined;
      if (stop >= 0 ? (target.city ?? stop) !== stop : !link) continue;
      const way = link ? new Works(board, works, target.hex, link, yellow) : works;
      if (way) ways.set(target, way);
      wanted = wanted.filter((other) => other !== target);
    }
  }

  function spread(port: number, works: Works | undefined): void {
    const [hex, edge] = [port >> 3, port & 7];
    const face = board.face(hex);
    const stop = face.stopAt[edge] ?? -1;
    arrive(port, stop, works);
    const past = stop >= 0 && board.mayPass(hex, stop) ? (face.stopExits[stop] ?? 0) : 0;
    const laid = ((face.through[edge] ?? 0) | past) & ~(1 << edge);
    go(hex, laid, works);
    if (worksOn(works, hex)) return;
    const effort = effortOf(works);
    for (const each of board.opening(port)?.links ?? []) {
      if (each.to === edge || hasEdge(laid, each.to)) continue;
      if (-efforts.get(board.facing[(hex << 3) | each.to] ?? 0) <= effort + yellow * TURN) continue;
      const link = board.supplied(each);
      if (link && (link.revenue === 0 || board.mayPassBy(hex, link)))
        go(hex, 1 << link.to, new Works(board, works, hex, link, yellow));
    }
  }

  if (wanted.length === 0) return ways;
  for (const { hex, city } of origins) {
    go(hex, board.face(hex).stopExits[city] ?? 0, undefined);
    for (const link of linksFrom(board, hex, city))
      go(hex, 1 << link.from, new Works(board, undefined, hex, link, yellow));
  }
  for (let effort = 0; effort < queue.length && wanted.length > 0; effort++) {
    for (const { port, works } of queue[effort] ?? []) if (efforts.get(port) === -effort) spread(port, works);
  }
  return ways;
}
