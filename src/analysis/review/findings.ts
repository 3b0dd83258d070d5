import type { Reason } from '../../bots/index.ts';
import type { Action, CorporationId, GameEvent, PlayerId, Setup } from '../../engine/index.ts';
import type { Fault } from './faults.ts';

// What a review finds. All of it is plain JSON, and every sum is in whole dollars.

/** `deals` are those between players, and whatever else a corporation acquires. */
export const DECISION_KINDS = ['bids', 'shares', 'track', 'stations', 'runs', 'dividends', 'trains', 'deals'] as const;
export type DecisionKind = (typeof DECISION_KINDS)[number];

/** The last two are serious. */
export type Grade = 'inaccuracy' | 'mistake' | 'blunder';

/** Each player's chance to win, by seat, at a moment when somebody had a choice or the game was over. */
export interface Estimate {
  readonly moment: number;
  readonly chances: readonly number[];
}

interface Judged {
  /** The position before the move, whose number is one more. */
  readonly moment: number;
  readonly player: PlayerId;
  readonly kind: DecisionKind;
  readonly phase: string;
  /** The game's actions from that moment, to the end of the step or the stock turn. */
  readonly played: readonly Action[];
}

export interface Mistake extends Judged {
  readonly better: readonly Action[];
  /** What it took from his final lead over the others. */
  readonly cost: number;
  /** His chance to win after each move. */
  readonly chances: { readonly played: number; readonly better: number };
  readonly grade: Grade;
  /** What was wrong with the move. */
  readonly reason: Fault;
  /** What speaks for the better one, as a hint would say. */
  readonly merit?: Reason;
  /** How the game might have gone from that moment. It begins with `better`. */
  readonly line: readonly Action[];
  /** He agreed to a deal. Both moves are then the other player's, and `better` is what a refusal leads to. */
  readonly agreed?: true;
}

/** A move that did clearly better than the obvious one. */
export interface Find extends Judged {
  readonly obvious: readonly Action[];
  readonly gain: number;
  readonly merit?: Reason;
}

/** A sale that left another player with a corporation, for whose train he then had to pay. */
export interface Dump {
  readonly moment: number;
  readonly player: PlayerId;
  readonly victim: PlayerId;
  readonly corporation: CorporationId;
  /** Its treasury and its number of trains, and the victim's holding in percent. */
  readonly cash: number;
  readonly trains: number;
  readonly held: number;
  /** What its trains took from the victim's own cash, and whether they ruined him. */
  readonly paid: number;
  readonly bankrupt: boolean;
  /** The moments of the purchase that exposed him, and of his last chance to sell. */
  readonly exposed?: number;
  readonly lastChance?: number;
}

/** A move, what it caused, and everybody's chances after it. */
export interface Line {
  readonly actions: readonly Action[];
  readonly events: readonly GameEvent[];
  readonly chances: readonly number[];
}

/** A mistake or a find by which much of the chance to win changed hands. */
export interface TurningPoint {
  readonly moment: number;
  readonly player: PlayerId;
  readonly kind: DecisionKind;
  readonly cause: 'mistake' | 'find';
  /** The better or the obvious move that it is held against, and the chances with that. */
  readonly other: readonly Action[];
  readonly before: readonly number[];
  readonly played: Line;
  /** The share of the chance to win that changed hands. */
  readonly swing: number;
}

/** How many real choices a player had, and what his mistakes among them cost. */
export interface Loss {
  readonly choices: number;
  readonly loss: number;
}

export interface PlayerReview extends Loss {
  /** His five largest, and his best finds: the largest first. */
  readonly mistakes: readonly Mistake[];
  readonly finds: readonly Find[];
  readonly byKind: Readonly<Record<DecisionKind, Loss>>;
  readonly byPhase: readonly (Loss & { readonly phase: string })[];
  /** The kind in which he lost most, if he lost anything. */
  readonly workOn: DecisionKind | null;
}

export interface Review {
  /** From 0 to 1. Below 1, any finding may still change. */
  readonly done: number;
  readonly estimates: readonly Estimate[];
  /** These three are in the order of the game. */
  readonly turningPoints: readonly TurningPoint[];
  readonly mistakes: readonly Mistake[];
  readonly dumps: readonly Dump[];
  /** By seat. */
  readonly players: readonly PlayerReview[];
}

/** A position in which one move is far ahead. `better` is its answer, and `played` the move that tempts. */
export interface StrategyPuzzle extends Mistake {
  readonly theme: 'trains' | 'dumps' | 'pars' | 'stations';
}

/** A game of bots, and the puzzles in it that `scripts/strategy-puzzles.ts` has found. */
export interface StrategyGame {
  readonly setup: Setup;
  readonly actions: readonly Action[];
  readonly puzzles: readonly StrategyPuzzle[];
}
