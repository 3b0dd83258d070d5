import {
  copyGame,
  operatingRoundOf,
  titleOf,
  trainLimit,
  type Corporation,
  type Game,
  type Lay,
} from '../../engine/index.ts';
import { traitsOf } from '../knowledge.ts';
import { isPermanent, rosterOf } from '../value/roster.ts';
import { revenueOf, runOf, stopsOf, type Claim, type Reach } from './earnings.ts';
import { JUDGEMENT } from './judgement.ts';
import { DILIGENCE, type Diligence, type Lookahead } from './lookahead.ts';
import { survey, type Scope, type Survey } from './survey.ts';
import { TrialBoard } from './trial-board.ts';
import type { Target } from './ways.ts';

/** Somewhere worth building to. */
export interface Prize extends Target {
  readonly prize: number;
}

/** What a corporation's trains would earn on a board, and what its planned ones would. */
export interface Measure {
  readonly now: number;
  readonly planned: number;
  /** Both as one figure. */
  readonly value: number;
  readonly found: Survey;
  readonly run: readonly Claim[];
  readonly plannedRun: readonly Claim[];
}

/** What a survey costs beside its steps. */
const OVERHEAD = 15;
const YELLOW_LAY: Lay = { hex: '', upgrade: false, power: null, extra: false };

/** The trains to build for: its own if they will last, and otherwise those that it is likely to own next. */
function plannedTrains(game: Game, corporation: Corporation): Reach[] {
  const roster = rosterOf(game);
  const fleet = roster.fleet(corporation);
  const [onSale] = roster.pileAt(roster.sold(game)).sides;
  const next = Math.max(2, onSale.reach);
  const single = trainLimit(game, corporation) < 2;
  if (!fleet.some(isPermanent)) {
    if (single) return [Math.min(next, 5)];
    return next >= 5 ? [next, 3] : [Math.min(5, next + traitsOf(game, corporation).buildsAhead), next];
  }
  const reaches = fleet.map(({ reach }) => reach);
  const mayAdd = !single && fleet.filter(isPermanent).length < 2 && corporation.cash > onSale.price / 2;
  return (mayAdd ? [...reaches, next] : reaches).sort((a, b) => b - a);
}

/** Its own trains, with the next that it can pay for. */
function nextTrains(game: Game, corporation: Corporation): Reach[] | undefined {
  const roster = rosterOf(game);
  const fleet = roster.fleet(corporation);
  const { price, reach } = roster.pileAt(roster.sold(game)).sides[0];
  const room = trainLimit(game, corporation) - fleet.filter(({ extra }) => !extra).length;
  const count = Math.min(room, Math.floor(corporation.cash / price), fleet.length === 0 ? 2 : 1);
  if (count <= 0 || traitsOf(game, corporation).trainsATurn === 1 || fleet.some(isPermanent)) return undefined;
  return [...fleet.map((train) => train.reach), ...Array<Reach>(count).fill(Math.max(2, reach))].sort((a, b) => b - a);
}

/** Whether the rules leave the operating corporation another lay after a yellow tile. */
export function laysTwice(game: Game): boolean {
  const after = copyGame(game);
  after.companies = [];
  operatingRoundOf(after).lays = [YELLOW_LAY];
  return titleOf(game).steps.get('track')?.waits(after) ?? false;
}

/** Weighs changes to the map for one corporation. */
export class Builder {
  readonly board: TrialBoard;
  readonly diligence: Diligence;
  readonly roundsLeft: number;
  /** What a dollar of planned revenue is worth, and a dollar of the treasury's. */
  readonly future: number;
  readonly thrift: number;
  readonly planned: readonly Reach[];
  /** The steps that its surveys have taken. */
  work = 0;
  private readonly trains: readonly Reach[];
  private readonly next: readonly Reach[] | undefined;
  private readonly scope: Scope;
  private measured: Measure | undefined;

  /** With `tiles`, planned routes may run so far beyond the end of the track. */
  constructor(game: Game, corporation: Corporation, { roundsLeft, care }: Lookahead, tiles = 0) {
    const fleet = rosterOf(game).fleet(corporation);
    const settled = fleet.some(isPermanent);
    this.board = new TrialBoard(game, corporation);
    this.diligence = DILIGENCE[care];
    this.roundsLeft = roundsLeft;
    this.trains = fleet.map(({ reach }) => reach);
    const planned = roundsLeft === 0 ? this.trains : plannedTrains(game, corporation);
    const isSame = planned.length === fleet.length && planned.every((reach, place) => reach === this.trains[place]);
    this.planned = isSame ? this.trains : planned;
    this.next = nextTrains(game, corporation);
    const stops = Math.max(2, ...this.trains.map(stopsOf), ...this.planned.map(stopsOf));
    this.scope = { stops, steps: this.diligence.survey, tiles: Math.min(tiles, roundsLeft) };
    this.future = Math.min(roundsLeft, JUDGEMENT.planning * (settled ? JUDGEMENT.longLife : 1));
    this.thrift = roundsLeft < 2 && fleet.length > 0 ? 0.02 : JUDGEMENT.thrift * (settled ? 0.25 : 1);
  }

  /** The board as it stands, with whatever is being tried on it. */
  measure(): Measure {
    const found = survey(this.board, this.scope);
    const planning = this.scope.tiles > 0;
    const run = runOf(found, this.trains);
    const plannedRun = this.planned === this.trains && !planning ? run : runOf(found, this.planned, planning);
    const [now, later] = [revenueOf(run), revenueOf(plannedRun)];
    const planned = this.next ? (later + revenueOf(runOf(found, this.next, planning))) / 2 : later;
    this.work += found.work + OVERHEAD;
    return { now, planned, value: now + this.future * planned, found, run, plannedRun };
  }

  /** The board as it really is. It must first be asked for while nothing is being tried. */
  get current(): Measure {
    return (this.measured ??= this.measure());
  }
}
