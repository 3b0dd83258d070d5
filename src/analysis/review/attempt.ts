import { aimOf } from '../../bots/value/judge.ts';
import { awaitedPlayer, type Action, type Game } from '../../engine/index.ts';
import { positionAt, type Story } from '../replay.ts';
import { alternativesIn } from './alternatives.ts';
import { faultOf, type Fault } from './faults.ts';
import type { Mistake } from './findings.ts';
import { glance } from './glance.ts';
import { firstMoveOf, isRunning, keyOf } from './moves.ts';
import { againstBestRun } from './runs.ts';
import { beliefOf, priorOf, ROUNDS, sample, type Trial } from './trial.ts';

/** `unfinished` asks for the rest of the step or the stock turn. `cost` is in dollars of final lead. */
export type Attempt =
  | { readonly status: 'unfinished' }
  | { readonly status: 'good'; readonly cost: number }
  | { readonly status: 'worse'; readonly cost: number; readonly reason: Fault; readonly better: readonly Action[] };

type Known = Pick<Mistake, 'played' | 'better' | 'cost' | 'reason'>;

/** The work for one attempt, in the planner's unit. Somebody is waiting. */
const BUDGET = 500_000;
const MOST_SAMPLES = 20;
/** A move is about as good as the best if it loses no more than so many dollars, or this part of a known mistake. */
const TOLERANCE = { dollars: 40, part: 1 / 3 };

/** What the other move gains over the played one, by the review's yardstick. */
function costOf(game: Game, played: readonly Action[], other: readonly Action[]): number {
  const player = awaitedPlayer(game);
  const prior = priorOf(aimOf(glance(game, other), player) - aimOf(glance(game, played), player));
  const trial: Trial = { player, played, other, prior, rounds: ROUNDS, samples: [] };
  for (let spent = 0; spent < BUDGET && trial.samples.length < MOST_SAMPLES;) spent += sample(game, trial);
  return Math.max(0, 10 * Math.round(beliefOf(trial).mean / 10));
}

/** Holds the legal actions that the awaited player tries at a moment against the best, or a known mistake's better move. */
export function judgeMove(story: Story, moment: number, actions: readonly Action[], known?: Known): Attempt {
  const game = positionAt(story, moment);
  const tried = firstMoveOf(game, actions);
  if (!tried) return { status: 'unfinished' };
  const player = awaitedPlayer(game);
  const worse = (cost: number, better: readonly Action[]): Attempt => ({
    status: 'worse',
    cost,
    reason: faultOf(game, player, tried, better),
    better,
  });
  if (tried.some(isRunning)) {
    const { better, cost } = againstBestRun(game, tried, player);
    return cost > 0 ? worse(cost, better) : { status: 'good', cost: 0 };
  }
  if (known && keyOf(tried) === keyOf(known.played))
    return { status: 'worse', cost: known.cost, reason: known.reason, better: known.better };
  const better = known?.better ?? alternativesIn(game)[0]?.actions() ?? tried;
  const cost = keyOf(tried) === keyOf(better) ? 0 : costOf(game, tried, better);
  const isGood = cost <= Math.max(TOLERANCE.dollars, TOLERANCE.part * (known?.cost ?? 0));
  return isGood ? { status: 'good', cost } : worse(cost, better);
}
