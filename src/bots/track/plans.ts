import { firstEdge, hasEdge, type EdgeSet } from '../../engine/index.ts';
import type { Builder } from './builder.ts';
import { EXPRESS, LegFinder, LOCAL, stopsOf, type Claim } from './earnings.ts';
import { JUDGEMENT } from './judgement.ts';
import { crossingMark, ScratchTable, stopMark, type Trail } from './marks.ts';
import { MOST_STOPS, type Hub } from './survey.ts';
import type { TrialBoard } from './trial-board.ts';
import { linksFrom, Works, worksOn } from './works.ts';

/** Some tiles that would give a train a richer route. */
export interface Plan {
  readonly works: Works;
  /** What each run would gain. */
  readonly gain: number;
  /** What a turn that is spent on it is worth. */
  readonly value: number;
}

/** What the search needs to know of the turn. */
export interface Terms {
  /** The part of a turn that a yellow tile takes. */
  readonly yellow: number;
  /** Whether a plan may begin on a hex. */
  mayBegin(hex: number): boolean;
  worth(works: Works, gain: number): number;
}

/** A trail with one more mark. */
class Marked implements Trail {
  readonly mark: number;
  readonly before: Trail | undefined;

  constructor(mark: number, before: Trail | undefined) {
    this.mark = mark;
    this.before = before;
  }
}

/** A line from a station that has just left its latest new tile. */
class Line {
  readonly hub: Hub;
  readonly works: Works | undefined;
  readonly from: number;
  readonly trail: Trail | undefined;
  readonly stops: number;
  readonly revenue: number;
  readonly merit: number;

  constructor(
    hub: Hub,
    works: Works | undefined,
    from: number,
    trail: Trail | undefined,
    stops: number,
    revenue: number,
    merit: number,
  ) {
    this.hub = hub;
    this.works = works;
    this.from = from;
    this.trail = trail;
    this.stops = stops;
    this.revenue = revenue;
    this.merit = merit;
  }
}

const MOST_TILES = 9;
/** A train that takes in any number of stops may gain more from one line. */
const UNLIMITED_HOPE = 1.5;
/** A dollar of terrain against a dollar of revenue. */
const TERRAIN_RATE = 0.05;

const keyOf = (port: number, stops: number): number => port * MOST_STOPS + stops;

const finder = new LegFinder();
const { used } = finder;
const merits = new ScratchTable();
const queued = new ScratchTable();

/**
 * Follows one train's lines outwards, first on the track that is there, then with one new tile, and so on. A line's
 * merit is its route's revenue with the best leg on the station's other side, less a toll for its works. Of the lines
 * that come to a port with as many stops only the best goes on, so the work does not grow with the number of routes.
 */
class PlanFinder {
  private readonly builder: Builder;
  /** The merit below which a line is not worth building on. */
  private readonly least: number;
  private readonly board: TrialBoard;
  private readonly terms: Terms;
  private readonly plans: Map<number, Plan>;
  private readonly room: number;
  /** What the train earns as things are. */
  private readonly earned: number;
  private next: Line[] = [];
  private steps: number;
  /** What it may take beyond its steps to finish the lines with as many tiles. */
  private readonly spare: number;

  constructor(builder: Builder, terms: Terms, plans: Map<number, Plan>, room: number, earned: number) {
    const { board, diligence } = builder;
    this.builder = builder;
    this.board = board;
    this.least = earned - diligence.hope * (room < MOST_STOPS - 1 ? 1 : UNLIMITED_HOPE);
    this.steps = diligence.search;
    this.spare = diligence.search;
    this.terms = terms;
    this.plans = plans;
    this.room = room;
    this.earned = earned;
  }

  search(hubs: readonly Hub[]): void {
    const size = this.board.facing.length * MOST_STOPS;
    merits.wipe(size);
    queued.wipe(size);
    for (const hub of hubs) this.start(hub);
    for (let tiles = 1; this.next.length > 0 && (tiles === 1 || this.goesOn(tiles)); tiles++) {
      const lines = this.next;
      this.next = [];
      queued.wipe(size);
      for (const line of lines) this.resume(line);
    }
  }

