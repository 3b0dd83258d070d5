import { EDGES, firstEdge, type EdgeSet } from '../../engine/index.ts';
import { crossingMark, ScratchTable, stopMark } from './marks.ts';
import type { TrialBoard } from './trial-board.ts';

/** Half a route, from a station to a crossing or a stop. A station's legs form a tree. */
export class Leg {
  readonly mark: number;
  readonly stops: number;
  readonly revenue: number;
  /** The revenue of the richest leg that begins with this one. */
  readonly top: number;
  /** Whether it needs track that is still to be laid. */
  readonly isUnbuilt: boolean;
  /** What the terrain of that track costs. */
  terrain = 0;
  endsInTown = false;
  /** The first of the legs that go one step further, and the next of those that share all but the last step. */
  readonly onward: Leg | undefined;
  readonly beside: Leg | undefined;
  before: Leg | undefined = undefined;

  constructor(mark: number, stops: number, revenue: number, isUnbuilt: boolean, onward?: Leg, beside?: Leg) {
    let top = mark & 1 ? revenue : 0;
    for (let leg = onward; leg; leg = leg.beside) {
      if (leg.top > top) top = leg.top;
      leg.before = this;
    }
    this.mark = mark;
    this.stops = stops;
    this.revenue = revenue;
    this.top = top;
    this.isUnbuilt = isUnbuilt;
    this.onward = onward;
    this.beside = beside;
  }
}

/** A station with the legs that leave it. */
export interface Hub {
  readonly hex: number;
  readonly city: number;
  readonly mark: number;
  /** The mark of the city that pays twice on a route from here. */
  readonly doubles: number;
  /** Nothing while its city has no track. */
  revenue: number;
  /** What it will pay once it has. */
  planned: number;
  legs: Leg | undefined;
  /** Whether track leads to another of the corporation's stations. */
  isJoined: boolean;
}

export interface Survey {
  readonly hubs: readonly Hub[];
  readonly marks: number;
  /** The steps that it took. */
  readonly work: number;
}

export interface Scope {
  /** The most stops of a route. */
  readonly stops: number;
  /** The most steps for the legs that leave a station by one edge. Dense maps hold more than are worth comparing. */
  readonly steps: number;
  /** How many tiles may be added where track ends. */
  readonly tiles: number;
}

/** No route is followed through more stops than this. */
export const MOST_STOPS = 20;
/** How much of a stop's revenue is believed for each tile that it still needs, and from a city without a tile. */
const [CONFIDENCE, UNBUILT] = [0.8, 0.5];
/** The stops that count beyond the end of the track. */
const FURTHER_STOPS = 2;
/** A dollar of terrain against a dollar of revenue, which comes in every round. */
const TERRAIN_RATE = 0.07;

const SHARP = EDGES.map((edge) => (1 << ((edge + 1) % 6)) | (1 << ((edge + 5) % 6)));

const used = new ScratchTable();
const arrivals = new ScratchTable();

/** A walk along a corporation's track. A leg that comes to a port no richer than an earlier one is dropped. */
class Surveyor {
  work = 0;
  private readonly board: TrialBoard;
  private readonly scope: Scope;
  private readonly seen: ((hex: number) => void) | undefined;
  private readonly hubs: readonly Hub[];
  private hub: Hub | undefined;
  private lastStep = 0;
  // These describe the leg that is being followed.
  private tiles = 0;
  private terrain = 0;
  private confidence = 1;
  private lastStop = 0;

  constructor(board: TrialBoard, scope: Scope, hubs: readonly Hub[], seen?: (hex: number) => void) {
    this.board = board;
    this.scope = scope;
    this.hubs = hubs;
    this.seen = seen;
  }

  start(hub: Hub): void {
    const { board, scope } = this;
    const { hex, city } = hub;
    const face = board.face(hex);
    let exits = face.stopExits[city] ?? 0;
    this.seen?.(hex);
    this.hub = hub;
    this.lastStop = scope.stops - 1;
    this.tiles = 0;
    this.confidence = 1;
    hub.planned = hub.revenue = exits === 0 && !face.linked ? 0 : board.revenue(hex, city);
    if (exits === 0 && scope.tiles > 0) {
      // A city without track may leave by any edge that its first tile could have.
      for (const edge of EDGES) {
        const arrival = board.opening((hex << 3) | edge)?.arrival;
        if (!arrival) continue;
        exits |= 1 << edge;
        hub.planned = Math.max(hub.planned, UNBUILT * arrival.revenue);
      }
      this.tiles = 0.5;
      this.confidence = UNBUILT;
      this.lastStop = Math.min(this.lastStop, FURTHER_STOPS);
    }
    // It stays marked: a route through two stations is found from the first.
    used.add(hub.mark);
    for (; exits !== 0; exits &= exits - 1) {
      arrivals.wipe(board.facing.length * MOST_STOPS * 2);
      this.lastStep = this.work + scope.steps;
      hub.legs = this.leave(hex, exits & -exits, 0, 0, hub.legs);
    }
  }

