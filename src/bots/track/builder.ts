import { trainLimit, type Corporation, type Game } from '../../engine/index.ts';
import { knowledgeOf, traitsOf } from '../knowledge.ts';
import { isPermanent, rosterOf } from '../value/roster.ts';
import { JUDGEMENT } from './judgement.ts';
import { CARE, type Lookahead } from './lookahead.ts';
import { TrialBoard } from './trial-board.ts';
import { EXPRESS, totalEarnings, type Reach } from './earnings.ts';
import { prospectsOn, type Prospects } from './prospects.ts';
import { survey, type Survey } from './survey.ts';
import { waysTo, type Gap, type Target } from './ways.ts';

/** Somewhere worth building to. */
export interface Prize extends Target {
  readonly prize: number;
}

/** A prize with the tiles that are missing. */
export interface Goal {
  readonly hex: number;
  readonly prize: number;
  readonly gaps: readonly Gap[];
}

interface Measure {
  readonly now: number;
  readonly planned: number;
  readonly hasRoute: boolean;
  /** Both as one figure. */
  readonly value: number;
}

/** The stops through which an express looks for the next station. */
const EXPRESS_SURVEY = 6;
const FEW_LEGS = 8;
/** A train that will not rust runs for about this many turns more than one that will. */
const LONG_LIFE = 1.5;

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

/** Weighs changes to the map for one corporation. */
export class Builder {
  readonly board: TrialBoard;
  readonly prospects: Prospects;
  /** What a dollar of planned revenue is worth, and a dollar of the treasury's. */
  readonly future: number;
  readonly thrift: number;
  /** What its planned trains would earn on the track that is there. */
  readonly built: number;
  private readonly game: Game;
  private readonly lookahead: Lookahead;
  private readonly trains: readonly Reach[];
  private readonly planned: readonly Reach[];
  private readonly next: readonly Reach[] | undefined;
  private readonly longest: number;
  private measured: Measure | undefined;

  constructor(game: Game, corporation: Corporation, lookahead: Lookahead) {
    const { roundsLeft, care } = lookahead;
    const tiles = care === CARE.hasty ? 3 : 4;
    const fleet = rosterOf(game).fleet(corporation);
    const settled = fleet.some(isPermanent);
    this.game = game;
    this.lookahead = lookahead;
    this.board = new TrialBoard(game, corporation);
    this.trains = fleet.map(({ reach }) => reach);
    this.planned = plannedTrains(game, corporation);
    this.next = nextTrains(game, corporation);
    const reaches = [...this.trains, ...this.planned];
    this.longest = Math.max(...reaches.map((reach) => (reach === EXPRESS ? EXPRESS_SURVEY : reach)));
    // A corporation that is out on its own must look further, and has few enough open ends to afford it.
    const found = survey(this.board, this.longest);
    const isRemote = this.longest > 3 && found.hubs.reduce((sum, { legs }) => sum + legs.length, 0) < FEW_LEGS;
    const horizon = {
      tiles: Math.min(tiles + Number(isRemote), roundsLeft + 1),
      tileConfidence: JUDGEMENT.tileConfidence,
      stops: isRemote ? 4 : 2,
    };
    this.prospects = prospectsOn(this.board, horizon);
    this.built = this.plannedEarnings(found);
    this.future = Math.min(roundsLeft, JUDGEMENT.planning * (settled ? LONG_LIFE : 1));
    this.thrift = roundsLeft < 2 && fleet.length > 0 ? 0.02 : JUDGEMENT.thrift * (settled ? 0.25 : 1);
  }

  /** What its trains would earn on the board as it stands, and what its planned ones could. */
  measure(visit?: (port: number, stops: number) => void): Measure {
    const found = survey(this.board, this.longest, this.prospects, visit);
    const now = totalEarnings(found, this.trains);
    const planned = this.future > 0 ? this.plannedEarnings(found) : 0;
    const hasRoute = found.hubs.some(({ legs }) => legs.some(({ unbuilt }) => !unbuilt));
    return { now, planned, hasRoute, value: now + this.future * planned };
  }

  private plannedEarnings(found: Survey): number {
    const later = totalEarnings(found, this.planned, true);
    return this.next ? (later + totalEarnings(found, this.next, true)) / 2 : later;
  }

  get current(): Measure {
    return (this.measured ??= this.measure());
  }

  goals(): Goal[] {
    const { game, board, lookahead } = this;
    const wanted = knowledgeOf(game).prizes?.(game, board) ?? [];
    const ways = waysTo(board, wanted);
    return wanted.flatMap(({ hex, prize }, index) => {
      const gaps = ways[index];
      const inTime = gaps && gaps.length > 0 && gaps.length <= 2 * lookahead.roundsLeft;
      return inTime ? [{ hex, gaps, prize }] : [];
    });
  }
}
