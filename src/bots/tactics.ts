import type {
  Action,
  Choice,
  Company,
  CompanyId,
  Corporation,
  Game,
  Player,
  PlayerId,
  StepName,
} from '../engine/index.ts';
import type { Turn } from './bot.ts';
import type { Chance } from './chance.ts';
import type { Context } from './club/context.ts';
import type { Option } from './reasons.ts';
import type { Prize } from './track/builder.ts';
import type { TrialBoard, Origin } from './track/trial-board.ts';
import type { Extras } from './value/outlook.ts';
import type { PrivateValues } from './value/privates.ts';

/** How the levels play one step. Where a step has none, they make the plain move. */
export interface StepPlay {
  /** The moves that `club` weighs, and from which `master` starts. */
  options(context: Context): Option[];
  novice(turn: Turn): Action | undefined;
  /** Whether `master` checks them by playing on. */
  readonly search?: 'rollouts';
  /** A rollout passes it, once the corporation has a route. */
  readonly builds?: true;
  /** It comes after the corporation has bought its trains. */
  readonly afterTrains?: true;
}

/** The bots' play of what only a family has. */
export interface Tactics {
  readonly steps: Partial<Record<StepName, StepPlay>>;
  /** The moves that cost the turn nothing, and that every level makes by the same rule. */
  freeMoves(game: Game, choices: readonly Choice[]): Option[];

  /** How much the random player likes a choice, where the family has a view of its own. */
  randomWeight?(game: Game, choice: Choice): number | undefined;
  /** One of the actions that a choice of the family's own leaves open. */
  randomAction?(choice: Choice, chance: Chance): Action | undefined;

  /** The books, but for the winner's cash, once a lot is won that starts a corporation at once. */
  withLot?(game: Game, player: PlayerId, lot: CompanyId, bid: number): Game | undefined;
  /** The positions to which a deal of the family's own could lead. */
  outcomesOf?(game: Game, deal: Choice): Game[];
  /** Whether a player whose consent another's tile needs has no reason to mind it. */
  welcomesTile?(game: Game, lay: Action<'lay-tile'>): boolean;
  /** The whole cost of paying off what a player owes. */
  liabilities?(player: Player): number;
  /** What a card is worth to its holder, where that is more than its income and its price. */
  cardValue?(values: PrivateValues, game: Game, company: Company, owner: PlayerId): number | undefined;
  extrasOf?(game: Game, corporation: Corporation): Extras;
  /** The coming round from which another of its president's corporations could absorb this one. */
  mergesFrom?(game: Game, corporation: Corporation): number;
  /** What a move in a stock round usually takes out of a player's free cash, where that is not a share's price. */
  usualOutlay?(game: Game): number | undefined;

  /** The stations that come with a corporation's home. */
  firstStations?(game: Game, corporation: Corporation): Origin[];
  /** The stations that it may yet have beside those on its charter, counted by how likely that is. */
  spareStations?(corporation: Corporation): number;
  /** The places towards which it should build, whatever they pay. */
  prizes?(game: Game, board: TrialBoard): Prize[];
}
