// The package's API. Whatever is named here is a promise; tests/library/api.txt notices a change.
import './titles/index.ts';

// Playing a game
export {
  apply,
  checkSetup,
  copyGame,
  decision,
  isRefusal,
  newGame,
  play,
  SetupError,
  startGame,
} from './engine/index.ts';
export type {
  Action,
  ActionType,
  ApplyOptions,
  Choice,
  Decision,
  Duty,
  Game,
  GameEvent,
  GameRequest,
  Outcome,
  Refusal,
  RefusalCode,
  Setup,
} from './engine/index.ts';
export { actionsOf } from './play/actions-of.ts';
export { explainProblem, explainRefusal } from './i18n/explain.ts';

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
  Company,
  CompanyId,
  Corporation,
  CorporationId,
  HexId,
  Party,
  Player,
  PlayerId,
  Train,
} from './engine/index.ts';

// Titles. What it takes to write one is in `binario/titles`.
export { findTitle, listTitles, registerTitle, titleOf, type Title } from './engine/index.ts';

// Routes
export {
  bestRun,
  bestRunFor,
  priceRun,
  type BestRun,
  type Route,
  type Run,
  type SearchOptions,
} from './engine/index.ts';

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

// Analysis
export { balancesIn, branchAt, checkRuns, chronicleOf, finishByBots, reviewOf, storyOf } from './analysis/index.ts';
export type { CheckedRun, Chronicle, LedgerEntry, Review, Story } from './analysis/index.ts';

// Bots
export { botConsents, botMove, hints, LEVELS, playGame, playOn, teachBots, winChances } from './bots/index.ts';
export type { Bot, BotMove, Chance, Hint, Level, Offer, PlayOptions, Turn } from './bots/index.ts';
