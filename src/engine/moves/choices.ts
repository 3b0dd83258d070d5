import type { Action, ActionType, Dividend, Partners, ShareSource } from './actions.ts';
import type { StepName, Train } from '../game/state.ts';
import type { BANK, CompanyId, CorporationId, HexId, Party, PlayerId, TileId, TrainId } from '../game/ids.ts';
import type { Cell } from '../shares/market.ts';

/** Whole dollars, both ends included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface TileOffer {
  readonly hex: HexId;
  readonly tile: TileId;
  readonly rotation: number;
  readonly cost: number;
}

export interface CityRef {
  readonly hex: HexId;
  readonly city: number;
}

export interface DividendOffer {
  readonly kind: Dividend;
  readonly perShare: number;
  /** The part of the revenue that stays in the treasury. */
  readonly kept: number;
  /** Where the price would go. */
  readonly cell: Cell;
}

/** Whatever the treasury lacks comes from the president. */
export interface TrainOffer {
  train: TrainId;
  name: string;
  seller: 'depot' | 'pool' | { readonly corporation: CorporationId };
  tradeIn?: TrainId;
}

/** What each kind of choice leaves open, and what it would cost or bring. */
export interface ChoiceFields {
  pass: { step: StepName };
  /** The price must be a multiple of `multiple`. */
  bid: { company: CompanyId; multiple: number } & Range;
  'buy-company': { company: CompanyId; seller: PlayerId | typeof BANK } & Range;
  par: { corporation: CorporationId; pars: readonly { readonly price: number; readonly cost: number }[] };
  'buy-share': { corporation: CorporationId; from: ShareSource; price: number };
  /** Each size of block that may be sold, at `price` a share. */
  'sell-shares': { corporation: CorporationId; blocks: readonly number[]; price: number };
  'lay-tile': { lays: readonly TileOffer[] } & Partners;
  /** `corporation` owns the station, which is not always the one that chooses. */
  'place-station': { corporation: CorporationId; cities: readonly CityRef[]; cost: number };
  /** The car may also stay unattached. */
  attach: { car: TrainId; trains: readonly TrainId[] };
  /** Any legal routes for these trains; `bestRun` finds the best. */
  run: { trains: readonly Train[]; mustBeBest: boolean };
  dividend: { revenue: number; offers: readonly DividendOffer[]; train?: TrainId };
  'buy-train': TrainOffer & Range;
  'discard-train': { trains: readonly Train[] };
  bankrupt: object;
  'end-game': object;
  /** Any cost from 0 to `max`. `usual` are the amounts that the title's map and tiles charge. */
  'pay-track': { usual: readonly number[]; max: number };
  'pay-station': { usual: number; max: number };
  /** Any revenue in tens. `apart` is a train whose earnings may get a dividend of their own. */
  'declare-run': { trains: readonly Train[]; max: number; mail: boolean; apart?: TrainId };
  answer: { step: StepName };
  'use-private': object;
  correct: object;
}

/** A family of legal actions of one type. `consent` names the other players who must agree to it. */
export type Choice<T extends ActionType = ActionType> = {
  [K in T]: Readonly<{ type: K; by: Party; power?: CompanyId; consent?: readonly PlayerId[] } & ChoiceFields[K]>;
}[T];

export interface Decision {
  readonly step: StepName;
  /** Whom the game waits for. */
  readonly actor: Party;
  /** The player who decides for the actor. */
  readonly awaited: PlayerId;
  /** Every player who has a choice, the awaited one first. */
  readonly players: readonly PlayerId[];
  readonly choices: readonly Choice[];
  /** The move to send without asking, where there is nothing to decide. */
  readonly automatic: Action | undefined;
  /** What the actor must see to before it can pass. */
  readonly duty: Duty | undefined;
}

export type Duty =
  | { readonly kind: 'sell-shares' }
  /** `shortfall` is what treasury and president together lack for the cheapest train, if anything. */
  | { readonly kind: 'buy-train'; readonly price: number; readonly shortfall: number };
