import { EDGES, firstEdge } from '../../engine/index.ts';
import type { TrialBoard } from './trial-board.ts';
import { crossingMark, ScratchTable, stopMark, type Trail } from './marks.ts';
import type { Prospects } from './prospects.ts';

/** Half a route: from a station to some stop. */
export interface Leg {
  readonly stops: number;
  readonly revenue: number;
  readonly trail: Trail;
  /** The stops on track that is still to be laid. */
  readonly unbuilt: Trail | undefined;
  /** Whether it has a stop on the track that is there. */
  readonly isBegun: boolean;
  readonly endsInTown: boolean;
}

/** A station with the legs that leave it, richest first. */
export interface Hub {
  /** Whether its city pays twice on a route from the home. */
  readonly isDoubled: boolean;
  readonly mark: number;
  /** Nothing while its city has no track. */
  readonly revenue: number;
  /** What it will pay once it has. */
  readonly planned: number;
  readonly legs: readonly Leg[];
}

export interface Survey {
  readonly hubs: readonly Hub[];
  readonly marks: number;
}

export const LONGEST = 9;
/** Dense late maps hold more legs than are worth comparing. */
const MOST_STEPS = 150;
/** How much of a prospect is believed from a city that has no tile yet. */
const UNBUILT = 0.5;

const used = new ScratchTable();
const arrivals = new ScratchTable();

/**
 * Lists the legs of a corporation's routes of up to `longest` stops. It is a quick estimate: a leg that comes to a port
 * no richer than an earlier one is dropped. `visit` is told each port that a train comes to, and after how many stops.
 */
export function survey(
  board: TrialBoard,
  longest: number,
  prospects?: Prospects,
  visit?: (port: number, stops: number) => void,
): Survey {
  const { facing } = board;
  const marks = facing.length * 2;
  const doubled = board.origins.find(({ kind }) => kind === board.knowledge.doubledStation);
  let legs: Leg[] = [];
  let bonusAt = -1;
  let steps = 0;

  function plan(port: number, stops: number, revenue: number, trail: Trail, confidence: number): void {
    for (const found of prospects?.(port) ?? []) {
      if (stops + found.stops >= longest || used.meets(found.trail)) continue;
      const endsInTown = found.revenue <= 10;
      legs.push({
        stops: stops + found.stops,
        revenue: revenue + confidence * found.revenue,
        trail,
        unbuilt: found.trail,
        isBegun: stops > 0,
        endsInTown,
      });
    }
  }

  function leave(hex: number, exits: number, stops: number, revenue: number, before: Trail | undefined): void {
    for (; exits !== 0; exits &= exits - 1) {
      const from = (hex << 3) | firstEdge(exits);
      const port = facing[from] ?? -1;
      const mark = crossingMark(from, port);
      if (port < 0 || used.has(mark) || !arrivals.improve(port * LONGEST + stops, revenue) || ++steps > MOST_STEPS)
        continue;
      used.add(mark);
      enter(port, stops, revenue, { mark, before });
      used.remove(mark);
    }
  }

  function enter(port: number, stops: number, revenue: number, before: Trail): void {
    const hex = port >> 3;
    const face = board.face(hex);
    const index = face.stopAt[port & 7] ?? -1;
    const through = face.through[port & 7] ?? 0;
    visit?.(port, stops);
    if (through !== 0) leave(hex, through, stops, revenue, before);
    const stop = face.stops[index];
    if (!stop) {
      if (through === 0) plan(port, stops, revenue, before, 1);
      return;
    }
    const mark = stopMark(hex, face, index);
    if (used.has(mark) || stop.kind === 'barrier') return;
    const total = revenue + board.revenue(hex, index) * (mark === bonusAt ? 2 : 1);
    const trail = { mark, before };
    legs.push({
      stops: stops + 1,
      revenue: total,
      trail,
      unbuilt: undefined,
      isBegun: true,
      endsInTown: stop.kind === 'town',
    });
    if (stops + 2 >= longest || !board.mayPass(hex, index)) return;
    used.add(mark);
    leave(hex, face.stopExits[index] ?? 0, stops + 1, total, trail);
    used.remove(mark);
  }

  /** A city without track may leave by any edge that its first tile could have. */
  function planFrom(hex: number): number {
    let planned = 0;
    for (const edge of EDGES) {
      const from = (hex << 3) | edge;
      const [opening, port] = [board.opening(from), facing[from] ?? -1];
      if (!opening || port < 0) continue;
      planned = Math.max(planned, UNBUILT * opening.revenue);
      plan(port, 0, 0, { mark: crossingMark(from, port), before: undefined }, UNBUILT);
    }
    return planned;
  }

  const hubs = board.origins.map((origin): Hub => {
    const { hex, city } = origin;
    const face = board.face(hex);
    const mark = stopMark(hex, face, city);
    const exits = face.stopExits[city] ?? 0;
    const revenue = exits === 0 && !face.linked ? 0 : board.revenue(hex, city);
    legs = [];
    bonusAt = doubled && origin.kind === 'home' ? stopMark(doubled.hex, board.face(doubled.hex), doubled.city) : -1;
    used.wipe(marks).add(mark);
    for (let rest = exits; rest !== 0; rest &= rest - 1) {
      arrivals.wipe(facing.length * LONGEST);
      steps = 0;
      leave(hex, rest & -rest, 0, 0, undefined);
    }
    const planned = exits === 0 && prospects ? planFrom(hex) : revenue;
    return { isDoubled: origin === doubled, mark, revenue, planned, legs: legs.sort((a, b) => b.revenue - a.revenue) };
  });
  return { hubs, marks };
}
