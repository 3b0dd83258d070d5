import type { Action, Choice, Game, Train } from '../engine/index.ts';
import { from, ofType } from './choices.ts';
import { knowledgeOf } from './knowledge.ts';
import { because, bestBy, type Option } from './reasons.ts';
import { rosterOf } from './value/roster.ts';

// The small decisions, which every level takes by the same rules.

/** The train that lasts longer, and of two that last alike the longer. */
function worthKeeping(game: Game, train: Train): number {
  const { rustsAfter, reach } = rosterOf(game).model(train);
  return Math.min(rustsAfter, 1000) * 100 + reach;
}

/** Above any other move, since none of these costs the turn anything. */
export const atOnce = (action: Action, reason = because('free-power')): Option => ({ action, value: 1000, reason });

export function freeMoves(game: Game, choices: readonly Choice[]): Option[] {
  const options = knowledgeOf(game).freeMoves(game, choices);
  for (const choice of ofType(choices, 'discard-train')) {
    const train = bestBy(choice.trains, (each) => -worthKeeping(game, each));
    if (train) options.push(atOnce({ ...from(choice), train: train.id }, because('weakest-train')));
  }
  return options;
}
