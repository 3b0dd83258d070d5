import {
  firstEdge,
  hasEdge,
  hasRoute,
  hexOf,
  must,
  nextTrain,
  operating,
  partnersOf,
  powersIn,
} from '../../engine/index.ts';
import type { Choice, Face, Game, Hex, TileOffer } from '../../engine/index.ts';
import { from, ofType, passing } from '../choices.ts';
import { knowledgeOf, traitsOf } from '../knowledge.ts';
import { because, bestBy, ranked, type Option, type Reason } from '../reasons.ts';
import { ordinary } from '../value/roster.ts';
import { Builder, laysTwice, type Measure, type Prize } from './builder.ts';
import { EXPRESS, LOCAL } from './earnings.ts';
import { JUDGEMENT } from './judgement.ts';
import type { Lookahead } from './lookahead.ts';
import { hexOfStop, isCrossing, type Trail } from './marks.ts';
import { plansFor, type Plan, type Terms } from './plans.ts';
import { rehearsed } from './rehearsal.ts';
import { withSideEffects } from './side-effects.ts';
import { waysTo } from './ways.ts';
import { advances, withWorks, worksOn, type Works } from './works.ts';

/** A place that the family wants built to, with the tiles that are missing. */
interface Goal {
  readonly hex: number;
  readonly works: Works;
  readonly value: number;
}

interface Candidate {
  readonly choice: Choice<'lay-tile'>;
  readonly offer: TileOffer;
  readonly hex: Hex;
  readonly face: Face;
  /** The best of the plans that it advances, and what the others are worth. */
  readonly plan: Plan | undefined;
  readonly otherPlans: number;
  readonly goals: readonly Goal[];
  /** What it is worth beside its plans and its runs, less its price. */
  readonly extra: number;
  /** A first guess at its whole worth, which picks the lays that are tried. */
  readonly value: number;
}

/** The lays that are tried however long it takes, and the most that are tried on one hex. */
const [LEAST_TRIED, TRIED_ON_A_HEX] = [2, 3];
/** What is believed of a plan that has not been tried, and of one that the treasury cannot pay for. */
const [UNTRIED, UNFUNDED] = [0.3, 0.3];
/** The turns of building beyond which a goal is given up. */
const FARTHEST_GOAL = 10;
/** What a lay must gain to be worth using up a private. */
const POWER_RESERVE = 10;
/** What later runs gain where a town is taken off a line that is wanted: it would cost them a city's place. */
const TOWN_REMOVED = 5;
/** How much dearer track is to a corporation that is saving to convert its train. */
const UNCONVERTED = 4;
/** What an exit is taken to be worth that leads to open land, or to track. */
const [OPEN_LAND, TRACK] = [5, 25];

/** Whether a route would bind a corporation to a train that its president cannot pay for. */
function avoidsRoute(game: Game, roundsLeft: number): boolean {
  const { id, trains, cash, president } = operating(game);
  const short = (nextTrain(game)?.price ?? 0) - cash;
  if (trains.length > 0 || short <= 0 || !knowledgeOf(game).routelessExempt || hasRoute(game, id)) return false;
  return short > must(game.players[must(president)]).cash || short > 120 * roundsLeft;
}

/** By hex, what a dollar more at its stop is worth on the routes that call there. */
function trafficOf({ current, future, planned }: Builder): Map<number, number> {
  const traffic = new Map<number, number>();
  const add = (hex: number, weight: number) => traffic.set(hex, (traffic.get(hex) ?? 0) + weight);
  function addCalls(trail: Trail | undefined, weight: number): void {
    for (let at = trail; at; at = at.before) if (!isCrossing(at.mark)) add(hexOfStop(at.mark), weight);
  }
  for (const run of [current.run, current.plannedRun]) {
    const weight = run === current.plannedRun ? future + Number(run === current.run) : 1;
    for (const { hub, one, other } of run) {
      if (hub) add(hub.hex, weight);
      addCalls(one, weight);
      addCalls(other, weight);
    }
    if (current.run === current.plannedRun) break;
  }
  for (const { hex } of current.found.hubs) add(hex, planned.includes(EXPRESS) ? 2 * (1 + future) : 0.5);
  return traffic;
}

