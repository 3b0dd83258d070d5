import type { CompanyId, Corporation, CorporationId, Game, Hex, Stop } from '../../engine/index.ts';
import type { Weights } from '../weights.ts';

/** What a private does for the corporation that takes it. */
export interface Use {
  /** Added to each run, in stops of a typical route. */
  readonly stops?: number;
  /** Paid to the treasury in each round, in the same unit. */
  readonly treasury?: number;
  /** Its worth on arrival, in dollars. */
  readonly once?: number;
  /** A corporation has use for only one private of a class. It is the class of the extra train, if it brings one. */
  readonly class?: string;
  /** The ordinary train that it brings. */
  readonly train?: string;
  /** It helps only a corporation that builds near this hex. */
  readonly near?: string;
  /** Its tile comes on top of the turn's, again and again. Any other is saved for a lay that needs it. */
  readonly lasting?: true;
  /** The option by which it makes a station available. */
  readonly freesStation?: string;
  /** Its owner does better to keep it until this phase. */
  readonly keepUntil?: string;
}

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

/** What an experienced player knows of a title. It only guides valuations: `decision` says what is legal. */
export interface Knowledge {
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
  /** The most to pay for a private in an opening auction. */
  readonly auctionLimits: Readonly<Record<CompanyId, number>>;
  readonly uses: Readonly<Record<CompanyId, Use>>;
  /** The phase that closes privates that have a price, and concessions. */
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
  readonly search: Search;
  funding(game: Game): Funding;
  /** The steps that a dividend moves a price up. */
  rise(paid: number, price: number): number;
  /** The steps that a sale moves it down. */
  fall(game: Game, byPresident: boolean, shares: number): number;
  /** The par and the treasury of a minor that is won for a bid. */
  minorStart?(game: Game, bid: number): { readonly par: number; readonly cash: number };
  /** The cards that leave the depot unbought at the end of this stock round or a later one, `left` being in the top pile. */
  exports?(game: Game, thisRound: boolean, left: number): number;
  stopBonus?(corporation: Corporation, hex: Hex, stop: Stop): number;
}
