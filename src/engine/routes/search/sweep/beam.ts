import { must } from '../../../must.ts';
import type { Meter } from '../meter.ts';
import type { Attempt, Plan } from '../plan.ts';
import type { Diagram } from './diagram.ts';
import { Generation } from './generation.ts';
import { courseFrom } from './visits.ts';
import type { Forecast } from './tolls.ts';
import { Walker, type Option } from './walker.ts';

/** One train while a joint state is being expanded. */
interface Train {
  readonly walker: Walker;
  /** The last train before it that has the same contract. */
  readonly twin: Train | undefined;
  options: readonly Option[];
  /** The best hopes of the trains after it. */
  ofLater: number;
  started: boolean;
}

/** Takes all the trains through the diagram together, front by front. */
export class Beam {
  private readonly trains: Train[] = [];
  private current: Generation;
  private next: Generation;
  /** The joint state that is being put together, and the step to it: its parent, then each train's visit. */
  private readonly successor: Int32Array;
  private readonly step: Int32Array;

  constructor(
    private readonly diagram: Diagram,
    private readonly forecast: Forecast,
    /** The least revenue that is of interest. */
    private readonly target: number,
    private readonly meter: Meter,
  ) {
    const { outlooks } = forecast;
    for (const [index, outlook] of outlooks.entries()) {
      const twin = this.trains[outlooks.slice(0, index).lastIndexOf(outlook)];
      this.trains.push({ walker: new Walker(outlook), twin, options: [], ofLater: 0, started: false });
    }
    this.current = new Generation(outlooks.length);
    this.next = new Generation(outlooks.length);
    this.successor = new Int32Array(outlooks.length);
    this.step = new Int32Array(outlooks.length + 1);
  }

  /** Keeps the `breadth` most promising states at each front. It is exact unless one that it dropped promised more. */
  search(breadth: number): Attempt {
    const { outlooks, refunds, total } = this.forecast;
    if (total < this.target) return { plan: null, ceiling: total };
    const prizes = outlooks.reduce((sum, { entrant }) => sum + entrant.contract.amount, 0);
    this.next.offer(this.successor, prizes, total, this.step);
    const history: Int32Array[] = [];
    let ceiling = this.target - 1;
    for (let position = 0; position < this.diagram.length; position++) {
      [this.current, this.next] = [this.next, this.current];
      this.next.states.clear();
      for (const { walker } of this.trains) walker.advance();
      const { kept, dropped } = this.current.select(breadth);
      ceiling = Math.max(ceiling, dropped);
      history.push(new Int32Array(this.current.stepsTo(kept)));
      for (let rank = 0; rank < kept.length && !this.meter.spent; rank++) {
        this.step[0] = rank;
        this.expand(kept[rank] ?? 0, refunds[position + 1] ?? 0);
      }
      if (this.meter.spent) return { plan: null, ceiling: Infinity };
      if (this.next.states.size === 0) return { plan: null, ceiling };
    }
    const plan = this.bestPlan(history);
    return { plan, ceiling: Math.max(ceiling, plan.revenue) };
  }

  private expand(index: number, refund: number): void {
    const { trains, current } = this;
    let later = 0;
    for (let position = trains.length - 1; position >= 0; position--) {
      const train = must(trains[position]);
      train.options = train.walker.optionsAt(current.states.at(index, position));
      train.ofLater = later;
      later += train.options[0]?.hope ?? 0;
    }
    const earned = current.earned[index] ?? 0;
    this.choose(0, earned, earned + refund, 0);
  }

  /** Tries each option of one train that keeps off what the trains before it have `taken`. */
  private choose(position: number, earned: number, ceiling: number, taken: number): void {
    const train = this.trains[position];
    this.meter.nodes++;
    if (!train) {
      this.next.offer(this.successor, earned, ceiling, this.step);
      return;
    }
    for (const { visit, takes, gain, hope, state, started } of train.options) {
      if (ceiling + hope + train.ofLater < this.target) break;
      // Of two trains that run alike, the first starts first: the other order would only repeat a plan.
      if ((takes & taken) !== 0 || (started && train.twin?.started === false)) continue;
      train.started = started;
      this.successor[position] = state;
      this.step[position + 1] = visit;
      this.choose(position + 1, earned + gain, ceiling + hope, taken | takes);
    }
  }

  /** After the last front a state's ceiling is what it has earned. */
  private bestPlan(history: readonly Int32Array[]): Plan {
    const { kept } = this.next.select(1);
    const steps = [this.next.stepsTo(kept)];
    const width = this.step.length;
    for (const earlier of history.slice(1).reverse()) {
      const parent = must(steps.at(-1)?.[0]);
      steps.push([...earlier.subarray(parent * width, (parent + 1) * width)]);
    }
    steps.reverse();
    const courses = this.trains.map((_, train) =>
      courseFrom(this.diagram.map(({ visits }, position) => must(visits[must(steps[position]?.[train + 1])]))),
    );
    return { revenue: must(this.next.earned[must(kept[0])]), courses };
  }
}
