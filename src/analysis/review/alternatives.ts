import { ranked, type Reason } from '../../bots/reasons.ts';
import { positionOf } from '../../bots/steps.ts';
import type { MoveKind } from '../../bots/turns/candidates.ts';
import type { Verdict } from '../../bots/value/judge.ts';
import { weighedIn } from '../../bots/weighed.ts';
import { decision, must, type Action, type Game } from '../../engine/index.ts';
import { completed, deedsOf, keyOf } from './moves.ts';

/** A move that the bots would weigh. */
export interface Alternative {
  readonly first: Action;
  /** In dollars. It only compares the alternatives of one position. */
  readonly value: number;
  /** Whether a beginner would think of it. */
  readonly isObvious: boolean;
  /** The net's. Moves that a rule has weighed have none. */
  readonly verdict?: Verdict;
  actions(): Action[];
  /** What speaks for one of its actions. */
  merit(action: Action): Reason | undefined;
}

/** What each action of a plan must gain, in dollars. A long plan is often best only by the net's errors. */
const FUSS = 12;
const SUBTLE: readonly MoveKind[] = ['sell-shares', 'transfer', 'withhold'];

/** The awaited player's, best first. They need nobody's consent. */
export function alternativesIn(game: Game): Alternative[] {
  const alternatives = weighedIn(positionOf(game, must(decision(game)))).map((move): Alternative => {
    const { action: first, value, plan } = move;
    if (!plan) {
      const merit = (action: Action) => (keyOf([action]) === keyOf([first]) ? move.reason() : undefined);
      return { first, value, isObvious: true, actions: () => completed(game, { made: [first] }), merit };
    }
    return {
      first,
      value: value - FUSS * Math.max(0, deedsOf(plan.actions).length - 1),
      isObvious: !plan.kinds.some((kind) => SUBTLE.includes(kind)),
      verdict: plan.verdict,
      actions: () => completed(game, { planned: plan.actions }),
      merit: (action) => move.reason(action),
    };
  });
  return ranked(alternatives);
}
