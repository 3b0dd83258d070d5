/** The simulated decisions of one move at full effort. */
export const FULL_BUDGET = 2400;

/** Counts simulated decisions, so that no clock has a say in a move. */
export class Budget {
  left: number;

  constructor(effort: number) {
    this.left = Math.round(FULL_BUDGET * effort);
  }

  /** Whether there was that much left. */
  spend(decisions = 1): boolean {
    if (decisions > this.left) return false;
    this.left -= decisions;
    return true;
  }
}
