import { continueTurn, corporationOf, decision, directly, isRefusal, must } from '../../engine/index.ts';
import type { Action, Choice, Game, PlayerId } from '../../engine/index.ts';
import { passIn } from '../choices.ts';
import { freeMoves } from '../free-moves.ts';
import { knowledgeOf } from '../knowledge.ts';
import type { Net } from '../net/net.ts';
import { best, bestBy, ranked } from '../reasons.ts';
import { positionOf } from '../steps.ts';
import type { Position } from '../tactics.ts';
import { CARE } from '../track/lookahead.ts';
import { Accounts } from '../value/accounts.ts';
import { roundsOverdue } from '../value/calendar.ts';
import { exposureOf } from '../value/exposure.ts';
import { aimOf, judge, netOf, type Verdict } from '../value/judge.ts';
import { forgone, type Project } from '../value/project.ts';
import { candidatesOf, withHabit, type Candidates, type MoveKind, type Taste } from './candidates.ts';
import { cheapestSale, withoutAfterthoughts } from './sales.ts';

/** A way to finish a turn: its actions, after which the player passes what is left. */
export interface Plan {
  readonly actions: readonly Action[];
  readonly kinds: readonly MoveKind[];
  /** The position at the end of the turn. No game goes on from it. */
  readonly after: Game;
  readonly verdict: Verdict;
  /** The player's aim, with his taste for these moves. */
  readonly value: number;
}

/** Who plans, and how widely. */
export interface Mind {
  readonly net: Net;
  readonly taste: Taste;
  /** How many plans he tries to carry further. */
  readonly breadth: number;
}

/** The breadth of self-play and rollouts, and that of a move at the table. */
export const [QUICK, CAREFUL] = [2, 6];

/** The mind of every level, which differ in their breadth and habits. */
export const mindFor = (game: Game, breadth: number, habit?: Taste): Mind => {
  const { taste } = knowledgeOf(game);
  return { net: netOf(game), taste: habit ? withHabit(taste, habit) : taste, breadth };
};

type Path = Pick<Plan, 'actions' | 'kinds'>;

/** A plan that could be carried further, and the most that this is hoped to reach. */
interface Stem {
  readonly plan: Plan;
  readonly hope: number;
}

/** What may follow a move that seems bad by itself: a purchase with its cash, or the train that comes after. */
const HOPE: Partial<Record<MoveKind, number>> = { 'sell-shares': 70, 'buy-train': 120, transfer: 60 };
const LEAST_HOPE = 10;
/** The other ways of taking a choice are tried where it is this close to the best. */
const CLOSE = 60;
/** Of the stock moves of a kind that have been judged before, so many of the best are tried again after another. */
const TRIED_AGAIN = 2;
/** Past this much work, a player who is far over the limit tries only the largest blocks. */
const FORCED_WORK = 20_000;
/** A treasury from which a new president could help himself. */
const RICH = 250;

export const tasteFor = (taste: Taste, kinds: readonly MoveKind[]): number =>
  kinds.reduce((sum, kind) => sum + (taste[kind] ?? 0), 0);

const isNewTrain = (choice: Choice): boolean => choice.type === 'buy-train' && choice.seller === 'depot';

function keyOf(action: Action): string {
  if (action.type === 'sell-shares') return `-${action.corporation}`;
  if (action.type === 'buy-share') return action.from + action.corporation + (action.power ?? '');
  return 'company' in action ? action.company : 'corporation' in action ? action.corporation : action.type;
}

/** Finds the best ways to finish a turn, best first from the move that is judged best. Every move is the engine's. */
export class Planner {
  /** The players and corporations of all the positions that it has judged, which is what its time goes into. */
  work = 0;
  private readonly plans: Plan[] = [];
  private readonly stems: Stem[] = [];
  private readonly mind: Mind;
  private readonly player: PlayerId;
  private readonly project: Project | undefined;
  /** What each stock move gained when it was first tried. */
  private readonly gains = new Map<string, number>();
  private top = -Infinity;

