import type { Dividend, Path } from '../moves/actions.ts';
import type { Board } from '../board/board.ts';
import type { CorporationKind } from '../title/components.ts';
import type { GameEvent } from '../moves/events.ts';
import type { Added } from '../title/vocabulary.ts';
import type { CompanyId, CorporationId, HexId, Party, PlayerId, TrainId } from './ids.ts';
import type { Cell } from '../shares/market.ts';

// A game is plain data. What is `readonly` is shared between copies, and is replaced when it changes.
// A family declares its own fields from its folder, and `blank.ts` gives them their first values and copies them.

/** Everything that is fixed before the first move. */
export interface Setup {
  readonly title: string;
  /** The revision of the title's rules under which the game began. */
  readonly revision: number;
  /** Names, in seat order. */
  readonly players: readonly string[];
  readonly options: Readonly<Record<string, boolean>>;
  readonly seed: number;
  /** Follow the accidents of 18xx.games, on which its records depend. */
  readonly followSite: boolean;
}

export interface Player {
  readonly id: PlayerId;
  cash: number;
}

export interface Train {
  readonly id: TrainId;
  /** The side that the card shows. */
  readonly name: string;
  /** A card that has been in the open market can no longer be turned over. */
  readonly fixed?: true;
}

export interface Corporation {
  readonly id: CorporationId;
  readonly kind: CorporationKind;
  cash: number;
  /** Its place on the market; none before it starts or after it closes. */
  cell: Cell | null;
  /** @internal Ranks the markers of one cell: the lower came first. */
  arrival: number;
  par: number | null;
  president: PlayerId | null;
  floated: boolean;
  closed: boolean;
  /** The operating turns that it has begun. */
  turns: number;
  /** Shares held, by player. */
  shares: readonly number[];
  /** Shares never sold or, where a title lets it hold its own, in its treasury. */
  ipo: number;
  /** Shares in the open market. */
  pool: number;
  trains: readonly Train[];
  /** Stations that it can still place, where it chooses. */
  stations: number;
  /** On a physical board: it is known to have a route. */
  routed?: true;
}

/** A company that somebody owns and that has not closed. */
export interface Company {
  readonly id: CompanyId;
  readonly owner: Party;
  /** How often its power has been used. */
  readonly uses: number;
  /** Cash on the card. */
  readonly cash: number;
  /** One entry for each share on the card. */
  readonly shares: readonly CorporationId[];
}

export interface Bid {
  readonly company: CompanyId;
  readonly player: PlayerId;
  readonly price: number;
}

export interface AuctionRound {
  readonly kind: 'auction';
  player: PlayerId;
  passes: number;
  /** Who last bought the first private. Bids do not move the priority. */
  lastToAct: PlayerId | null;
}

export interface Purchase {
  /** None where a private was bought. */
  readonly corporation: CorporationId | null;
  readonly from: 'ipo' | 'pool' | 'par' | 'player';
}

export interface StockRound {
  readonly kind: 'stock';
  player: PlayerId;
  passes: number;
  lastToAct: PlayerId | null;
  sales: readonly { readonly player: PlayerId; readonly corporation: CorporationId }[];
  /** Powers that have been used in this round. */
  powersUsed: readonly CompanyId[];
  // The rest describes the current turn.
  acted: boolean;
  /** @internal */
  turnOver: boolean;
  bought: readonly Purchase[];
  sold: readonly CorporationId[];
}

/** A decision between a stock round and the operating rounds. */
export interface ChoicesRound {
  readonly kind: 'choices';
  decided: boolean;
}

export interface Lay {
  readonly hex: HexId;
  readonly upgrade: boolean;
  readonly power: CompanyId | null;
  /** Whether it came on top of the turn's ordinary tiles. */
  readonly extra: boolean;
}

/** A route with what it earned. */
export interface PaidRoute {
  readonly train: TrainId;
  readonly path: Path;
  /** Bonuses included. */
  readonly revenue: number;
  readonly bonuses: readonly { readonly kind: string; readonly amount: number }[];
}

