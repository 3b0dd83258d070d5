import type { Choice, Decision, Game, PlayerId } from '../../engine/index.ts';
import type { Care } from '../track/lookahead.ts';
import type { Weights } from '../weights.ts';

/** A decision as `club` weighs it. */
export interface Context {
  readonly game: Game;
  readonly player: PlayerId;
  readonly decision: Decision;
  readonly choices: readonly Choice[];
  readonly weights: Weights;
  readonly care: Care;
  /** From 0 to 1, by chance. It settles matters of taste. */
  readonly noise: number;
  /** The choices that it will not take, now or later in a plan. */
  readonly avoids?: (choice: Choice) => boolean;
}
