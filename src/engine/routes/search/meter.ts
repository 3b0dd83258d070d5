/** Counts a search's nodes against its budget. */
export class Meter {
  nodes = 0;

  constructor(readonly budget: number) {}

  get spent(): boolean {
    return this.nodes > this.budget;
  }
}
