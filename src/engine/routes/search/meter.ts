/** Counts a search's nodes against its budget. */
export class Meter {
  nodes = 0;

  constructor(readonly budget: number) {}

  get spent(): boolean {
    return this.nodes > this.budget;
  }

  /** Does a piece of work on an allowance out of this budget, and says whether that was enough. */
  allow<T>(allowance: number, work: (meter: Meter) => T): { result: T; complete: boolean } {
    const meter = new Meter(Math.max(0, Math.min(allowance, this.budget - this.nodes)));
    const result = work(meter);
    this.nodes += meter.nodes;
    return { result, complete: !meter.spent };
  }
}