  /** A project is too dear to seek in every turn of a rollout, so only a move at the table has one. */
  constructor(mind: Mind, player: PlayerId, project?: Project) {
    this.mind = mind;
    this.player = player;
    this.project = project;
  }

  /** Best first. A position that is not the planner's to decide has none. */
  plansFrom(position: Position): Plan[] {
    const pass = passIn(position.choices);
    const path = { actions: [], kinds: [] };
    const stop = pass && this.add({ actions: [pass], kinds: [] }, position.game);
    this.extend(position, path, stop);
    return this.carryOn();
  }

  /** The plans that begin with an action, whoever makes it. */
  plansAfter(game: Game, action: Action): Plan[] {
    this.follow(positionOf(game, must(decision(game))), { actions: [], kinds: [] }, action, action.type);
    return this.carryOn();
  }

  private carryOn(): Plan[] {
    for (let tried = 0; tried < this.mind.breadth;) {
      const stem = bestBy(this.stems, ({ hope }) => hope);
      if (!stem || stem.hope < this.top) break;
      this.stems.splice(this.stems.indexOf(stem), 1);
      const { after } = stem.plan;
      if (after.round.kind === 'stock' && !continueTurn(after)) continue;
      const work = this.work;
      this.extend(positionOf(after, must(decision(after))), stem.plan, stem.plan);
      if (this.work > work) tried++;
    }
    return ranked(this.plans);
  }

  private judged(game: Game): { verdict: Verdict; aim: number } {
    const accounts = new Accounts(game);
    const verdict = judge(this.mind.net, game, accounts);
    this.work += accounts.investors.length + accounts.railways.length;
    return { verdict, aim: aimOf(verdict, this.player) - exposureOf(accounts, this.player) };
  }

  private add({ actions, kinds }: Path, after: Game): Plan {
    const { verdict, aim } = this.judged(after);
    const value = aim + tasteFor(this.mind.taste, kinds) - (this.project ? forgone(this.project, after) : 0);
    const plan = { actions, kinds, after, verdict, value };
    this.top = Math.max(this.top, value);
    this.plans.push(plan);
    return plan;
  }

  /** Tries the moves of a position. `stop` is the plan that ends there, if the player may pass. */
  private extend(position: Position, path: Path, stop: Plan | undefined, skipped: readonly MoveKind[] = []): void {
    const { game } = position;
    const isBegun = path.actions.length > 0;
    const all = candidatesOf(isBegun ? withoutAfterthoughts(position) : position).filter(
      ({ kind }) => !skipped.includes(kind),
    );
    const isStock = game.round.kind === 'stock';
    const isSellingDown = isBegun && position.decision.duty !== undefined;
    const candidates = isStock && !isSellingDown ? this.promising(all) : this.withBestSale(position, all);
    const tryAll = (actions: readonly Action[], kind: MoveKind) =>
      actions.reduce((most, action) => Math.max(most, this.follow(position, path, action, kind)), -Infinity);
    const values = candidates.map(({ kind, usual }) => {
      const value = tryAll(usual, kind);
      const key = isStock && keyOf(must(usual[0]));
      if (key && !this.gains.has(key)) this.gains.set(key, value - (stop?.value ?? 0));
      return value;
    });
    const kinds = new Set(candidates.map(({ kind }) => kind));
    for (const kind of kinds) {
      const index = must(
        bestBy(candidates.keys(), (at) => (candidates[at]?.kind === kind ? must(values[at]) : -Infinity)),
      );
      if (must(values[index]) + CLOSE > this.top) tryAll(must(candidates[index]).further, kind);
    }

    const pass = isStock || !stop ? undefined : passIn(position.choices);
    const later = pass && this.reach(position, pass);
    if (pass && later?.next) {
      const passed = { actions: [...path.actions, pass], kinds: path.kinds };
      this.extend(later.next, passed, stop, [...skipped, ...kinds]);
    }
  }

