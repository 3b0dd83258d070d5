import { decision, must, type Game, type PlayerId } from '../engine/index.ts';
import { turnOf } from './ask.ts';
import type { BotMove, Turn } from './bot.ts';
import { knowledgeOf } from './knowledge.ts';
import { plainMove } from './plain.ts';
import { plansFor } from './player.ts';
import { because, distinct, ranked, type Option, type Reason } from './reasons.ts';
import { SKILLS } from './skills.ts';
import { positionOf, ruledOptions } from './steps.ts';
import { CARE } from './track/lookahead.ts';
import { explain } from './turns/explain.ts';

export interface Hint extends BotMove {
  /** What the move is thought to gain, in dollars. It only compares the hints of one position. */
  readonly value: number;
  readonly reason: Reason;
}

/** A move this much worse than doing nothing is no advice. */
const HARMFUL = 40;

/** Moves that differ only in a rotation, a price or a number of shares make one hint. */
function subjectOf({ action }: Option): string {
  const { type, power } = action;
  return JSON.stringify([
    type,
    power,
    'hex' in action ? action.hex : 'corporation' in action ? action.corporation : action,
  ]);
}

/** Every move that `master` weighs before it searches, best first. */
export function optionsOf(turn: Turn): Option[] {
  const position = positionOf(turn.game, turn.decision);
  const ruled = ruledOptions({ ...position, care: CARE.steady, noise: 0.5 });
  if (ruled) return ranked(ruled);
  const plans = plansFor(position, SKILLS.master);
  const idle = (plans.find(({ kinds }) => kinds.length === 0) ?? must(plans.at(-1))).value;
  return plans.map((plan) => {
    const [action, value] = [must(plan.actions[0]), plan.value - idle];
    const rescue = action.type === 'bankrupt' ? knowledgeOf(turn.game).rescue?.(turn) : undefined;
    return {
      action: rescue ?? action,
      value,
      reason: rescue ? because('averts-bankruptcy') : explain(position, plan, value),
    };
  });
}

/** The best few moves of the awaited player, best first, by `master`'s judgement. None for anybody else. */
export function hints(game: Game, player: PlayerId, count = 3): Hint[] {
  const now = decision(game);
  if (now?.awaited !== player) return [];
  if (now.automatic) return [{ actions: [now.automatic], value: 0, reason: because('plain') }];
  const turn = turnOf({ game, player }, now);
  const options = optionsOf(turn);
  if (options.length === 0) {
    const move = plainMove(turn);
    return [
      {
        ...move,
        value: 0,
        reason: move.best === undefined ? because('plain') : because('best-run', { revenue: move.best }),
      },
    ];
  }
  const least = Math.min(0, options[0]?.value ?? 0) - HARMFUL;
  return distinct(
    options.filter(({ value }) => value > least),
    subjectOf,
  )
    .slice(0, count)
    .map(({ action, value, reason }) => ({ actions: [action], value: Math.round(value), reason }));
}
