import { chancesOf } from '../../src/bots/value/judge.ts';

/** The challenger's mean score if it is no better, and if it is worth keeping. */
const [EVEN, BETTER] = [0.5, 0.56];
/** The log of the odds at which the test stops: it errs one time in ten either way. */
const BOUND = Math.log(9);
const [LEAST_GAMES, MOST_GAMES] = [16, 240];

/** Wald's sequential test of a challenger, who has every second seat, against the champion. */
export class Trial {
  readonly challenger: Float32Array;
  private readonly scores: number[] = [];

  constructor(challenger: Float32Array) {
    this.challenger = challenger.slice();
  }

  get games(): number {
    return this.scores.length;
  }

  get score(): number {
    return this.scores.reduce((sum, score) => sum + score, 0) / this.games;
  }

  /** Half of a game's score is for the win, and half for the champion's seats that each of its own has beaten. */
  add(leads: readonly number[], isChallenger: readonly boolean[]): void {
    const wins = chancesOf({ leads, doubt: 0 });
    const side = (values: readonly number[], wanted: boolean) =>
      values.filter((_, seat) => isChallenger[seat] === wanted);
    const duels = side(leads, true).flatMap((own) =>
      side(leads, false).map((other) => (Math.sign(own - other) + 1) / 2),
    );
    const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
    this.scores.push((sum(side(wins, true)) + sum(duels) / duels.length) / 2);
  }

  get outcome(): 'won' | 'lost' | undefined {
    const { games, score } = this;
    if (games < LEAST_GAMES) return undefined;
    const variance = this.scores.reduce((sum, each) => sum + (each - score) ** 2, 0.1) / games;
    const odds = (games * (BETTER - EVEN) * (score - (BETTER + EVEN) / 2)) / variance;
    return odds > BOUND ? 'won' : odds < -BOUND || games >= MOST_GAMES ? 'lost' : undefined;
  }
}