/** Weighs the operating corporation's lays, each by what a turn that is spent on it brings. */
class Planner implements Terms {
  readonly yellow: number;
  readonly routeless: boolean;
  private readonly game: Game;
  private readonly builder: Builder;
  private readonly offered = new Set<number>();
  /** What it must keep for a train. */
  private readonly needed: number;
  private readonly thrift: number;
  private readonly traffic: ReadonlyMap<number, number>;
  /** By hex, those that need a tile there. */
  private readonly plans = new Map<number, Plan[]>();
  private readonly goals = new Map<number, Goal[]>();

  constructor(game: Game, choices: readonly Choice<'lay-tile'>[], lookahead: Lookahead) {
    const corporation = operating(game);
    this.game = game;
    this.builder = new Builder(game, corporation, lookahead);
    this.yellow = laysTwice(game) ? JUDGEMENT.halfTurn : 1;
    this.routeless = avoidsRoute(game, lookahead.roundsLeft);
    this.needed = corporation.trains.length === 0 ? (nextTrain(game)?.price ?? 0) : 0;
    // A local train rusts unless there is the cash to turn its card over in time.
    const mustConvert = ordinary(game, corporation).at(-1)?.reach === LOCAL && hasRoute(game, corporation.id);
    this.thrift = this.builder.thrift * (mustConvert ? UNCONVERTED : 1);
    this.traffic = trafficOf(this.builder);
    for (const { lays } of choices) {
      let last = '';
      for (const { hex } of lays) if (hex !== last) this.offered.add(hexOf(game, (last = hex)).index);
    }
    file(this.plans, this.triedPlans());
    file(this.goals, this.findGoals());
  }

  mayBegin(hex: number): boolean {
    return this.offered.has(hex);
  }

  worth({ turns, cost: full }: Works, gain: number, saving = 0): number {
    const cost = full - saving;
    const { future, roundsLeft, board } = this.builder;
    const runs = Math.min(1 + future, roundsLeft + 2 - Math.max(1, turns));
    const belief = cost > board.corporation.cash ? UNFUNDED : 1;
    return ((gain * runs - this.priceOf(cost)) * belief) / turns;
  }

  options(choice: Choice<'lay-tile'>): Option[] {
    const { builder } = this;
    const candidates = choice.lays.flatMap((offer) => this.candidate(choice, offer) ?? []);
    const lastStep = builder.work + builder.diligence.trials / (choice.power === undefined ? 1 : 2);
    const tried: Candidate[] = [];
    const options: Option[] = [];
    for (const candidate of candidates.sort((a, b) => b.value - a.value)) {
      if (options.length >= LEAST_TRIED && builder.work > lastStep) break;
      const onHex = tried.filter(({ hex }) => hex === candidate.hex);
      if (onHex.length >= TRIED_ON_A_HEX || onHex.some(({ face }) => looksAlike(face, candidate.face))) continue;
      tried.push(candidate);
      options.push(this.weigh(candidate));
    }
    return options;
  }

  private priceOf(cost: number): number {
    if (cost === 0) return 0;
    const { corporation } = this.builder.board;
    const isDear =
      corporation.cash - cost < this.needed || this.game.phase < traitsOf(this.game, corporation).poorUntil;
    return cost * this.thrift * (isDear ? JUDGEMENT.dearTrack : 1);
  }

  /** The likeliest plans are laid on the board, where all trains can answer to them. */
  private triedPlans(): Plan[] {
    const { builder } = this;
    const lastStep = builder.work + builder.diligence.trials;
    let tried = 0;
    return plansFor(builder, this).flatMap((plan) => {
      const { works } = plan;
      if (works.tiles === 1) return plan;
      if (tried++ >= LEAST_TRIED && builder.work > lastStep)
        return { works, gain: plan.gain, value: plan.value * UNTRIED };
      const gain = withWorks(builder.board, works, () => builder.measure()).planned - builder.current.planned;
      const value = this.worth(works, gain);
      return value > 0 ? { works, gain, value } : [];
    });
  }

