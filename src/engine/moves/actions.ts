import type { StepName } from '../game/state.ts';
import type { CompanyId, CorporationId, HexId, Party, TileId, TrainId } from '../game/ids.ts';
import type { Correction, Resumption } from '../physical/corrections.ts';

export type ShareSource = 'ipo' | 'pool';
export type Dividend = 'payout' | 'half' | 'withhold';

/** The hexes of a route in order, each stop with its index on the tile: `['H12/0', 'H14', 'H16/0']`. */
export type Path = readonly string[];

export interface Route {
  readonly train: TrainId;
  readonly path: Path;
  /** Imported games only: one of the few routes that the site accepts against the rules. */
  readonly irregular?: true;
  /** Imported games only: the site paid it a bonus that another route of the run has too. */
  readonly repeatsBonus?: true;
  /** Lenient imports only: the revenue that the record states for a route that cannot be traced. */
  readonly stated?: number;
  /** With `stated`: the record's own legs, kept so that an export can write them again. */
  readonly legs?: readonly (readonly string[])[];
}

/** The privates that join in the tile of another. */
export interface Partners {
  secondPower?: CompanyId;
  /** The third and any further ones. */
  morePowers?: readonly CompanyId[];
}

/** The actions that only a game on a physical board has. */
export interface PhysicalActionFields {
  /** All the tiles of the step. */
  'pay-track': { cost: number };
  'pay-station': { cost: number };
  /** `apart` is the part of the revenue that the choice's train earned. */
  'declare-run': { revenue: number; mail?: number; apart?: number };
  answer: { step: StepName; yes: boolean };
  /** The `power` has done something on the map. */
  'use-private': { closes: boolean };
  /** With `resume`, the changes set up a position from which the game begins. */
  correct: { changes: readonly Correction[]; resume?: Resumption };
}

export type PhysicalActionType = keyof PhysicalActionFields;

/** What each kind of action says, beside who makes it. */
export interface CoreActionFields extends PhysicalActionFields {
  pass: { step: StepName };
  /** Only a record has an `irregular` one: the site let it pass the bidder's means. */
  bid: { company: CompanyId; price: number; irregular?: true };
  /** From the bank in an auction, or from a player. `withShare` is an accident of the site: a share comes with it again. */
  'buy-company': { company: CompanyId; price: number; withShare?: true };
  par: { corporation: CorporationId; price: number };
  /** Only a record has an `irregular` one: it named the very certificate that the purchase takes out of the game. */
  'buy-share': { corporation: CorporationId; from: ShareSource; irregular?: true };
  'sell-shares': { corporation: CorporationId; shares: number };
  'lay-tile': { hex: HexId; tile: TileId; rotation: number } & Partners;
  'place-station': { hex: HexId; city: number };
  attach: { car: TrainId; train: TrainId | null };
  run: { routes: readonly Route[] };
  /** With a train, the choice covers that train's earnings alone and the main one is still to come. */
  dividend: { kind: Dividend; train?: TrainId };
  /** `name` is the side of the card that the buyer takes. */
  'buy-train': { train: TrainId; name: string; price: number; tradeIn?: TrainId };
  'discard-train': { train: TrainId };
  bankrupt: object;
  'end-game': object;
}

/** A family merges its own actions into this. */
export interface ActionFields extends CoreActionFields {}

export type CoreActionType = keyof CoreActionFields;
export type ActionType = keyof ActionFields;

/** A move. `power` names the private whose power it uses. */
export type Action<T extends ActionType = ActionType> = {
  [K in T]: Readonly<{ type: K; by: Party; power?: CompanyId } & ActionFields[K]>;
}[T];
