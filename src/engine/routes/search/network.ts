import { contentsAt } from '../../board/board.ts';
import { EDGES, firstEdge, hasEdge, opposite } from '../../board/edges.ts';
import type { Face } from '../../board/face.ts';
import { gateTo, type Hex } from '../../board/map.ts';
import { networkOf } from '../../board/network.ts';
import { revenueAt, type Color } from '../../board/notation.ts';
import { stationsOf } from '../../board/reach.ts';
import { hasStation, mayPass } from '../../board/slots.ts';
import type { Game } from '../../game/state.ts';
import type { CorporationId } from '../../game/ids.ts';
import { must } from '../../must.ts';
import type { Call } from '../runner.ts';
import { passageAt } from '../trace.ts';

/** A stop, or a fork: a hex in which track divides without one. A gate is a fork, and the area beyond it the stop. */
export interface Place {
  readonly index: number;
  readonly hex: Hex;
  readonly face: Face;
  /** None for a fork. */
  readonly call: Call | null;
  /** The bit of its group of stops, or 0. */
  readonly group: number;
  readonly passable: boolean;
  readonly exits: Way[];
}

/** A link, the unbranched track between two places, taken in one direction. One train of a run can use a link. */
export class Way {
  readonly back: Way;
  /** The ways on which a train can go on from `to`. */
  onward: readonly Way[] = [];

  constructor(
    readonly link: number,
    readonly from: Place,
    readonly to: Place,
    /** The edge by which it leaves `from`, and whether it then stays within the hex. */
    readonly edge: number,
    readonly inner: boolean,
    /** The hexes between its ends. */
    readonly between: readonly Hex[],
    back: Way | { readonly edge: number },
  ) {
    this.back = back instanceof Way ? back : new Way(link, to, from, back.edge, inner, between.toReversed(), this);
  }
}

/** The track that is joined to one corporation's stations. */
export interface Network {
  readonly places: readonly Place[];
  /** They are the first of the places. */
  readonly stations: readonly Place[];
  readonly links: number;
}

const FORK = -1;
const NO_EDGE = -1;

const isGate = ({ design }: Hex): boolean => design.gate !== undefined;

/** Whether track from this edge has a choice of ways, or shares its other end with track from elsewhere. */
function forks(face: Face, edge: number): boolean {
  const ends = face.through[edge] ?? 0;
  if (ends === 0) return false;
  const end = firstEdge(ends);
  return ends !== 1 << end || face.through[end] !== 1 << edge || face.stopAt[edge] !== -1 || face.stopAt[end] !== -1;
}

/** C2.1 to C2.6: whether a train that comes in against one exit of a place can leave by another. */
function mayTurn({ hex, call, passable, face }: Place, one: Way, other: Way): boolean {
  if (one === other) return false;
  if (call) return passable && (face.terminalExits & ((1 << one.edge) | (1 << other.edge))) === 0;
  const { gate } = hex.design;
  if (gate !== undefined) return passable && (one.edge === gate) !== (other.edge === gate);
  if (one.inner || other.inner) return one.edge === other.edge;
  return hasEdge(face.through[one.edge] ?? 0, other.edge);
}

class Survey {
  readonly places: Place[] = [];
  links = 0;
  private readonly known = new Map<number, Place>();
  private readonly groups: string[] = [];

  constructor(
    private readonly game: Game,
    private readonly corporation: CorporationId,
    private readonly color: Color,
    private readonly closed: readonly number[],
    private readonly faces = networkOf(game).faces,
  ) {}

