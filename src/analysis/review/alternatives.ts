import { plansFor } from '../../bots/player.ts';
import { ranked, type Reason } from '../../bots/reasons.ts';
import { SKILLS } from '../../bots/skills.ts';
import { positionOf, ruledOptions } from '../../bots/steps.ts';
import { CARE } from '../../bots/track/lookahead.ts';
import type { MoveKind } from '../../bots/turns/candidates.ts';
import { explain } from '../../bots/turns/explain.ts';
import type { Verdict } from '../../bots/value/judge.ts';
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
  const position = positionOf(game, must(decision(game)));
  const ruled = ruledOptions({ ...position, care: CARE.steady, noise: 0.5 });
  if (ruled) {
    return ranked(ruled).map(({ action, value, reason }) => ({
      first: action,
      value,
      isObvious: true,
      actions: () => completed(game, { made: [action] }),
      merit: (each) => (keyOf([each]) === keyOf([action]) ? reason : undefined),
    }));
  }
  const plans = plansFor(position, SKILLS.master);
  const idle = (plans.find(({ kinds }) => kinds.length === 0) ?? plans.at(-1))?.value ?? 0;
  return ranked(
    plans.map((plan) => ({
      first: must(plan.actions[0]),
      value: plan.value - FUSS * Math.max(0, deedsOf(plan.actions).length - 1),
      isObvious: !plan.kinds.some((kind) => SUBTLE.includes(kind)),
      verdict: plan.verdict,
      actions: () => completed(game, { planned: plan.actions }),
      merit: (action) => explain(position, { ...plan, actions: [action, ...plan.actions] }, plan.value - idle),
    })),
  );
}
