import { must } from '../../../must.ts';
import type { Meter } from '../meter.ts';
import { moveOf, nodesOf, targetOf, UNSTARTED, type Diagram } from './diagram.ts';

/** Far below whatever a route can earn. */
export const IMPOSSIBLE = -30_000;

/** A number for each visit of each layer. */
export type ByMove = readonly (readonly number[])[];

/** Where one train can be in the diagram, going by its tightest limit alone. */
export interface Range {
  readonly diagram: Diagram;
  readonly room: number;
  readonly loads: ByMove;
  /**
   * By layer and node, where its cells begin in a table of ceilings; then where the last one's end. A node has a cell
   * for each amount of room with which the train can come to it, so most nodes have none for a short train.
   */
  readonly cells: readonly Int32Array[];
  readonly size: number;
}

export function rangeOf(diagram: Diagram, loads: ByMove, room: number, meter: Meter): Range {
  const cells: Int32Array[] = [];
  let size = 0;
  /** Turns each node's count of cells into their offset. */
  const allot = (counts: Int32Array) => {
    for (let node = 0; node < counts.length; node++) {
      const count = counts[node] ?? 0;
      counts[node] = size;
      size += count;
    }
    cells.push(counts);
  };
  let counts = Int32Array.of(room + 1, 1, 0);
  for (const [position, { starts, arcs }] of diagram.entries()) {
    const following = diagram[position + 1];
    const next = new Int32Array((following ? nodesOf(following) : 2) + 1);
    const layerLoads = must(loads[position]);
    for (let node = 0; node < starts.length - 1; node++) {
      const count = counts[node] ?? 0;
      for (let index = starts[node] ?? 0; count > 0 && index < (starts[node + 1] ?? 0); index++) {
        const arc = arcs[index] ?? 0;
        next[targetOf(arc)] = Math.max(next[targetOf(arc)] ?? 0, count - (layerLoads[moveOf(arc)] ?? 0));
      }
    }
    meter.nodes += starts.length >> 3;
    allot(counts);
    counts = next;
  }
  allot(counts);
  return { diagram, room, loads, cells, size };
}

/** The most that a route can still gain: a longest path in the diagram, exact for one train with one limit. */
export class Ceilings {
  private readonly table: Int16Array;

  constructor(
    private readonly range: Range,
    /** `IMPOSSIBLE` for a visit that the train may not make. */
    private readonly gains: ByMove,
    meter: Meter,
  ) {
    const { diagram, cells, size } = range;
    this.table = new Int16Array(size).fill(IMPOSSIBLE).fill(0, cells.at(-1)?.[0]);
    for (let position = diagram.length - 1; position >= 0; position--) this.fill(position);
    meter.nodes += (size >> 2) + 4 * diagram.length;
  }

  from(position: number, node: number, room: number): number {
    return this.table[(this.range.cells[position]?.[node] ?? 0) + room] ?? IMPOSSIBLE;
  }

  /** By layer, the visit of a route that gains the most. */
  bestMoves(): number[] {
    let node = UNSTARTED;
    let { room } = this.range;
    return this.range.diagram.map(({ starts, arcs }, position) => {
      const gains = must(this.gains[position]);
      const loads = must(this.range.loads[position]);
      const ceiling = this.from(position, node, room);
      for (let index = starts[node] ?? 0; index < (starts[node + 1] ?? 0); index++) {
        const arc = arcs[index] ?? 0;
        const left = room - (loads[moveOf(arc)] ?? 0);
        if (left < 0 || (gains[moveOf(arc)] ?? 0) + this.from(position + 1, targetOf(arc), left) !== ceiling) continue;
        node = targetOf(arc);
        room = left;
        return moveOf(arc);
      }
      throw new Error('Expected a visit that reaches the ceiling');
    });
  }

  /** Marks, by layer, each arc of a route that gains no more than `slack` less than the best. */
  markArcs(slack: number, marks: readonly Uint8Array[], meter: Meter): void {
    const { table, range } = this;
    /** By cell, the most slack that a route can have left there. */
    const spare = new Int16Array(table.length).fill(-1);
    spare[range.room] = slack;
    for (const [position, { starts, arcs }] of range.diagram.entries()) {
      const [gains, loads, marked] = [must(this.gains[position]), must(range.loads[position]), must(marks[position])];
      const [cells, nextCells] = [must(range.cells[position]), must(range.cells[position + 1])];
      for (let node = 0; node < starts.length - 1; node++) {
        for (let cell = cells[node] ?? 0, room = 0; cell < (cells[node + 1] ?? 0); cell++, room++) {
          const needed = (table[cell] ?? 0) - (spare[cell] ?? 0);
          for (let index = starts[node] ?? 0; spare[cell] !== -1 && index < (starts[node + 1] ?? 0); index++) {
            const arc = arcs[index] ?? 0;
            const left = room - (loads[moveOf(arc)] ?? 0);
            const there = (nextCells[targetOf(arc)] ?? 0) + left;
            const over = (gains[moveOf(arc)] ?? 0) + (table[there] ?? 0) - needed;
            if (left < 0 || over < 0) continue;
            marked[index] = 1;
            spare[there] = Math.max(spare[there] ?? 0, over);
          }
        }
      }
    }
    meter.nodes += table.length >> 3;
  }

  private fill(position: number): void {
    const { table, range } = this;
    const { starts, arcs } = must(range.diagram[position]);
    const gains = must(this.gains[position]);
    const loads = must(range.loads[position]);
    const cells = must(range.cells[position]);
    const nextCells = must(range.cells[position + 1]);
    for (let node = 0; node < starts.length - 1; node++) {
      const here = cells[node] ?? 0;
      const mostRoom = (cells[node + 1] ?? 0) - here - 1;
      if (mostRoom < 0) continue;
      for (let index = starts[node] ?? 0, last = starts[node + 1] ?? 0; index < last; index++) {
        const arc = arcs[index] ?? 0;
        const gain = gains[moveOf(arc)] ?? 0;
        if (gain === IMPOSSIBLE) continue;
        const load = loads[moveOf(arc)] ?? 0;
        const there = (nextCells[targetOf(arc)] ?? 0) - load;
        for (let room = mostRoom; room >= load; room--) {
          const rest = table[there + room] ?? 0;
          // What cannot be finished with this much room cannot with less.
          if (rest === IMPOSSIBLE) break;
          if (gain + rest > (table[here + room] ?? 0)) table[here + room] = gain + rest;
        }
      }
    }
  }
}
