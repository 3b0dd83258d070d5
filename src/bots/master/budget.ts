/** Counts simulated decisions, so that no clock has a say in a move. */
export class Budget {
  left: number;

  constructor(decisions: number) {
    this.left = Math.round(decisions);
  }

  /** Whether there was that much left. */
  spend(decisions = 1): boolean {
    if (decisions > this.left) return false;
    this.left -= decisions;
    return true;
  }
}
