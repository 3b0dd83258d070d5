import { must } from '../../../must.ts';
import type { Meter } from '../meter.ts';
import { rangeOf } from './ceilings.ts';
import { arcTo, FINISHED, moveOf, targetOf, UNSTARTED, type Diagram } from './diagram.ts';
import { Outlook } from './outlook.ts';
import { forecastOf, type Forecast } from './tolls.ts';

/** The diagram with only its marked arcs, and the nodes to which they lead. */
function keepMarked(diagram: Diagram, marks: readonly Uint8Array[]): Diagram {
  let nodes = [UNSTARTED, FINISHED];
  return diagram.map((layer, position) => {
    const marked = must(marks[position]);
    const renumbered = new Map([UNSTARTED, FINISHED].map((node) => [node, node]));
    const starts = [0];
    const arcs: number[] = [];
    for (const node of nodes) {
      for (let index = layer.starts[node] ?? 0; index < (layer.starts[node + 1] ?? 0); index++) {
        if (!marked[index]) continue;
        const arc = layer.arcs[index] ?? 0;
        const target = renumbered.get(targetOf(arc)) ?? renumbered.size;
        renumbered.set(targetOf(arc), target);
        arcs.push(arcTo(target, moveOf(arc)));
      }
      starts.push(arcs.length);
    }
    nodes = [...renumbered.keys()];
    return { ...layer, starts: new Int32Array(starts), arcs: new Int32Array(arcs) };
  });
}

/**
 * The same trains on a smaller diagram that still holds every run of at least `target`. In such a run no train can fall
 * further short of its own ceiling than the target does of their sum.
 */
export function narrow(diagram: Diagram, { outlooks, total }: Forecast, target: number, meter: Meter): Forecast {
  const distinct = [...new Set(outlooks)];
  const marks = diagram.map(({ arcs }) => new Uint8Array(arcs.length));
  for (const { binding } of distinct) binding.markArcs(total - target, marks, meter);
  const smaller = keepMarked(diagram, marks);
  const moved = distinct.map(({ entrant }) => {
    const range = rangeOf(smaller, entrant.range.loads, entrant.range.room, meter);
    return new Outlook({ ...entrant, range }, null, meter);
  });
  return forecastOf(outlooks.map((outlook) => must(moved[distinct.indexOf(outlook)])));
}