  placeAt(hex: Hex, index: number): Place {
    const key = hex.index * 8 + index + 1;
    const known = this.known.get(key);
    if (known) return known;
    const face = must(this.faces[hex.index]);
    const contents = contentsAt(this.game.board, hex);
    const stop = index === FORK ? undefined : face.stops[index];
    const gate = stop?.kind === 'offboard' ? gateTo(hex) : undefined;
    const stationed = hasStation(gate ? contentsAt(this.game.board, gate) : contents, this.corporation, index);
    const place = {
      index: this.places.length,
      hex,
      face,
      call: stop ? { hex, index, stop, value: revenueAt(stop.revenue, this.color), stationed } : null,
      group: this.groupBit(stop?.group),
      passable: (!stop && !isGate(hex)) || mayPass(face, contents, Math.max(0, index), this.corporation),
      exits: [],
    };
    this.places.push(place);
    this.known.set(key, place);
    return place;
  }

  /** Finds the links of a place that are not yet known from their other end. */
  explore(place: Place): void {
    const { hex, face, call } = place;
    const exits = call ? must(face.stopExits[call.index]) : face.exits;
    for (const edge of EDGES) {
      if (!hasEdge(exits, edge) || (forks(face, edge) || isGate(hex)) !== !call) continue;
      if (!place.exits.some((way) => way.edge === edge && !way.inner)) this.follow(place, edge);
      // A stop with a bypass hangs on the fork of its own hex.
      const stop = must(face.stopAt[edge]);
      if (!call && stop >= 0 && !isGate(hex)) this.join(place, edge, this.placeAt(hex, stop), edge, null);
    }
    if (!call) return;
    if (call.stop.exits.some((edge) => forks(face, edge))) this.placeAt(hex, FORK);
    if (face.linked && !place.exits.some((way) => way.edge === NO_EDGE)) {
      this.join(place, NO_EDGE, this.placeAt(hex, 1 - call.index), NO_EDGE, null);
    }
  }

  private follow(from: Place, exit: number): void {
    const between: Hex[] = [];
    let twoLanes = hasEdge(from.face.doubled, exit);
    for (let hex = from.hex.neighbors[exit], edge = opposite(exit); hex;) {
      const face = must(this.faces[hex.index]);
      if (!hasEdge(face.exits, edge) || (this.closed.length > 0 && this.closed.includes(passageAt(hex, edge)))) return;
      twoLanes &&= hasEdge(face.doubled, edge);
      const stop = must(face.stopAt[edge]);
      if (face.stops[stop]?.kind === 'barrier') return;
      if (stop >= 0 || forks(face, edge)) {
        const to = this.placeAt(hex, forks(face, edge) || isGate(hex) ? FORK : stop);
        if (to === from && from.call) return;
        this.join(from, exit, to, edge, between);
        if (twoLanes) this.join(from, exit, to, edge, between);
        return;
      }
      const out = firstEdge(must(face.through[edge]));
      twoLanes &&= hasEdge(face.doubled, out);
      between.push(hex);
      hex = hex.neighbors[out];
      edge = opposite(out);
    }
  }

  private join(from: Place, exit: number, to: Place, entry: number, between: readonly Hex[] | null): void {
    const way = new Way(this.links++, from, to, exit, !between, between ?? [], { edge: entry });
    from.exits.push(way);
    to.exits.push(way.back);
  }

  private groupBit(group: string | undefined): number {
    if (group === undefined) return 0;
    if (!this.groups.includes(group)) this.groups.push(group);
    return 1 << this.groups.indexOf(group);
  }
}

/** It leaves out the `closed` passages. */
export function surveyNetwork(
  game: Game,
  corporation: CorporationId,
  color: Color,
  closed: readonly number[] = [],
): Network {
  const survey = new Survey(game, corporation, color, closed);
  for (const { hex, station } of stationsOf(game, corporation)) {
    const { gate } = hex.design;
    survey.placeAt(gate === undefined ? hex : must(hex.neighbors[gate]), station.city);
  }
  const { places } = survey;
  const stations = [...places];
  // The list grows as it is read. What lies behind a blocked stop is of no use unless other track leads there.
  for (const place of places) if (place.passable || place.call?.stationed) survey.explore(place);
  for (const place of places) {
    for (const exit of place.exits) exit.back.onward = place.exits.filter((other) => mayTurn(place, exit, other));
  }
  return { places, stations, links: survey.links };
}