  private promising(candidates: Candidates[]): Candidates[] {
    if (this.gains.size === 0) return candidates;
    const gains = candidates.map(({ usual }) => this.gains.get(keyOf(must(usual[0]))));
    const isBetter = (other: Candidates, at: number, index: number) =>
      other.kind === candidates[index]?.kind && (gains[at] ?? -Infinity) > (gains[index] ?? Infinity);
    return candidates.filter(
      (_, index) => candidates.filter((other, at) => isBetter(other, at, index)).length < TRIED_AGAIN,
    );
  }

  /** Where he must sell, one sale is followed up. */
  private withBestSale(position: Position, candidates: Candidates[]): Candidates[] {
    const sales = candidates.filter(({ kind }) => kind === 'sell-shares');
    if (sales.length === 0) return candidates;
    const others = candidates.filter(({ kind }) => kind !== 'sell-shares');
    if (others.some(({ kind }) => kind === 'bankrupt')) return others;
    const { kind, usual } = cheapestSale(position, sales, (books) => this.judged(books).aim);
    return [...others, { kind, usual: this.work > FORCED_WORK ? usual.slice(0, 1) : usual, further: [] }];
  }

  /** Makes a move, and returns the value of the plan that ends with it, or of the best that it forces. */
  private follow(position: Position, before: Path, action: Action, kind: MoveKind): number {
    const reached = this.reach(position, action);
    if (!reached) return -Infinity;
    const { after, next } = reached;
    const path = {
      actions: [...before.actions, action],
      kinds: [...before.kinds, ...this.kindsOf(action, kind, after)],
    };
    const first = this.plans.length;
    const plan = next && !passIn(next.choices) ? undefined : this.add(path, after);
    // What a dividend, a new phase or the first of two new trains is for shows only in the purchases that follow it.
    const leadsOn =
      action.type === 'dividend' ||
      after.phase !== position.game.phase ||
      (kind === 'buy-train' && next?.choices.some(isNewTrain));
    if (next && (!plan || leadsOn)) this.extend(next, path, plan);
    else if (plan && (next ?? after.round.kind === 'stock'))
      this.stems.push({ plan, hope: plan.value + (HOPE[kind] ?? LEAST_HOPE) });
    return this.plans.slice(first).reduce((most, { value }) => Math.max(most, value), -Infinity);
  }

  private kindsOf(action: Action, kind: MoveKind, after: Game): MoveKind[] {
    if (action.type === 'dividend' && action.kind !== 'payout') return ['withhold'];
    if (kind === 'buy-train') return [kind, ...Array<MoveKind>(roundsOverdue(after)).fill('overdue-train')];
    const further = knowledgeOf(after).kindOf?.(after, action);
    if (further) return [kind, further];
    const change = after.events.find((event) => event.type === 'president-changed');
    if (!change) return [kind];
    if (change.to === this.player) return [kind, 'win-presidency'];
    const isRich = corporationOf(after, change.corporation).cash >= RICH;
    return isRich ? [kind, 'lose-presidency', 'lose-treasury'] : [kind, 'lose-presidency'];
  }

  /**
   * The position after an action and, in an operating turn, after all that follows until the net must judge again. A stock
   * turn goes on only while he is over a limit.
   */
  private reach(position: Position, action: Action): { after: Game; next?: Position } | undefined {
    const after = directly(position.game, action);
    if (isRefusal(after)) return undefined;
    const isOperating = after.round.kind === 'operating';
    const isForced = action.type === 'sell-shares' && position.decision.duty !== undefined;
    if (!(isOperating || isForced) || !continueTurn(after)) return { after };
    const next = positionOf(after, must(decision(after)));
    if (!isOperating) return next.decision.duty ? { after, next } : { after };
    const play = knowledgeOf(after).steps[after.step];
    const free = next.decision.automatic ?? best(freeMoves(after, next.choices));
    if (!free && play === 'judged') return { after, next };
    const ruled = () => (typeof play === 'function' ? best(play({ ...next, care: CARE.hasty, noise: 0 })) : undefined);
    const follows = free ?? passIn(next.choices) ?? ruled();
    return follows ? this.reach(next, follows) : { after };
  }
}
