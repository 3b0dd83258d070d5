import type { Action, CorporationId } from '../../engine/index.ts';
import puzzles from './puzzles.json' with { type: 'json' };

/** A run in a game of bots. `scripts/puzzles.ts` chooses them. */
export interface Puzzle {
  readonly title: string;
  readonly moment: number;
  readonly corporation: CorporationId;
  readonly phase: string;
  readonly trains: readonly string[];
  /** The revenue that the route finder has proved to be the highest, and the moves that earn it. */
  readonly best: number;
  readonly answer: readonly Action[];
}

export const PUZZLES = puzzles as readonly Puzzle[];
