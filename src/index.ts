// The package's API. Whatever is named here is a promise; tests/library/api.txt notices a change.
// A field that is marked as internal is left out of the published types, and is no part of it.
import { titleOf, type Game, type Refusal } from './engine/index.ts';
import * as explain from './i18n/explain.ts';
import type { Problem } from './records/index.ts';
import './titles/index.ts';

// Playing a game
export { apply, checkSetup, copyGame, decision, isRefusal, newGame, play, SetupError } from './engine/index.ts';
export type {
  Action,
  ActionType,
  ApplyOptions,
  Choice,
  Decision,
  Duty,
  Ending,
  EventType,
  Game,
  GameEvent,
  GameRequest,
  Outcome,
  Refusal,
  RefusalCode,
  Setup,
  StepName,
} from './engine/index.ts';
export { consentFor } from './bots/index.ts';
export { actionsOf } from './play/actions-of.ts';

/** Why a move was refused, as an English sentence. */
export const explainRefusal = (refusal: Refusal): string => explain.explainRefusal(refusal);

/** The same in the currency and the words of a game's title. */
export const explainRefusalIn = (game: Game, refusal: Refusal): string =>
  explain.explainRefusal(refusal, undefined, titleOf(game));

// Asking about a position
export {
  BANK,
  bidsOn,
  cardOf,
  cashOf,
  certificateLimit,
  certificates,
  charterOf,
  companiesOf,
  corporationOf,
  freeCash,
  hasRoute,
  isPlayer,
  makerOf,
  nextTrain,
  operating,
  phaseOf,
  playerOf,
  priorityOf,
  sharesOf,
  stationsOf,
  trainLimit,
  trainsLeft,
  worth,
} from './engine/index.ts';
export type {
  Account,
  Bid,
  Cell,
  Charter,
  Company,
  CompanyCard,
  CompanyId,
  Corporation,
  CorporationId,
  Hex,
  HexId,
  Party,
  Phase,
  Player,
  PlayerId,
  Round,
  Train,
  TrainKind,
} from './engine/index.ts';

// Titles. What it takes to write one is in `binario/titles`.
export { findTitle, listTitles, registerTitle, titleOf, type Title } from './engine/index.ts';

// Routes
export { bestRun, bestRunFor, priceRun } from './engine/index.ts';
export type { Attachment, BestRun, PaidRoute, Route, Run, SearchOptions } from './engine/index.ts';

// Saves, and records of 18xx.games
export {
  exportRecord,
  factsOf,
  formatRecord,
  formatSave,
  liveMoves,
  MAX_ACTIONS,
  MAX_FILE_BYTES,
  newSave,
  openData,
  openFile,
  SAVE_VERSION,
} from './records/index.ts';
export type {
  Departure,
  Entry,
  Exported,
  Facts,
  MoveEntry,
  Opened,
  OpenOptions,
  Problem,
  ProblemCode,
  Save,
  SiteRecord,
} from './records/index.ts';

/** Why a file was refused, as an English sentence. */
export const explainProblem = (problem: Problem): string => explain.explainProblem(problem);

// Analysis
export { balancesIn, branchAt, checkRuns, chronicleOf, finishByBots, reviewOf, storyOf } from './analysis/index.ts';
export type {
  Balance,
  CheckedRun,
  Chronicle,
  Dump,
  Find,
  LedgerEntry,
  Mistake,
  PlayerReview,
  Playout,
  Progress,
  Review,
  Span,
  Story,
} from './analysis/index.ts';

// Bots
export { botConsents, botCounterOffer, botMove, hints, LEVELS, playGame, playOn, winChances } from './bots/index.ts';
export type {
  Bot,
  BotMove,
  Chance,
  ConsentRequest,
  Hint,
  Level,
  MoveRequest,
  Offer,
  Played,
  PlayOptions,
  Turn,
} from './bots/index.ts';
