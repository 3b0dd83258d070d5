import type { Game } from '../../engine/index.ts';
import type { Bot, Turn } from '../bot.ts';
import { bargainer } from '../club/consent.ts';
import type { Context } from '../club/context.ts';
import { contextOf, weighOptions } from '../club/index.ts';
import { knowledgeOf, type Search } from '../knowledge.ts';
import { chosen, distinct, ranked, type Option } from '../reasons.ts';
import { CARE } from '../track/lookahead.ts';
import type { Weights } from '../weights.ts';
import { Budget } from './budget.ts';
import { goalOf } from './goal.ts';
import { decisionsInRound, decisionsLeft, Rollouts } from './rollouts.ts';

/** The effort from which it builds with all care. */
const THOROUGH = 0.25;
const MOST_CANDIDATES = 12;
/** It looks a round further only where the budget still covers this many candidates. */
const BREADTH = 4;

function candidatesOf(options: readonly Option[], { window, dubious }: Search): Option[] {
  const best = options[0]?.value ?? 0;
  const least = Math.max(best - window, Math.min(best, 0) - dubious);
  const plausible = options.filter(({ value }) => value > least);
  return distinct(plausible, ({ action }) => JSON.stringify(action)).slice(0, MOST_CANDIDATES);
}

/** Plays out each candidate, best first, for as long as the budget lasts. */
function searched(context: Context, options: readonly Option[], budget: Budget): Option[] {
  const { search } = knowledgeOf(context.game);
  const candidates = candidatesOf(options, search);
  if (candidates.length < 2 || budget.left < 2 * decisionsLeft(context.game)) return candidates;
  const spare = budget.left / Math.min(candidates.length, BREADTH) - decisionsLeft(context.game);
  const further = Math.max(0, Math.min(search.furtherRounds, Math.floor(spare / decisionsInRound(context.game))));
  const rollouts = new Rollouts(context, budget, goalOf(context), 1 + further);
  const tried: { option: Option; outcome: number }[] = [];
  for (const option of candidates) {
    const outcome = rollouts.after(option.action);
    if (outcome === undefined) break;
    tried.push({ option, outcome });
  }
  const [first] = tried;
  if (!first) return candidates.slice(0, 1);
  return tried.map(({ option, outcome }) => ({
    ...option,
    value: (1 - search.trust) * option.value + search.trust * (first.option.value + outcome - first.outcome),
  }));
}

/** The moves worth considering, best first, after as much search as the effort allows. */
export function searchOptions(turn: Turn, weights: Weights): Option[] {
  const { game, effort } = turn;
  const budget = new Budget(effort * knowledgeOf(game).search.budget);
  const context = { ...contextOf(turn, weights), care: effort < THOROUGH ? CARE.steady : CARE.thorough };
  const options = weighOptions(context);
  const search = knowledgeOf(game).steps[game.step]?.search;
  return search ? ranked(searched(context, options, budget)) : options;
}

export const masterWith = (weightsFor: (game: Game) => Weights): Bot => ({
  move(turn) {
    const options = searchOptions(turn, weightsFor(turn.game));
    // Only the opening needs chance to set games apart.
    return (turn.game.stockRound < 2 ? chosen(options, turn.chance) : options[0])?.action;
  },
  ...bargainer(weightsFor),
});
