import { checkSetup, newGame, type Action, type Game, type GameRequest } from '../engine/index.ts';
import type { Facts } from './facts.ts';
import { problem, type Problem } from './problem.ts';
import type { Save } from './save.ts';

export type Opened =
  /** `imported` where the file was a record of 18xx.games. */
  | {
      readonly ok: true;
      readonly save: Save;
      readonly game: Game;
      readonly facts: () => Facts;
      readonly imported?: true;
      /** Every move is legal, and yet the game may not be the one that the record describes. */
      readonly warning?: Problem;
    }
  /** Where an action broke, `save` and `game` hold all that came before it. */
  | { readonly ok: false; readonly problem: Problem; readonly save?: Save; readonly game?: Game };

/** The game that the hooks see is a draft, which the replay goes on changing. `at` is the file's id of the last action. */
export interface OpenOptions {
  /** Pay what a record states for a route that breaks the rules or earns something else, as the site did, and go on. */
  readonly lenient?: boolean;
  /** Read the file as if it ended with this action. */
  readonly to?: number;
  /** Called at the start, with 0, and after each live action. */
  readonly onPosition?: (at: number, game: Game, facts: () => Facts) => void;
  /** Called before each run that is legal. */
  readonly onRun?: (at: number, game: Game, run: Action<'run'>) => void;
}

export const refused = (reason: Problem): Opened => ({ ok: false, problem: reason });

export function setUp(request: GameRequest): Game | Problem {
  const refusal = checkSetup(request);
  return refusal ? { ...problem('bad-setup'), refusal } : newGame(request);
}

/** Refuses a `to` beyond the file's last action. */
export const refuseTo = (to: number | undefined, last: number): Problem | undefined =>
  to !== undefined && to > last ? problem('no-such-action', { id: String(to) }) : undefined;
