import { must } from '../../../must.ts';
import { gaugeOf, stopsIn, type Gauge } from '../limits.ts';
import type { Meter } from '../meter.ts';
import { Ceilings, IMPOSSIBLE, type ByMove } from './ceilings.ts';
import { FINISHED, UNSTARTED } from './diagram.ts';
import type { Entrant } from './entrant.ts';

/** What a train can hope for from any node of the diagram, if it has the track to itself but pays `fees` for it. */
export class Outlook {
  /** Never below what it can earn in all, after fees. */
  readonly total: number;
  /** The nodes that it took to work out. */
  readonly cost: number;
  /** The ceilings on which its total rests. */
  readonly binding: Ceilings;
  private readonly gauge: Gauge;
  private readonly plain: Ceilings;
  /** For a train with a second limit: ceilings with every stop cheaper by its rate, which each stop left then adds. */
  private readonly rated: Ceilings | null;

  constructor(
    readonly entrant: Entrant,
    private readonly fees: ByMove | null,
    meter: Meter,
  ) {
    const { contract, range, terms } = entrant;
    const { tariff, needs, amount } = contract;
    const start = meter.nodes;
    this.gauge = gaugeOf(tariff);
    this.plain = new Ceilings(range, this.gains(0), meter);
    this.rated = entrant.rate > 0 ? new Ceilings(range, this.gains(entrant.rate), meter) : null;
    this.cost = meter.nodes - start;
    const keepable = (needs & ~terms.reduce((all, { meets }) => all | meets, 0)) === 0;
    this.total = keepable ? amount + this.from(0, UNSTARTED, tariff.room, 0) : IMPOSSIBLE;
    const plainIsLower = amount + this.plain.from(0, UNSTARTED, range.room) === this.total;
    this.binding = plainIsLower ? this.plain : (this.rated ?? this.plain);
  }

  /** Never below what the train can still earn, from a node of the layer at `position`. */
  from(position: number, node: number, room: number, met: number): number {
    if (node === FINISHED) return this.plain.from(position, node, 0);
    const left = this.gauge(room);
    let ceiling = this.plain.from(position, node, left);
    if (this.rated)
      ceiling = Math.min(ceiling, this.rated.from(position, node, left) + this.entrant.rate * stopsIn(room));
    if (met === 0) return ceiling;
    for (const { anchor, needs, amount } of this.entrant.prizes) if (met & anchor && needs & ~met) ceiling += amount;
    return ceiling;
  }

  private gains(rate: number): ByMove {
    const { contract, range, terms } = this.entrant;
    return range.diagram.map(({ visits }, position) => {
      const { hoped, load, compulsory } = must(terms[position]);
      const fees = this.fees?.[position];
      return visits.map(({ calls, exits }, visit) => {
        if (calls ? exits === 0 && !contract.tariff.local : compulsory) return IMPOSSIBLE;
        return (calls ? hoped - rate * stopsIn(load) : 0) - (fees?.[visit] ?? 0);
      });
    });
  }
}