  private findGoals(): Goal[] {
    const { game, builder, yellow } = this;
    const { board, roundsLeft } = builder;
    const prizes = knowledgeOf(game).prizes?.(game, board) ?? [];
    const homes = board.origins.filter(({ kind }) => kind === 'home');
    const ways = (fromHome: boolean): [Prize, Works][] => {
      const wanted = prizes.filter((prize) => prize.fromHome === fromHome);
      return [...waysTo(board, fromHome ? homes : board.origins, wanted, yellow, Math.min(FARTHEST_GOAL, roundsLeft))];
    };
    return (prizes.length > 0 ? [...ways(true), ...ways(false)] : []).map(([{ hex, prize }, works]) => ({
      hex,
      works,
      value: prize * JUDGEMENT.goalConfidence ** works.turns,
    }));
  }

  /** The ports that a tile's new exits face. Later plans may have a use for them. */
  private opened({ index }: Hex, face: Face): number[] {
    const { board } = this.builder;
    const ports: number[] = [];
    for (let exits = face.exits & ~board.face(index).exits; exits !== 0; exits &= exits - 1) {
      const port = board.facing[(index << 3) | firstEdge(exits)] ?? -1;
      if (port >= 0) ports.push(port);
    }
    return ports;
  }

  private hasTrack(port: number): boolean {
    return hasEdge(this.builder.board.face(port >> 3).exits, port & 7);
  }

  private promiseAt(port: number): number {
    return this.hasTrack(port) ? TRACK : (this.builder.board.opening(port)?.arrival?.revenue ?? OPEN_LAND);
  }

  /** A plan, where a private makes one of its tiles cheaper. */
  private atPrice(plan: Plan, hex: number, { cost }: TileOffer): Plan {
    const { works, gain, value } = plan;
    const link = worksOn(works, hex)?.link;
    if (link?.tiles !== 1 || link.cost <= cost) return plan;
    return { works, gain, value: value + this.worth(works, gain, link.cost - cost) - this.worth(works, gain) };
  }

  /** Nothing, where there is no sign that the lay could gain anything. */
  private candidate(choice: Choice<'lay-tile'>, offer: TileOffer): Candidate | undefined {
    const { game, builder } = this;
    const { board, roundsLeft } = builder;
    const hex = hexOf(game, offer.hex);
    const { index } = hex;
    const [old, plans, goalsHere] = [board.face(index), this.plans.get(index), this.goals.get(index)];
    if (!plans && !goalsHere && old.stops.length === 0 && choice.power === undefined) return undefined;
    const face = board.map.face(offer.tile, offer.rotation);
    let plan: Plan | undefined;
    let otherPlans = 0;
    for (const each of plans ?? []) {
      if (!advances(each.works, index, face)) continue;
      if (plan) otherPlans = Math.max(otherPlans, each.value);
      else plan = this.atPrice(each, index, offer);
    }
    const goals = goalsHere?.filter(({ works }) => advances(works, index, face)) ?? [];
    const richer = board.revenue(index, 0, face) - (old.exits === 0 ? 0 : board.revenue(index, 0));
    const direct = richer * (this.traffic.get(index) ?? 0.3) - this.priceOf(offer.cost);
    let extra = -JUDGEMENT.leastGain;
    if (roundsLeft > 2) for (const port of this.opened(hex, face)) extra += JUDGEMENT.openness * this.promiseAt(port);
    for (const { value } of goals) extra += value;
    if (old.stops.length > 0 && face.stops.length === 0 && (plan ?? goals[0])) extra += TOWN_REMOVED * builder.future;
    const value = this.blend(direct, plan?.value, otherPlans, offer) + extra;
    return { choice, offer, hex, face, plan, otherPlans, goals, extra, value };
  }