  /** Whether a plan of so many tiles could still be finished in time, and beat the best so far. */
  private goesOn(tiles: number): boolean {
    const { roundsLeft, future, diligence } = this.builder;
    const turns = tiles * this.terms.yellow;
    if (this.steps <= 0 || tiles > MOST_TILES || turns > roundsLeft + 1) return false;
    for (const { value } of this.plans.values()) if (value * turns > diligence.hope * (1 + future)) return false;
    return true;
  }

  private start(hub: Hub): void {
    const { board, terms } = this;
    const { hex, city, revenue } = hub;
    used.add(hub.mark);
    const merit = revenue + this.mate(hub, 1);
    const line = new Line(hub, undefined, 0, undefined, 0, revenue, merit);
    this.leave(line, hex, board.face(hex).stopExits[city] ?? 0, undefined, 0, revenue, merit);
    for (const link of terms.mayBegin(hex) ? linksFrom(board, hex, city) : []) {
      const works = new Works(board, undefined, hex, link, terms.yellow);
      const pays = Math.max(revenue, link.revenue);
      this.queue(hub, works, link.from, undefined, 0, pays, merit + pays - revenue);
    }
    used.remove(hub.mark);
  }

  private resume(line: Line): void {
    const { hub, from, trail, stops, revenue, merit, works } = line;
    if (this.steps < -this.spare) return;
    if (merits.get(keyOf(this.board.facing[from] ?? 0, stops)) >= merit - toll(works)) return;
    used.add(hub.mark);
    for (let at = trail; at; at = at.before) used.add(at.mark);
    this.leave(line, from >> 3, 1 << (from & 7), trail, stops, revenue, merit);
    for (let at = trail; at; at = at.before) used.remove(at.mark);
    used.remove(hub.mark);
  }

  /** The best leg that is left for the station's other side, once so many stops are spoken for. */
  private mate(hub: Hub, stops: number): number {
    return stops < this.room ? finder.richest(hub.legs, this.room - stops, 0) : 0;
  }

  private leave(
    line: Line,
    hex: number,
    exits: EdgeSet,
    before: Trail | undefined,
    stops: number,
    revenue: number,
    merit: number,
  ): void {
    for (; exits !== 0; exits &= exits - 1) {
      const from = (hex << 3) | firstEdge(exits);
      const port = this.board.facing[from] ?? -1;
      const mark = crossingMark(from, port);
      if (port < 0 || used.has(mark) || this.steps < -this.spare) continue;
      if (!merits.improve(keyOf(port, stops), merit - toll(line.works))) continue;
      this.steps--;
      used.add(mark);
      this.enter(line, port, new Marked(mark, before), stops, revenue, merit);
      used.remove(mark);
    }
  }