export interface Run {
  readonly routes: readonly PaidRoute[];
  readonly revenue: number;
  /** Paid to the treasury whatever the dividend. */
  readonly mail: number;
}

export interface Attachment {
  readonly car: TrainId;
  /** None where the president declined. */
  readonly train: TrainId | null;
}

export interface OperatingRound {
  readonly kind: 'operating';
  /** Its place in the set, from 1. */
  readonly number: number;
  /** The length of the set. */
  of: number;
  order: readonly CorporationId[];
  /** Where in `order` the operating corporation stands. */
  index: number;
  // The rest describes the current turn.
  /** @internal Where it stands in the title's list of steps; -1 until it has begun. */
  stage: number;
  /** @internal How far that step has got. One that never waits is skipped. */
  progress: 'reached' | 'waited' | 'done';
  lays: readonly Lay[];
  stationPlaced: boolean;
  attachments: readonly Attachment[];
  run: Run | null;
  /** A choice made for one train's earnings apart from the rest. */
  separateDividend: { readonly train: TrainId; readonly kind: Dividend } | null;
  /** The president's emergency sales, with the price of a share in each. */
  emergencySales: readonly { readonly corporation: CorporationId; readonly price: number }[];
}

export type Round = AuctionRound | StockRound | ChoicesRound | OperatingRound;

/** A decision that interrupts the turn. */
export type Pending =
  | { readonly kind: 'par'; readonly player: PlayerId; readonly corporation: CorporationId }
  | {
      readonly kind: 'pick-city';
      /** Whose station it is. */
      readonly corporation: CorporationId;
      readonly chooser: CorporationId;
      readonly hex: HexId;
      readonly reason: 'home' | 'lifted' | Added<'cityPicks'>;
    }
  | { readonly kind: 'power'; readonly corporation: CorporationId; readonly company: CompanyId };

export type CityPick = Extract<Pending, { kind: 'pick-city' }>;

export type CoreStepName =
  'auction' | 'stock' | 'track' | 'station' | 'run' | 'dividend' | 'trains' | 'discard' | 'pick-city' | 'route';
export type StepName = CoreStepName | Added<'steps'>;

export type CoreEnding = 'bank' | 'bankruptcy' | 'market' | 'agreement' | 'round-limit';
export type Ending = CoreEnding | Added<'endings'>;

/** The end that has been triggered: the game stops after this operating round. */
export interface Finale {
  readonly cause: Ending;
  readonly stockRound: number;
  /** None where it is the last of the set, however long that turns out. */
  readonly operatingRound: number | null;
}

/** What 18xx.games would wrongly remember. Kept only in a game that follows the site. */
export interface SiteMemory {
  readonly openCity: readonly CorporationId[];
  readonly route: readonly CorporationId[];
}

export interface Game {
  readonly setup: Setup;
  bank: number;
  bankBroken: boolean;
  /** Where the current phase stands in the title's list. */
  phase: number;
  readonly players: readonly Player[];
  /** The order of play. From the start of a stock round, the first has the priority. */
  order: readonly PlayerId[];
  /** Every corporation of the title, started or not, in the title's order. */
  readonly corporations: readonly Corporation[];
  /** @internal */
  arrivals: number;
  companies: readonly Company[];
  /** The companies not yet sold, in the order in which they come up. */
  lots: readonly CompanyId[];
  bids: readonly Bid[];
  board: Board;
  /** How many cards have left each pile of the depot. */
  depot: readonly number[];
  /** The trains in the open market, oldest first. */
  discarded: readonly Train[];
  /** The number of the latest stock round; 0 before the first. */
  stockRound: number;
  round: Round;
  /** @internal */
  pending: readonly Pending[];
  /** The step that waits. */
  step: StepName;
  finale: Finale | null;
  /** Why the game is over, once it is. */
  ending: Ending | null;
  /** @internal */
  siteMemory: SiteMemory;
  /** What the latest action caused. */
  events: GameEvent[];
}
