import type { TileId } from '../game/ids.ts';
import { EDGES, edgeSet, hasEdge, type EdgeSet } from './edges.ts';
import type { Color, Drawing, Stop } from './notation.ts';

/** What a hex shows: its printed content, or a tile turned to one rotation. Edges are the hex's own. */
export interface Face {
  /** None for printed content. */
  readonly tile: TileId | null;
  readonly rotation: number;
  readonly color: Color | 'white' | 'red' | 'blue';
  readonly label: string | undefined;
  readonly cost: number;
  readonly stops: readonly Stop[];
  readonly lines: readonly (readonly [number, number])[];
  /** @internal */
  readonly junction: EdgeSet;
  /** @internal */
  readonly stubs: EdgeSet;
  readonly linked: boolean;
  /** @internal The edges on which track for trains ends. */
  readonly exits: EdgeSet;
  /** @internal The edges that carry two lanes. */
  readonly doubled: EdgeSet;
  /** @internal The edges by which a route may only begin or end at a stop that it could otherwise pass. */
  readonly terminalExits: EdgeSet;
  /** @internal By edge, the edges to which a train can go on without meeting a stop. */
  readonly through: readonly EdgeSet[];
  /** @internal By edge, the index of the stop to which it leads, or -1. */
  readonly stopAt: readonly number[];
  /** @internal By stop, its exits. */
  readonly stopExits: readonly EdgeSet[];
  /** The indexes of the stops that are cities. */
  readonly cities: readonly number[];
}

export function faceOf(drawing: Drawing, color: Face['color'], tile: TileId | null, rotation: number): Face {
  const turn = (edge: number) => (edge + rotation) % 6;
  const stops = (drawing.stops ?? []).map((stop) => ({
    kind: stop.kind,
    revenue: stop.revenue,
    exits: stop.exits.map(turn),
    slots: stop.slots,
    group: stop.group,
    terminal: stop.terminal,
    terminalExits: stop.terminalExits?.map(turn),
    at: typeof stop.at === 'number' ? turn(stop.at) : stop.at,
    hidden: stop.hidden,
  }));
  const lines = (drawing.lines ?? []).map(([from, to]) => [turn(from), turn(to)] as const);
  const junction = edgeSet((drawing.junction ?? []).map(turn));
  const stopExits = stops.map((stop) => edgeSet(stop.exits));
  const through = EDGES.map((edge) => {
    const ends = lines.flatMap((line) => (line.includes(edge) ? line : []));
    return (edgeSet(ends) | (hasEdge(junction, edge) ? junction : 0)) & ~(1 << edge);
  });
  return {
    tile,
    rotation,
    color,
    label: drawing.label,
    cost: drawing.cost ?? 0,
    stops,
    lines,
    junction,
    stubs: edgeSet((drawing.stubs ?? []).map(turn)),
    linked: drawing.linked ?? false,
    exits: [...through, ...stopExits].reduce((all, edges) => all | edges, 0),
    doubled: edgeSet([
      ...stops.flatMap((stop) => stop.exits.filter((edge, index) => stop.exits.indexOf(edge) < index)),
      ...(drawing.lanes ?? []).map(turn),
    ]),
    terminalExits: edgeSet(stops.flatMap((stop) => stop.terminalExits ?? [])),
    through,
    stopAt: EDGES.map((edge) => stopExits.findIndex((exits) => hasEdge(exits, edge))),
    stopExits,
    cities: stops.flatMap((stop, index) => (stop.kind === 'city' ? [index] : [])),
  };
}

/** The exits by which a train that has come to a stop by `edge` could go on, if it may pass there at all. */
export const exitsPast = (face: Face, stop: number, edge: number): EdgeSet =>
  hasEdge(face.terminalExits, edge) ? 0 : (face.stopExits[stop] ?? 0) & ~face.terminalExits & ~(1 << edge);