  private enter(line: Line, port: number, before: Trail, stops: number, revenue: number, merit: number): void {
    const { board } = this;
    const { hub, works } = line;
    const [hex, edge] = [port >> 3, port & 7];
    const face = board.face(hex);
    const stop = face.stopAt[edge] ?? -1;
    let laid = face.through[edge] ?? 0;
    if (laid !== 0) this.leave(line, hex, laid, before, stops, revenue, merit);
    const opening = (works ? !worksOn(works, hex) : this.terms.mayBegin(hex)) ? board.opening(port) : undefined;
    let pays = 0;
    let trail = before;
    if (stop >= 0 || opening?.arrival) {
      const mark = stopMark(hex, face, Math.max(0, stop));
      if (used.has(mark) || (stop >= 0 && face.stops[stop]?.kind === 'barrier')) return;
      const arrival = stop < 0 && opening?.arrival ? board.supplied(opening.arrival) : undefined;
      if (stop < 0 && !arrival) return;
      pays = arrival?.revenue ?? board.revenue(hex, stop);
      revenue += pays * (mark === hub.doubles ? 2 : 1);
      trail = new Marked(mark, before);
      used.add(mark);
      const done = arrival ? new Works(board, works, hex, arrival, this.terms.yellow) : works;
      if (done) this.arrive(hub, done, stops + 1, revenue);
      if (++stops < this.room) merit = revenue + this.mate(hub, stops + 1);
      if (stops < this.room && stop >= 0 && board.mayPass(hex, stop)) {
        laid |= face.stopExits[stop] ?? 0;
        this.leave(line, hex, face.stopExits[stop] ?? 0, trail, stops, revenue, merit);
      }
      used.remove(mark);
    }
    if (!opening || stops >= this.room || merit - toll(works) < this.least) return;
    const most = merit - toll(works) - this.terms.yellow * JUDGEMENT.turnToll;
    for (const wanted of opening.links) {
      if (wanted.to === edge || hasEdge(laid, wanted.to)) continue;
      const beyond = board.facing[(hex << 3) | wanted.to] ?? 0;
      if (merits.get(keyOf(beyond, stops)) >= most + Math.max(0, wanted.revenue - pays)) continue;
      const link = board.supplied(wanted);
      if (!link || (link.revenue > 0 && (pays === 0 || !board.mayPassBy(hex, link)))) continue;
      const richer = Math.max(0, link.revenue - pays);
      const more = new Works(board, works, hex, link, this.terms.yellow);
      this.queue(hub, more, link.to, trail, stops, revenue + richer, merit + richer);
    }
  }

  private queue(
    hub: Hub,
    works: Works,
    edge: number,
    trail: Trail | undefined,
    stops: number,
    revenue: number,
    merit: number,
  ): void {
    const from = (works.hex << 3) | edge;
    const port = this.board.facing[from] ?? -1;
    if (port < 0 || used.has(crossingMark(from, port))) return;
    const key = keyOf(port, stops);
    const net = merit - toll(works);
    if (merits.get(key) >= net) return;
    const place = queued.has(key) ? queued.get(key) : this.next.length;
    const rival = place < this.next.length ? this.next[place] : undefined;
    if (rival && rival.merit - toll(rival.works) >= net) return;
    queued.set(key, place);
    this.next[place] = new Line(hub, works, from, trail, stops, revenue, merit);
  }

  /** Keeps the best plan for each way to begin. */
  private arrive(hub: Hub, works: Works, stops: number, revenue: number): void {
    const lacking = Math.max(0, this.earned - revenue);
    const gain = revenue + (stops < this.room ? finder.richest(hub.legs, this.room - stops, lacking) : 0) - this.earned;
    if (gain <= 0) return;
    const { hex, link } = works.nearest ?? works;
    const key = (hex << 6) | (link.from << 3) | link.to;
    const value = this.terms.worth(works, gain);
    if (value > (this.plans.get(key)?.value ?? 0)) this.plans.set(key, { works, gain, value });
  }
}

const toll = (works: Works | undefined): number =>
  works ? works.turns * JUDGEMENT.turnToll + works.cost * TERRAIN_RATE : 0;

/** The trains for which plans are sought. */
const MOST_TRAINS = 2;

/** Plans for a corporation's planned trains, best first. Their gains are guesses, which see only one train. */
export function plansFor(builder: Builder, terms: Terms): Plan[] {
  const { found, plannedRun } = builder.current;
  const plans = new Map<number, Plan>();
  const served: Claim[] = [];
  builder.planned.forEach((reach, place) => {
    const claim = plannedRun[place];
    if (!claim || served.length === MOST_TRAINS || reach === LOCAL) return;
    if (reach === EXPRESS && builder.planned.length > 1) return;
    used.wipe(found.marks);
    for (const { one, other } of served) {
      used.take(one);
      used.take(other);
    }
    const earned = reach === EXPRESS ? 0 : claim.revenue;
    new PlanFinder(builder, terms, plans, stopsOf(reach) - 1, earned).search(found.hubs);
    served.push(claim);
  });
  return [...plans.values()].sort((a, b) => b.value - a.value);
}
