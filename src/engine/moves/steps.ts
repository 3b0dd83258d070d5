import type { Action, ActionType } from './actions.ts';
import type { Choice, Duty } from './choices.ts';
import type { Company, Corporation, Game, StepName } from '../game/state.ts';
import type { HexId, Party, PlayerId } from '../game/ids.ts';
import type { Refusal } from './refusals.ts';

/** One kind of action: what is on offer, whether a given one is legal, and what it does. Only `play` changes the game. */
export interface Move<T extends ActionType = ActionType> {
  readonly type: T;
  /** Who may make it, where that is not just the step's actor. */
  mayAct?(game: Game, by: Party): boolean;
  /** What rules out every action of this kind. `offers` and `check` are asked only when nothing does. */
  barred?(game: Game): Refusal | undefined;
  offers(game: Game): readonly Choice<T>[];
  /** Whether `offers` has any, where that is much quicker to tell. */
  hasOffer?(game: Game): boolean;
  check(game: Game, action: Action<T>): Refusal | undefined;
  play(game: Game, action: Action<T>): void;
}

/** A point at which the game may wait for somebody. */
export interface Step {
  readonly name: StepName;
  readonly moves: readonly Move[];
  actor(game: Game): Party;
  /** Asked when the step is reached, and again after every action. */
  waits(game: Game): boolean;
  /** Called when the step first waits. */
  begin?(game: Game): void;
  /** What happens by itself when the step is reached and does not wait. */
  skip?(game: Game): void;
  /** Why it does not wait, or has nothing but a pass. Nothing, where nobody would have expected it. */
  whySkipped?(game: Game): Refusal | undefined;
  /** What happens when a step that has waited is over. */
  end?(game: Game): void;
  /** The move that needs no thought, though there are others. */
  automatic?(game: Game): Action | undefined;
  /** Whether it waits only because 18xx.games remembers something that no longer holds. */
  isStale?(game: Game): boolean;
  duty?(game: Game): Duty | undefined;
  /** @internal For an interruption: whether the turn's steps that do not wait are skipped before it is put. */
  comesLate?(game: Game): boolean;
  /** @internal The steps that take its place on a physical board. One that lays tiles needs to name none. */
  readonly physical?: readonly Step[];
  /** @internal On a physical board, settles an interruption whose answer only the map would need. */
  unasked?(game: Game): void;
}

export interface RoundRules {
  readonly steps: readonly Step[];
  /** Moves that are open whichever step waits. */
  readonly sideMoves?: readonly Move[];
  /** @internal The same round on a physical board, where that differs. */
  readonly physical?: RoundRules;
  /** Whether a bid ties up its money even once it is beaten. */
  readonly commitsBeatenBids?: boolean;
  /** Does all that needs no decision. Returns the step that then waits, or nothing once the round is over. */
  advance(game: Game, onSkip?: (step: Step) => void): Step | undefined;
}

/** What a private can do. The engine asks at these points, in the order in which the privates were sold. */
export interface Power {
  /** The moves that it opens to its owner. Their actions name it as their `power`. */
  readonly moves?: readonly Move[];
  /** The one hex on which it works, for the map to show. */
  readonly hex?: HexId;
  /** @internal True where its moves are a player's. On a physical board those on the map need no entry. */
  readonly byPlayer?: true;
  /** @internal What it can leave on the map that nothing else can, for those who set a map up by hand. */
  readonly leaves?: { readonly townless?: true; readonly slotless?: true; readonly markers?: readonly string[] };
  /** True where it does not count towards the certificate limit. */
  readonly exempt?: true;
  /** Its income in this round, where that is not simply the printed one. */
  income?(game: Game, company: Company): number;
  /** Whether corporations can no longer buy it. */
  offSale?(game: Game): boolean;
  /** What it adds to its owner's worth beside its printed price. */
  worth?(game: Game, company: Company): number;
  /** Whether the owner's step waits for its sake. */
  keepsWaiting?(game: Game, company: Company, step: StepName): boolean;
  onWon?(game: Game, player: PlayerId): void;
  onIncome?(game: Game, company: Company, amount: number): void;
  onAcquired?(game: Game, company: Company, corporation: Corporation): void;
  onTrainBought?(game: Game, buyer: Corporation): void;
  /** Called for the operating corporation's privates when its track step is over. */
  onTrackEnd?(game: Game, company: Company): void;
}

/** The same move under one more condition, which is tested first. */
export function unless<T extends ActionType>(bar: (game: Game) => Refusal | undefined, move: Move<T>): Move<T> {
  return { ...move, barred: (game) => bar(game) ?? move.barred?.(game) };
}

/** What a move offers now. */
export const offersOf = <T extends ActionType>(game: Game, move: Move<T>): readonly Choice<T>[] =>
  move.barred?.(game) ? [] : move.offers(game);

export const isOpen = (game: Game, move: Move): boolean =>
  !move.barred?.(game) && (move.hasOffer?.(game) ?? move.offers(game).length > 0);
