import {
  certificateLimit,
  certificates,
  copyGame,
  decision,
  freeCash,
  hasRoute,
  operating,
  play,
  priorityOf,
  worth,
} from '../../engine/index.ts';
import type { Action, Board, Decision, Game, PlayerId } from '../../engine/index.ts';
import { ask, turnOf } from '../ask.ts';
import type { Bot } from '../bot.ts';
import type { Context } from '../club/context.ts';
import { weighOptions } from '../club/index.ts';
import { launchBias } from '../club/launches.ts';
import { clubWeights, knowledgeOf } from '../knowledge.ts';
import { runMove } from '../plain.ts';
import { Appraiser, assumptionsOf, type Assumptions } from '../value/appraiser.ts';
import { CARE } from '../track/lookahead.ts';
import type { Budget } from './budget.ts';
import type { Goal } from './goal.ts';

/** In decisions: what a run costs that has not been searched before, and what appraising the outcome does. */
const RUN_COST = 3;
const APPRAISAL_COST = 2;
/** In nodes. A run that is nearly the best will do. */
const RUN_BUDGET = 20_000;
/** What opening the next stock round is worth. */
const PRIORITY = 15;

const majorsIn = ({ corporations }: Game, player: PlayerId): number =>
  corporations.filter(({ kind, president }) => kind === 'major' && president === player).length;

/** What a share usually takes out of a player's free cash. */
const USUAL_OUTLAY = 90;

/** About how many decisions the round still holds. Where the budget cannot play it out twice, nothing can be compared. */
export function decisionsLeft(game: Game): number {
  const { round, players } = game;
  if (round.kind === 'operating') return 2 * (round.order.length - round.index) + APPRAISAL_COST;
  const outlay = knowledgeOf(game).usualOutlay?.(game) ?? USUAL_OUTLAY;
  const purchases = players.map(({ id }) =>
    Math.max(0, Math.min(freeCash(game, id) / outlay, certificateLimit(game) - certificates(game, id))),
  );
  return players.length * (1 + Math.max(...purchases));
}

/** About how many decisions a further round holds. */
export const decisionsInRound = ({ corporations, players }: Game): number =>
  players.length + 5 * corporations.filter(({ floated }) => floated).length;

/**
 * Plays a position on until so many rounds have ended, with `club` in the other seats and its rules in one's own.
 * Nobody builds who has a route already.
 */
export class Rollouts {
  private readonly context: Context;
  private readonly budget: Budget;
  private readonly goal: Goal;
  private readonly rounds: number;
  private readonly guide: Bot;
  private readonly runs = new Map<Board, Map<string, readonly Action[]>>();
  private assumptions: Assumptions | undefined;

  constructor(context: Context, budget: Budget, goal: Goal, rounds: number) {
    this.rounds = rounds;
    const { noise } = context;
    this.context = context;
    this.budget = budget;
    this.goal = goal;
    this.guide = {
      move({ game, player, decision, choices }) {
        if (knowledgeOf(game).steps[game.step]?.builds && hasRoute(game, operating(game).id)) return undefined;
        const weights = player === context.player ? context.weights : clubWeights(game);
        const unaided = choices.filter(({ consent }) => !consent);
        return weighOptions({ game, player, decision, choices: unaided, weights, noise, care: CARE.hasty })[0]?.action;
      },
    };
  }

  /** Where that leaves the player after a move; nothing if the budget runs out first. */
  after(action: Action): number | undefined {
    const { game: root, player, weights } = this.context;
    const draft = copyGame(root);
    let rounds = this.rounds;
    function make(next: Action): boolean {
      if (play(draft, next)) return false;
      for (const event of draft.events) if (event.type === 'round-began' && event.round !== 'choices') rounds--;
      return true;
    }
    make(action);
    for (let now = decision(draft); now && rounds > 0; now = decision(draft)) {
      if (!this.moveAt(draft, now)?.every(make)) return undefined;
    }
    if (draft.ending) return this.goal(draft.players.map(({ id }) => worth(draft, id))) + this.endingBonus(draft);
    this.budget.spend(APPRAISAL_COST);
    // The outcomes share one calendar, or a round more or less in the forecast would outweigh the moves.
    const assumptions = assumptionsOf(draft, weights);
    const { calendar, privates } = (this.assumptions ??= assumptions);
    const standings = new Appraiser(
      draft,
      draft.finale ? assumptions : { ...assumptions, calendar, privates },
    ).standings();
    const launched = majorsIn(draft, player) - majorsIn(root, player);
    return (
      this.goal(standings) +
      Math.max(0, launched) * launchBias(this.context) +
      (priorityOf(draft) === player ? PRIORITY : 0)
    );
  }

  /** A game that ends early is worth much to its winner, and nothing to anybody else. */
  private endingBonus(game: Game): number {
    if (game.ending !== 'bankruptcy') return 0;
    const { player } = this.context;
    return game.players.every(({ id }) => worth(game, id) <= worth(game, player)) ? 10_000 : -10_000;
  }

  private moveAt(game: Game, now: Decision): readonly Action[] | undefined {
    if (now.automatic) return [now.automatic];
    if (!this.budget.spend()) return undefined;
    if (game.step !== 'run') return ask(this.guide, turnOf({ game, player: now.awaited }, now)).actions;
    const { id, trains } = operating(game);
    const key = [id, game.phase, ...trains.map((train) => train.id + train.name)].join();
    let known = this.runs.get(game.board);
    if (!known) this.runs.set(game.board, (known = new Map<string, readonly Action[]>()));
    if (!known.has(key) && this.budget.spend(RUN_COST)) known.set(key, runMove(game, RUN_BUDGET).actions);
    return known.get(key);
  }
}
