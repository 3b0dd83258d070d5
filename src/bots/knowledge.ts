import { roomOf, titleOf } from '../engine/index.ts';
import type {
  CompanyId,
  Corporation,
  CorporationId,
  CorporationKind,
  Game,
  Hex,
  Station,
  Stop,
  Title,
} from '../engine/index.ts';
import type { Ratings } from './rating.ts';
import type { Tactics } from './tactics.ts';
import type { Weights } from './weights.ts';

/** How a corporation that starts now gets its capital. */
export interface Funding {
  /** The shares that must be sold before it operates. */
  readonly floatsAt: number;
  /** Whether it then gets ten times its par, and not the price of each share as it is sold. */
  readonly full: boolean;
}

/** How far `master` can look ahead in a title, and how much that tells it. */
export interface Search {
  /** The decisions that it may simulate for one move at full effort. They must take under two seconds. */
  readonly budget: number;
  /** The rounds that it plays out after the current one, if the budget allows. */
  readonly furtherRounds: number;
  /** A move this far behind the best by its first impression is not searched. Where all others are, the choice is plain. */
  readonly window: number;
  /** Nor is one that seems this much worse than passing: the search lacks some of the reasons. */
  readonly dubious: number;
  /** How much the search counts against that first impression. */
  readonly trust: number;
}

/** How one kind of corporation is run. */
export interface Traits {
  /** Whether its shares are traded. Otherwise one player owns it whole. */
  readonly isPublic: boolean;
  /** How its network usually turns out, where 1 is a good one. */
  readonly promise: number;
  /** The part of its revenue that stays in the treasury when it pays out. */
  readonly retained: number;
  readonly runsExpress: boolean;
  /** Whether it may buy a local train before its first run. */
  readonly startsWithLocal: boolean;
  /** The most trains that it is likely to buy in one turn. */
  readonly trainsATurn: number;
  /** The operating rounds of other corporations' purchases that come before its first. */
  readonly firstWait: number;
  /** How many stops longer than the train on sale the routes are for which it builds. */
  readonly buildsAhead: number;
  /** The part of the usual number of lays that is tried for it. */
  readonly layEffort: number;
  /** Until this phase, by its place in the list, it needs every dollar for its next train. */
  readonly poorUntil: number;
  /** The steps that a dividend moves its price up. */
  rise(paid: number, price: number): number;
}

/** What an experienced player knows of a title. It only guides valuations: `decision` says what is legal. */
export interface Knowledge extends Tactics {
  /** As `scripts/bot-ratings.ts` derives them from the arena's results. */
  readonly ratings: Ratings;
  /** By pile of the depot, the operating rounds for which it usually lasts. */
  readonly pileRounds: readonly number[];
  /** By phase, what each stop of a decent route pays. */
  readonly stopRevenue: readonly number[];
  /** By phase, what well-invested cash returns in an operating round. */
  readonly returns: readonly number[];
  /** By phase, what all corporations together earn in an operating round. */
  readonly turnover: readonly number[];
  /** How a corporation's network usually turns out, where 1 is typical. */
  readonly promise: Readonly<Record<CorporationId, number>>;
  readonly traits: { readonly major: Traits } & Partial<Record<CorporationKind, Traits>>;
  /** The privates whose tile comes on top of the turn's at no loss. Any other is saved for a lay that needs it. */
  readonly freeLays: readonly CompanyId[];
  /** The phase that closes the privates that have a price. */
  readonly closingPhase?: string;
  /** The corporation's own shares that pay it dividends. Where they are its unsold ones, it sells them for itself. */
  readonly paidFor: 'ipo' | 'pool';
  /** Whether a corporation without a route may go without a train. */
  readonly routelessExempt: boolean;
  /** What turning a train card over costs. */
  readonly conversion?: number;
  /** The operating rounds that are added to the set in which the bank breaks. */
  readonly addedRounds: number;
  /** How `club` judges in this title. */
  readonly weights: Weights;
  /** How `master` does, as `scripts/tune.ts` left them. */
  readonly tuned?: Weights;
  readonly search: Search;
  /** The kind of station whose city pays twice on a route from the home. */
  readonly doubledStation?: Station['kind'];
  funding(game: Game): Funding;
  /** The steps that a sale moves it down. */
  fall(game: Game, byPresident: boolean, shares: number): number;
  /** The cards that leave the depot unbought at the end of this stock round or a later one, `left` being in the top pile. */
  exports?(game: Game, thisRound: boolean, left: number): number;
  stopBonus?(corporation: Corporation, hex: Hex, stop: Stop): number;
}

declare module '../engine/rooms.ts' {
  interface Rooms {
    /** A family's room serves titles that it has never seen, so it works from their components. */
    bot: (title: Title) => Knowledge;
  }
}

const known = new WeakMap<Title, Knowledge>();

export function knowledgeOf(game: Game): Knowledge {
  const title = titleOf(game);
  let knowledge = known.get(title);
  if (!knowledge) known.set(title, (knowledge = roomOf(title, 'bot')(title)));
  return knowledge;
}

export function traitsOf(game: Game, { kind }: Pick<Corporation, 'kind'>): Traits {
  const { traits } = knowledgeOf(game);
  return traits[kind] ?? traits.major;
}

export const clubWeights = (game: Game): Weights => knowledgeOf(game).weights;

export const tunedWeights = (game: Game): Weights => knowledgeOf(game).tuned ?? clubWeights(game);

/** A figure for each phase of a title, evenly from the first to the last. */
export const byPhase = ({ phases }: Title, first: number, last: number): number[] =>
  phases.map((_, index) => first + ((last - first) * index) / Math.max(1, phases.length - 1));

/** An ordinary corporation, as a family starts from it. */
export const MAJOR: Traits = {
  isPublic: true,
  promise: 0.95,
  retained: 0,
  runsExpress: true,
  startsWithLocal: false,
  trainsATurn: 3,
  firstWait: 1,
  buildsAhead: 2,
  layEffort: 1,
  poorUntil: 0,
  rise: () => 1,
};
