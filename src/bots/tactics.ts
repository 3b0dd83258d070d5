import type { Action, Choice, Company, Corporation, Decision, Game, PlayerId, StepName } from '../engine/index.ts';
import type { Chance } from './chance.ts';
import type { Option, Reason } from './reasons.ts';
import type { Prize } from './track/builder.ts';
import type { Care } from './track/lookahead.ts';
import type { TrialBoard, Origin } from './track/trial-board.ts';
import type { MoveKind } from './turns/candidates.ts';
import type { Accounts, Investor, Railway } from './value/accounts.ts';

/** A decision, with the choices that a bot will consider. */
export interface Position {
  readonly game: Game;
  readonly player: PlayerId;
  readonly decision: Decision;
  readonly choices: readonly Choice[];
}

export interface Context extends Position {
  readonly care: Care;
  /** From 0 to 1, by chance. It settles matters of taste. */
  readonly noise: number;
}

/** How a step is played: by the net's judgement of whole turns, or by a rule that weighs its moves. */
export type StepPlay = 'judged' | ((context: Context) => Option[]);

/** What a private does for the corporation that has it. */
export interface Benefit {
  /** Added to each run, in stops of a typical route. */
  readonly stops?: number;
  /** Paid to the treasury in each round, in the same unit. */
  readonly treasury?: number;
  /** Its worth on arrival, in dollars. */
  readonly once?: number;
}

/** The bots' play of what only a family has. */
export interface Tactics {
  /** A step that is not named gets the plain move. */
  readonly steps: Partial<Record<StepName, StepPlay>>;
  /** The moves that cost the turn nothing, and that every level makes by the same rule. */
  freeMoves(game: Game, choices: readonly Choice[]): Option[];
  /** The actions to try for a choice in a judged step, where the family has its own. The likeliest come first. */
  candidates?(game: Game, choice: Choice): Action[] | undefined;
  /** The family's own kind of move that an action also is. */
  kindOf?(game: Game, action: Action): MoveKind | undefined;
  /** Why one of the family's own moves is good, given the position at the end of its turn. */
  explain?(game: Game, action: Action, after: Game): Reason | undefined;
  /** The terms among which the asker picks only once a deal is agreed. A bot agrees if it would to all of them. */
  termsOf?(game: Game, deal: Action): { readonly game: Game; readonly actions: readonly Action[] } | undefined;
  /** Whether an action is one of those, to which it has therefore agreed. */
  isTerm?(action: Action): boolean;
  /** A deal to ask for before going bankrupt. */
  rescue?(position: Position): Action | undefined;

  /** How much the random player likes a choice, where the family has a view of its own. */
  randomWeight?(game: Game, choice: Choice): number | undefined;
  /** One of the actions that a choice of the family's own leaves open. */
  randomAction?(choice: Choice, chance: Chance): Action | undefined;

  /** The position once the leading bids of a stock round have won. */
  withBidsWon?(game: Game): Game;
  /** The cards that will next leave the depot unbought. */
  exports?(game: Game): number;
  benefitOf?(game: Game, company: Company): Benefit | undefined;
  /** Further inputs of the net, scaled to about 1. */
  railwayFigures?(accounts: Accounts, railway: Railway): number[];
  investorFigures?(accounts: Accounts, investor: Investor): number[];
  /** Whether a player whose consent another's tile needs has no reason to mind it. */
  welcomesTile?(game: Game, lay: Action<'lay-tile'>): boolean;

  /** The stations that come with a corporation's home. */
  firstStations?(game: Game, corporation: Corporation): Origin[];
  /** The stations that it may yet have beside those on its charter, counted by how likely that is. */
  spareStations?(corporation: Corporation): number;
  /** The places towards which it should build, whatever they pay. */
  prizes?(game: Game, board: TrialBoard): Prize[];
}
