import { must, type Game } from '../../engine/index.ts';
import { knowledgeOf } from '../knowledge.ts';
import { mean } from '../mean.ts';
import { ranked } from '../reasons.ts';
import type { Position } from '../tactics.ts';
import type { Plan } from '../turns/planner.ts';
import { calendarOf } from '../value/calendar.ts';
import { aimOf } from '../value/judge.ts';
import { crowdingOf, rollOut } from './rollout.ts';

/** A plan that the net puts this far behind its best is not searched. */
const WINDOW = 110;
const MOST_PLANS = 6;
const MOST_ROUNDS = 3;
/** It looks a round further only if every plan still gets so many rollouts. */
const LEAST_ROLLOUTS = 3;
/** In dollars: how far the net is usually out between two plans, and how far one rollout is for each round. */
const [NET_ERROR, ROLLOUT_ERROR] = [70, 120];
/** The judgements of an operating turn, and those of a player's part of a stock round. */
const JUDGEMENTS = { operating: 35, stock: 110 };

/** A rollout through less of a round than this would only ask the net the same question again. */
const LEAST_PART = 0.4;

/** The fewest rounds to whose end a rollout goes, about what that costs, and what each further round does. */
function costsOf(game: Game): { fewest: number; first: number; round: number } {
  const floated = game.corporations.filter((each) => each.floated).length;
  const rows = game.players.length + floated;
  const operating = JUDGEMENTS.operating * floated * rows * crowdingOf(game);
  const stock = JUDGEMENTS.stock * game.players.length * rows;
  const round = (2 * operating + stock) / 3;
  if (game.round.kind === 'stock') return { fewest: 1, first: stock, round };
  const { rest } = calendarOf(game);
  const fewest = rest < LEAST_PART ? 2 : 1;
  return { fewest, first: rest * operating + (fewest - 1) * round, round };
}

interface Contender {
  readonly plan: Plan;
  /** The player's aim in each rollout. Those of one number share their seed. */
  readonly aims: number[];
}

/**
 * Moves each plan's value towards what its rollouts showed against the first plan's: the further, the more of them
 * there were and the better they agree.
 */
function revised(contenders: readonly Contender[], player: number, rounds: number): Plan[] {
  const first = must(contenders[0]);
  return contenders.map(({ plan, aims }) => {
    const leads = aims.slice(0, first.aims.length).map((aim, index) => aim - must(first.aims[index]));
    if (leads.length === 0) return plan;
    const seen = mean(leads);
    const spread = leads.reduce((sum, lead) => sum + (lead - seen) ** 2, rounds * ROLLOUT_ERROR ** 2) / leads.length;
    const trust = NET_ERROR ** 2 / (NET_ERROR ** 2 + spread / leads.length);
    const foreseen = aimOf(plan.verdict, player) - aimOf(first.plan.verdict, player);
    return { ...plan, value: plan.value + trust * (seen - foreseen) };
  });
}

/**
 * Plays the likeliest plans out to one horizon, and drops the worst of them as the budget goes. `plans` are best
 * first, and so is the answer. The budget counts work, so no clock has a say in a move.
 */
export function search(
  { game, player }: Position,
  plans: readonly Plan[],
  effort: number,
  seed: number,
): readonly Plan[] {
  const close = plans.filter(({ value }) => value > must(plans[0]).value - WINDOW);
  const { work, thrift } = knowledgeOf(game).search;
  const budget = work * (effort < 1 ? effort ** thrift : effort);
  const { fewest, first, round } = costsOf(game);
  const count = Math.min(close.length, MOST_PLANS, Math.floor(budget / first));
  if (count < 2) return plans;
  const further = Math.floor((budget / (count * LEAST_ROLLOUTS) - first) / round);
  const rounds = Math.min(MOST_ROUNDS, fewest + Math.max(0, further));
  const contenders = close.slice(0, count).map((plan): Contender => ({ plan, aims: [] }));

  let [open, spent, dearest] = [contenders, 0, 0];
  for (let sample = 0; open.length > 1 && spent + 2 * dearest < budget; sample++) {
    for (const { plan, aims } of open) {
      if (spent + dearest > budget) break;
      const rollout = rollOut(game, { planned: plan.actions }, rounds, seed + sample);
      aims.push(aimOf(rollout.verdict, player));
      spent += rollout.work;
      dearest = Math.max(dearest, rollout.work);
    }
    const values = revised(contenders, player, rounds).map(({ value }) => value);
    const least = Math.max(...values) - WINDOW * (1 - spent / budget);
    // The first plan is the yardstick of the others.
    open = contenders.filter((_, index) => index === 0 || must(values[index]) >= least);
  }
  return [...ranked(revised(contenders, player, rounds)), ...plans.slice(count)];
}
