import { grown, Rows } from './rows.ts';

/** The joint states of several trains at one front, each with the best way found to it. */
export class Generation {
  readonly states: Rows;
  earned: Int32Array = new Int32Array(16);
  ceilings: Int32Array = new Int32Array(16);
  /** For each state, its parent and then each train's visit. */
  private history: Int32Array = new Int32Array(16);

  constructor(private readonly trains: number) {
    this.states = new Rows(trains);
  }

  /** Of two ways to one state only the richer is kept, since the same futures are open to both. */
  offer(state: Int32Array, earned: number, ceiling: number, step: Int32Array): void {
    const known = this.states.size;
    const index = this.states.add(state);
    if (index < known && earned <= (this.earned[index] ?? 0)) return;
    const start = index * step.length;
    if (index >= this.earned.length) {
      this.earned = grown(this.earned, index + 1);
      this.ceilings = grown(this.ceilings, index + 1);
    }
    if (start + step.length > this.history.length) this.history = grown(this.history, start + step.length);
    this.earned[index] = earned;
    this.ceilings[index] = ceiling;
    for (let i = 0; i < step.length; i++) this.history[start + i] = step[i] ?? 0;
  }

  /** At most `breadth` states with the highest ceilings, and the highest ceiling of the rest. */
  select(breadth: number): { kept: number[]; dropped: number } {
    const { ceilings } = this;
    const { size } = this.states;
    const kept: number[] = [];
    if (size <= breadth) {
      for (let index = 0; index < size; index++) kept.push(index);
      return { kept, dropped: -Infinity };
    }
    // Ties are legion, and neighbours in the list are near copies. Scattering them keeps the beam varied.
    const ranks = ceilings
      .slice(0, size)
      .map((ceiling, index) => (ceiling << 16) + (Math.imul(index + 1, 0x9e3779b1) >>> 16));
    const bar = ranks.toSorted()[size - breadth - 1] ?? 0;
    for (let index = 0; index < size; index++) if ((ranks[index] ?? 0) > bar) kept.push(index);
    for (let index = 0; kept.length < breadth; index++) if (ranks[index] === bar) kept.push(index);
    return { kept, dropped: bar >> 16 };
  }

  /** The steps that led to some of its states, end to end. */
  stepsTo(indexes: readonly number[]): number[] {
    const width = this.trains + 1;
    const steps: number[] = [];
    for (const index of indexes) for (let i = 0; i < width; i++) steps.push(this.history[index * width + i] ?? 0);
    return steps;
  }
}
