import { EDGES, edgeSet, firstEdge } from '../../engine/index.ts';
import type { TrialBoard } from './trial-board.ts';
import { ScratchTable, stopMark, type Trail } from './marks.ts';

/** Stops that track not yet laid could add to a route. */
export interface Prospect {
  readonly stops: number;
  /** Their revenue, less for each tile that is still to be laid and for what it costs. */
  readonly revenue: number;
  readonly trail: Trail;
}

export interface Horizon {
  /** How many turns of building are looked through. */
  readonly tiles: number;
  readonly tileConfidence: number;
  /** How many stops beyond the new track count. */
  readonly stops: number;
}

const MOST_STOPS = 4;
const STEPS_A_STOP = 150;
/** A dollar of terrain against a dollar of revenue, which comes in every round. */
const TERRAIN_RATE = 0.07;
/** What the way ahead is taken to hold, to compare two arrivals at one port. */
const STILL_AHEAD = 50;

const SHARP = EDGES.map((edge) => edgeSet([(edge + 1) % 6, (edge + 5) % 6]));

const arrivals = new ScratchTable();

/** The best two prospects of each length that lie beyond a port. */
function prospect(board: TrialBoard, start: number, horizon: Horizon): Prospect[] {
  const { facing } = board;
  const behind = (facing[start] ?? 0) >> 3;
  const best: (Prospect | undefined)[] = [];
  let steps = 0;
  arrivals.wipe(facing.length * MOST_STOPS);

  function keep(found: Prospect): void {
    const place = (found.stops - 1) * 2;
    const first = best[place];
    const sameEnd = first?.trail.mark === found.trail.mark;
    if (found.revenue > (first?.revenue ?? 0)) {
      if (!sameEnd) best[place + 1] = first;
      best[place] = found;
    } else if (!sameEnd && found.revenue > (best[place + 1]?.revenue ?? 0)) best[place + 1] = found;
  }

  function enter(port: number, tiles: number, confidence: number, stops: number, revenue: number, trail?: Trail): void {
    const hex = port >> 3;
    const edge = port & 7;
    if (
      port < 0 ||
      hex === behind ||
      steps > STEPS_A_STOP * horizon.stops ||
      !arrivals.improve(port * MOST_STOPS + stops, revenue + confidence * STILL_AHEAD)
    )
      return;
    steps++;
    const face = board.face(hex);
    let stop = face.stopAt[edge] ?? -1;
    let exits = face.through[edge] ?? 0;
    let pays = 0;
    if (stop >= 0) {
      pays = board.revenue(hex, stop);
      if (board.mayPass(hex, stop)) exits = face.stopExits[stop] ?? 0;
    } else if (exits === 0) {
      const opening = board.opening(port);
      if (!opening) return;
      const delay = board.delay(port, opening);
      tiles += delay;
      if (tiles > horizon.tiles) return;
      for (let turn = 0; turn < delay; turn++) confidence *= horizon.tileConfidence;
      revenue -= opening.cost * TERRAIN_RATE * confidence;
      pays = opening.revenue;
      // A sharp curve is never the short way.
      exits = pays > 0 ? opening.exits : opening.exits & ~(SHARP[edge] ?? 0);
      stop = 0;
    }
    if (pays > 0) {
      const mark = stopMark(hex, face, stop);
      for (let at = trail; at; at = at.before) if (at.mark === mark) return;
      trail = { mark, before: trail };
      revenue += confidence * pays;
      keep({ stops: ++stops, revenue, trail });
      if (stops === horizon.stops) return;
    }
    for (exits &= ~(1 << edge); exits !== 0; exits &= exits - 1) {
      enter(facing[(hex << 3) | firstEdge(exits)] ?? -1, tiles, confidence, stops, revenue, trail);
    }
  }

  enter(start, 0, 1, 0, 0);
  return best.filter((found) => found !== undefined);
}

export type Prospects = (port: number) => readonly Prospect[];

/** Each port is looked beyond once, so a tile that is only being tried hardly counts. */
export function prospectsOn(board: TrialBoard, horizon: Horizon): Prospects {
  const known = new Map<number, readonly Prospect[]>();
  return (port) => {
    let found = known.get(port);
    if (!found) known.set(port, (found = prospect(board, port, horizon)));
    return found;
  };
}