  /** A tile counts for its best purpose, and a little for the next. Both figures have paid its price. */
  private blend(direct: number, planned: number | undefined, otherPlans: number, { cost }: TileOffer): number {
    if (planned === undefined) return direct;
    const second = direct > planned ? planned : Math.max(otherPlans, direct + (direct > 0 ? this.priceOf(cost) : 0));
    return Math.max(direct, planned) + JUDGEMENT.secondUse * Math.max(0, second);
  }

  private weigh(candidate: Candidate): Option {
    const { game, builder } = this;
    const { choice, offer, hex, face, plan, otherPlans, extra } = candidate;
    const after = builder.board.withTile(hex, face, () => builder.measure());
    const gain = after.value - builder.current.value - this.priceOf(offer.cost);
    const direct = gain > 0 && face.color === 'yellow' ? gain / this.yellow : gain;
    // A plan of one tile has now been tried.
    const planned = plan && (plan.works.tiles > 1 ? plan.value : Math.min(plan.value, 0) + otherPlans);
    let value = this.blend(direct, planned || undefined, plan?.works.tiles === 1 ? 0 : otherPlans, offer) + extra;
    for (const power of powersIn(choice)) {
      const isFree = knowledgeOf(game).freeLays.includes(power);
      value -= isFree ? -1 : Math.min(POWER_RESERVE, 5 * builder.roundsLeft);
    }
    if (this.routeless && after.found.hubs.some(({ legs }) => legs)) value -= this.needed;
    return {
      action: { ...from(choice), hex: offer.hex, tile: offer.tile, rotation: offer.rotation, ...partnersOf(choice) },
      value,
      reason: this.reasonFor(candidate, after, direct, value),
    };
  }

  private reasonFor(
    { hex, face, plan, goals: [goal] }: Candidate,
    after: Measure,
    direct: number,
    value: number,
  ): Reason {
    const { board, current } = this.builder;
    if (goal && goal.value > value / 3)
      return because('track-leads', { hex: board.hex(goal.hex).id, tiles: goal.works.tiles - 1 });
    const isBegun = plan !== undefined && plan.works.tiles > 1 && plan.value > direct;
    if (!isBegun && after.now > current.now) return because('track-earns', { gain: after.now - current.now });
    const gain = isBegun ? plan.gain : after.planned - current.planned;
    if (gain > 0) return because('track-plans', { gain: 10 * Math.ceil(gain / 10) });
    const port = bestBy(this.opened(hex, face), (each) => this.promiseAt(each));
    if (port === undefined) return because('plain');
    return because('track-leads', { hex: board.hex(port >> 3).id, tiles: this.hasTrack(port) ? 0 : 1 });
  }
}

/** Lists each item, best first, under every hex of its works. */
function file<T extends Plan | Goal>(byHex: Map<number, T[]>, items: T[]): void {
  for (const item of items.sort((a, b) => b.value - a.value)) {
    for (let at: Works | undefined = item.works; at; at = at.before) {
      const list = byHex.get(at.hex);
      if (list) list.push(item);
      else byHex.set(at.hex, [item]);
    }
  }
}

const looksAlike = (a: Face, b: Face): boolean =>
  a.tile === b.tile &&
  a.exits === b.exits &&
  a.through.every((edges, edge) => edges === b.through[edge]) &&
  a.stopExits.every((exits) => b.stopExits.includes(exits));

/** The lays worth considering, and the pass. */
export function layOptions(game: Game, choices: readonly Choice[], lookahead: Lookahead): Option[] {
  const offered = ofType(choices, 'lay-tile').filter(({ consent }) => !consent);
  if (offered.length === 0) return passing(choices);
  const planner = new Planner(game, offered, lookahead);
  const options = [
    ...passing(choices, because(planner.routeless ? 'stays-routeless' : 'track-useless')),
    ...offered.flatMap((choice) => planner.options(choice)),
  ];
  return rehearsed(game, withSideEffects(game, ranked(options), lookahead), lookahead, layOptions);
}
