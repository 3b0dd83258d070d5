import { must, type Action } from '../engine/index.ts';
import { plansFor } from './player.ts';
import { ranked, type Reason } from './reasons.ts';
import { SKILLS } from './skills.ts';
import { ruledOptions } from './steps.ts';
import type { Position } from './tactics.ts';
import { CARE } from './track/lookahead.ts';
import { explain } from './turns/explain.ts';
import type { Plan } from './turns/planner.ts';

export interface Weighed {
  readonly action: Action;
  /** What it is thought to gain on doing nothing, in dollars. */
  readonly value: number;
  /** The turn that it begins. A move that a rule has weighed has none. */
  readonly plan?: Plan;
  /** What speaks for it, or for a later action of its plan. */
  reason(later?: Action): Reason;
}

/** Every move that `master` weighs before it searches, best first. Hints and the review both begin here. */
export function weighedIn(position: Position): Weighed[] {
  const ruled = ruledOptions({ ...position, care: CARE.steady, noise: 0.5 });
  if (ruled) return ranked(ruled).map(({ action, value, reason }) => ({ action, value, reason: () => reason }));
  const plans = plansFor(position, SKILLS.master);
  const idle = (plans.find(({ kinds }) => kinds.length === 0) ?? plans.at(-1))?.value ?? 0;
  return plans.map((plan) => {
    const value = plan.value - idle;
    const reason = (later?: Action) => explain(position, later ? { ...plan, actions: [later, ...plan.actions] } : plan);
    return { action: must(plan.actions[0]), value, plan, reason };
  });
}
