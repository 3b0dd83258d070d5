import { seededChance, type Chance } from '../../src/bots/chance.ts';
import { knowledgeOf } from '../../src/bots/knowledge.ts';
import { OUTPUTS } from '../../src/bots/net/layout.ts';
import { bestBy } from '../../src/bots/reasons.ts';
import type { Position } from '../../src/bots/tactics.ts';
import { withHabit, type Taste } from '../../src/bots/turns/candidates.ts';
import { Planner, QUICK, tasteFor, type Plan } from '../../src/bots/turns/planner.ts';
import { endsTurn, Playout } from '../../src/bots/turns/playout.ts';
import { Accounts } from '../../src/bots/value/accounts.ts';
import { judge, resultOf } from '../../src/bots/value/judge.ts';
import {
  must,
  newGame,
  titleOf,
  worth,
  type Action,
  type CorporationId,
  type Ending,
  type Game,
  type GameRequest,
  type PlayerId,
} from '../../src/engine/index.ts';
import '../../src/titles/index.ts';
import { pack, type Episode } from './episode.ts';
import { Fates, type Reading } from './fates.ts';
import { MarkedNet } from './marked-net.ts';

export interface Seat {
  /** Which of the game's `nets` it plays by. */
  readonly net: number;
  /** A habit that it has for this game, on top of the usual taste. */
  readonly habit: Taste;
  /** How often it tries a plan that is not its best. */
  readonly curiosity: number;
}

export interface Fixture {
  readonly request: GameRequest & { readonly seed: number };
  readonly nets: readonly Float32Array[];
  readonly seats: readonly Seat[];
  /** Whether it stops at the first stock round of the last phase. What follows is dear to play, and quickly learned. */
  readonly isCut: boolean;
  /** The seat that net 0 knows for its own. */
  readonly exploiter?: PlayerId;
}

export interface Played {
  readonly episode: Episode;
  readonly ending: Ending | null;
  readonly rounds: number;
  readonly meanWorth: number;
}

/** A game that has gone nowhere by then is scored as it stands. */
const LAST_STOCK_ROUND = 25;
/** A plan that is so many dollars worse is e times less likely to be tried. */
const TEMPERATURE = 70;

interface Step {
  readonly floats: Float32Array;
  readonly rows: readonly { readonly id: CorporationId; readonly price: number }[];
  readonly regret: readonly number[];
  readonly bids: Game['bids'];
  reading?: Reading;
}

const pool: MarkedNet[] = [];

function loaded(weights: Float32Array, index: number): MarkedNet {
  const net = (pool[index] ??= new MarkedNet(weights));
  net.load(weights);
  return net;
}

function tried(plans: readonly Plan[], { curiosity }: Seat, chance: Chance): Plan {
  const open = chance.fraction() < curiosity ? plans.slice(1).filter(({ after }) => !after.ending) : [];
  const top = open[0]?.value ?? 0;
  return open.length > 0 ? chance.weighted(open, ({ value }) => Math.exp((value - top) / TEMPERATURE)) : must(plans[0]);
}

/** The net takes a leading bid for won, so a position in which one was yet to be beaten would teach it wrongly. */
function isOutbid({ bids }: Step, { company, price }: Action<'bid'>): boolean {
  const leading = bids.findLast((bid) => bid.company === company);
  return leading !== undefined && leading.price < price;
}

function episodeOf(steps: readonly Step[], fates: Fates, players: number, leads: Episode['leads']): Episode {
  const floats = new Float32Array(steps.reduce((sum, step) => sum + step.floats.length, 0));
  let end = 0;
  const starts = Uint32Array.from(steps, (step) => {
    const start = end;
    floats.set(step.floats, start);
    end += step.floats.length;
    step.rows.forEach(({ id, price }, row) => {
      const later = fates.after(step.reading ?? fates.reading(), id, price);
      floats.set(later, end - (step.rows.length - row) * OUTPUTS.corporation);
    });
    return start;
  });
  return {
    players,
    corporations: Uint8Array.from(steps, ({ rows }) => rows.length),
    starts,
    floats,
    regrets: Float32Array.from(steps.flatMap(({ regret }) => regret)),
    leads,
  };
}

/** Plays one game without search, and keeps what the net is to learn from it. */
export default function selfPlay({ request, nets: weights, seats, isCut, exploiter }: Fixture): Played {
  const game = newGame(request);
  const chance = seededChance(request.seed);
  const nets = weights.map(loaded);
  const pupil = must(nets[0]);
  pupil.seat = exploiter;
  const { taste } = knowledgeOf(game);
  const minds = seats.map((seat) => ({
    net: must(nets[seat.net]),
    taste: withHabit(taste, seat.habit),
    breadth: QUICK,
  }));
  const fates = new Fates(game);
  let steps: Step[] = [];

  function planOf(position: Position) {
    const { player } = position;
    const mind = must(minds[player]);
    const plans = new Planner(mind, player).plansFrom(position);
    const seat = must(seats[player]);
    const plan = tried(plans, seat, chance);
    if (plan.after.ending) return plan.actions;
    const best = must(bestBy(plans, ({ value, kinds }) => value - tasteFor(seat.habit, kinds)));
    const accounts = new Accounts(plan.after);
    judge(pupil, plan.after, accounts);
    steps.push({
      floats: pack(pupil),
      rows: accounts.railways.map(({ corporation, price }) => ({ id: corporation.id, price })),
      regret: best.verdict.leads.map((lead, seat) => lead - must(plan.verdict.leads[seat])),
      bids: plan.after.bids,
    });
    return plan.actions;
  }

  const playout = new Playout(game, planOf, chance, (action) => {
    fates.note();
    if (action.type === 'bid') steps = steps.filter((step) => !isOutbid(step, action));
    if (!endsTurn(game)) return;
    for (let at = steps.length - 1, step; (step = steps[at]) && !step.reading; at--) step.reading = fates.reading();
  });
  const isAtCut = () => isCut && game.round.kind === 'stock' && game.phase === titleOf(game).phases.length - 1;
  while (!game.ending && game.stockRound < LAST_STOCK_ROUND && !isAtCut()) playout.step();
  return {
    episode: episodeOf(steps, fates, seats.length, !game.ending && isAtCut() ? undefined : resultOf(game).leads),
    ending: game.ending,
    rounds: fates.rounds,
    meanWorth: game.players.reduce((sum, { id }) => sum + worth(game, id), 0) / seats.length,
  };
}
