import { copyGame, must, type Action, type Game } from '../../engine/index.ts';
import { seededChance } from '../chance.ts';
import { bestBy } from '../reasons.ts';
import type { Position } from '../tactics.ts';
import { mindFor, Planner, QUICK } from '../turns/planner.ts';
import { Playout } from '../turns/playout.ts';
import { resultOf, type Verdict } from '../value/judge.ts';

/** How a rollout begins: with actions that are made as they stand, or with a plan for the rest of the turn. */
export interface Outset {
  readonly made?: readonly Action[];
  readonly planned?: readonly Action[];
}

export interface Rollout {
  readonly verdict: Verdict;
  /** Every action, the outset's among them. */
  readonly line: readonly Action[];
  /** In the planner's unit. */
  readonly work: number;
}

/** What the moves cost that no plan has counted, in the planner's unit. */
const WORK: Partial<Record<Action['type'], number>> = { 'lay-tile': 200, 'place-station': 100, run: 40 };
const LEAST_WORK = 4;
/** On a map with more tiles than this, the work of an operating round grows with their square and faster. */
const CROWDED = { tiles: 44, power: 2.3 };
/** Plans that are this close, in dollars, are taken by chance, so that rollouts differ. */
const WHIM = 50;
/** How much of the running verdict each new one makes up. One verdict alone is noisier than the last few. */
const FRESH = 0.35;

/** How many times longer a unit of work takes in an operating round than on an empty map. */
export function crowdingOf({ board }: Game): number {
  const tiles = board.laid.reduce((sum, count) => sum + count, 0);
  return Math.max(1, (tiles / CROWDED.tiles) ** CROWDED.power);
}

export function meanVerdict(verdicts: readonly Verdict[], weights = verdicts.map(() => 1 / verdicts.length)): Verdict {
  const mean = (of: (verdict: Verdict) => number) =>
    verdicts.reduce((sum, verdict, index) => sum + must(weights[index]) * of(verdict), 0);
  return {
    leads: must(verdicts[0]).leads.map((_, seat) => mean(({ leads }) => must(leads[seat]))),
    doubt: mean(({ doubt }) => doubt),
  };
}

/**
 * Plays on by the net until so many rounds have ended, and takes the mean of its verdicts at their ends. With no
 * rounds, it stops at the first turn that the net has to plan.
 */
export function rollOut(start: Game, { made = [], planned }: Outset, rounds: number, seed: number): Rollout {
  const game = copyGame(start);
  const chance = seededChance(seed);
  const mind = mindFor(game, QUICK);
  const line: Action[] = [];
  const atEnds: Verdict[] = [];
  let running: Verdict | undefined;
  let [work, ended] = [0, 0];
  const crowding = crowdingOf(start);
  const spend = (units: number) => (work += game.round.kind === 'operating' ? crowding * units : units);

  function planOf(position: Position) {
    const planner = new Planner(mind, position.player);
    const plans = planner.plansFrom(position);
    const { verdict } = must(plans[0]);
    spend(planner.work);
    running = running ? meanVerdict([running, verdict], [1 - FRESH, FRESH]) : verdict;
    return must(bestBy(plans.slice(0, 4), ({ value }) => value + WHIM * chance.fraction())).actions;
  }

  const playout = new Playout(game, planOf, chance, (action) => {
    line.push(action);
    spend(WORK[action.type] ?? LEAST_WORK);
    for (const event of game.events) if (event.type === 'round-began' && event.round !== 'choices') ended++;
  });
  for (const action of made) playout.make(action);
  if (planned) playout.adopt(planned);
  while (!game.ending && (!running || atEnds.length < rounds)) {
    playout.step();
    while (running && atEnds.length < Math.min(ended, rounds)) atEnds.push(running);
  }
  const verdict = game.ending ? resultOf(game) : rounds === 0 ? must(running) : meanVerdict(atEnds);
  return { verdict, line, work };
}