  private leg(mark: number, stops: number, revenue: number, onward?: Leg, beside?: Leg, endsInTown = false): Leg {
    const made = new Leg(mark, stops, revenue, this.tiles > 0, onward, beside);
    made.terrain = this.terrain;
    made.endsInTown = endsInTown;
    return made;
  }

  private leave(hex: number, exits: EdgeSet, stops: number, revenue: number, legs?: Leg): Leg | undefined {
    for (; exits !== 0; exits &= exits - 1) {
      const from = (hex << 3) | firstEdge(exits);
      const port = this.board.facing[from] ?? -1;
      const mark = crossingMark(from, port);
      if (port < 0 || used.has(mark) || this.work > this.lastStep) continue;
      const key = (port * MOST_STOPS + stops) * 2 + Number(this.tiles > 0);
      if (!arrivals.improve(key, revenue + this.confidence)) continue;
      this.work++;
      used.add(mark);
      const onward = this.enter(port, stops, revenue);
      used.remove(mark);
      if (onward) legs = this.leg(mark, stops, revenue, onward, legs);
    }
    return legs;
  }

  private enter(port: number, stops: number, revenue: number): Leg | undefined {
    const { board } = this;
    const hex = port >> 3;
    const face = board.face(hex);
    const index = face.stopAt[port & 7] ?? -1;
    const through = face.through[port & 7] ?? 0;
    this.seen?.(hex);
    const legs = through === 0 ? undefined : this.leave(hex, through, stops, revenue);
    if (index < 0) return through === 0 && this.tiles < this.scope.tiles ? this.build(port, stops, revenue) : legs;
    const mark = stopMark(hex, face, index);
    const kind = face.stops[index]?.kind;
    if (used.has(mark) || kind === 'barrier') return legs;
    if (kind === 'city' && this.tiles === 0) this.join(mark);
    const total = revenue + this.confidence * board.revenue(hex, index) * (mark === this.hub?.doubles ? 2 : 1);
    const exits = board.mayPass(hex, index) ? (face.stopExits[index] ?? 0) : 0;
    return this.leg(mark, stops + 1, total, this.pass(hex, mark, exits, stops + 1, total), legs, kind === 'town');
  }

  private pass(hex: number, mark: number, exits: EdgeSet, stops: number, revenue: number): Leg | undefined {
    if (stops >= this.lastStop || exits === 0) return undefined;
    used.add(mark);
    const onward = this.leave(hex, exits, stops, revenue);
    used.remove(mark);
    return onward;
  }

  private join(mark: number): void {
    for (const other of this.hubs) if (other.mark === mark && this.hub) other.isJoined = this.hub.isJoined = true;
  }

  /** Goes on where the track ends, as if the next tile were there. */
  private build(port: number, stops: number, revenue: number): Leg | undefined {
    const { board, tiles, confidence, lastStop } = this;
    const hex = port >> 3;
    const opening = board.opening(port);
    const link = opening?.arrival ?? opening?.links[0];
    if (!opening || !link || link.color > board.newest) return undefined;
    const mark = stopMark(hex, board.face(hex), 0);
    if (link.revenue > 0 && used.has(mark)) return undefined;
    this.tiles += link.color > 0 ? 2 : 1;
    this.terrain += link.cost;
    this.confidence *= CONFIDENCE;
    if (tiles === 0) this.lastStop = Math.min(lastStop, stops + FURTHER_STOPS);
    const total = revenue + this.confidence * (link.revenue - link.cost * TERRAIN_RATE);
    const { exits } = opening;
    const legs =
      link.revenue > 0
        ? this.leg(mark, stops + 1, total, this.pass(hex, mark, exits, stops + 1, total), undefined, link.revenue <= 10)
        : // A sharp curve is never the short way.
          this.leave(hex, exits & ~(SHARP[port & 7] ?? 0), stops, total);
    this.tiles = tiles;
    this.terrain -= link.cost;
    this.confidence = confidence;
    this.lastStop = lastStop;
    return legs;
  }
}

/** Finds the legs of a corporation's routes. It is a quick estimate. `seen` is told each hex on which it depends. */
export function survey(board: TrialBoard, scope: Scope, seen?: (hex: number) => void): Survey {
  const marks = board.facing.length * 2;
  const doubled = board.origins.find(({ kind }) => kind === board.knowledge.doubledStation);
  const hubs: Hub[] = [];
  for (const { hex, city, kind } of board.origins) {
    const doubles = doubled && kind === 'home' ? stopMark(doubled.hex, board.face(doubled.hex), doubled.city) : -1;
    const mark = stopMark(hex, board.face(hex), city);
    const hub = { hex, city, mark, doubles, revenue: 0, planned: 0, legs: undefined, isJoined: false };
    if (kind === 'home') hubs.unshift(hub);
    else hubs.push(hub);
  }
  const surveyor = new Surveyor(board, scope, hubs, seen);
  used.wipe(marks);
  for (const hub of hubs) surveyor.start(hub);
  return { hubs, marks, work: surveyor.work };
}
