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
import type { Weights } from './net/net.ts';
import type { Ratings } from './rating.ts';
import type { Tactics } from './tactics.ts';
import type { Taste } from './turns/candidates.ts';

/** How much `master` may search for one move. */
export interface Search {
  /** At full effort, in the planner's unit. It must take under two seconds. */
  readonly work: number;
  /** Below full effort it has the effort to this power. Under 1 suits a title in which a few rollouts tell much. */
  readonly thrift: number;
}

/** How one kind of corporation is run. */
export interface Traits {
  /** Whether its shares are traded. Otherwise one player owns it whole. */
  readonly isPublic: boolean;
  /** How its network usually turns out, where 1 is a good one. */
  readonly promise: number;
  /** The most trains that it is likely to buy in one turn. */
  readonly trainsATurn: number;
  /** How many stops longer than the train on sale the routes are for which it builds. */
  readonly buildsAhead: number;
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
  /** The operating rounds that are added to the set in which the bank breaks. */
  readonly addedRounds: number;
  /** The net's. A title that has none of its own plays on its family's. */
  readonly weights: Weights;
  readonly taste: Taste;
  readonly search: Search;
  /** The kind of station whose city pays twice on a route from the home. */
  readonly doubledStation?: Station['kind'];
  /** The shares that must be sold before a corporation that starts now operates. */
  floatsAt(game: Game): number;
  stopBonus?(corporation: Corporation, hex: Hex, stop: Stop): number;
}

declare module '../engine/rooms.ts' {
  interface Rooms {
    /** A family's room serves titles that it has never seen, so it works from their components. */
    bot: (title: Title) => Knowledge;
  }
}

const known = new WeakMap<Title, Knowledge>();

/** It is asked for many times in each judgement, and nearly always of the same title. */
let latest: { title: Title; knowledge: Knowledge } | undefined;

export function knowledgeOf(game: Game): Knowledge {
  const title = titleOf(game);
  if (latest?.title === title) return latest.knowledge;
  let knowledge = known.get(title);
  if (!knowledge) known.set(title, (knowledge = roomOf(title, 'bot')(title)));
  latest = { title, knowledge };
  return knowledge;
}

export function traitsOf(game: Game, { kind }: Pick<Corporation, 'kind'>): Traits {
  const { traits } = knowledgeOf(game);
  return traits[kind] ?? traits.major;
}

/** A figure for each phase of a title, evenly from the first to the last. */
export const byPhase = ({ phases }: Title, first: number, last: number): number[] =>
  phases.map((_, index) => first + ((last - first) * index) / Math.max(1, phases.length - 1));

/** An ordinary corporation, as a family starts from it. */
export const MAJOR: Traits = {
  isPublic: true,
  promise: 0.95,
  trainsATurn: 3,
  buildsAhead: 2,
  poorUntil: 0,
  rise: () => 1,
};
