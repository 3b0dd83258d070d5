import type { Added } from '../title/vocabulary.ts';
import type { Dividend, ShareSource } from './actions.ts';
import type { Station } from '../board/board.ts';
import type { Ending, Game, Round, Run, StepName } from '../game/state.ts';
import type { Account, BANK, CompanyId, CorporationId, HexId, Party, PlayerId, TileId } from '../game/ids.ts';
import type { Correction } from '../physical/corrections.ts';
import type { Cell, Direction } from '../shares/market.ts';

export type CorePaymentReason =
  | 'starting-cash'
  | 'company'
  | 'income'
  | 'credit'
  | 'shares'
  | 'capital'
  | 'track'
  | 'station'
  | 'dividend'
  | 'withheld'
  | 'mail'
  | 'train'
  | 'president-help'
  | 'bankruptcy'
  | 'correction';

export type PaymentReason = CorePaymentReason | Added<'payments'>;

/** What each kind of event reports. Trains go by the name on their card. */
export interface CoreEventFields {
  /** Every dollar that moves leaves one of these. `company` is the private on whose account it is paid. */
  payment: { payer: Account; payee: Account; amount: number; reason: PaymentReason; company?: CompanyId };
  /** `number` is an operating round's place in its set, and otherwise 0. */
  'round-began': { round: Round['kind']; stockRound: number; number: number };
  'turn-began': { corporation: CorporationId; president: PlayerId };
  passed: { by: Party; step: StepName };
  /** A player had no legal move in his stock turn. */
  skipped: { player: PlayerId };
  'order-changed': { order: readonly PlayerId[] };
  bid: { player: PlayerId; company: CompanyId; price: number };
  'company-bought': { buyer: Party; company: CompanyId; price: number; seller: PlayerId | typeof BANK };
  'company-closed': { company: CompanyId };
  started: { player: PlayerId; corporation: CorporationId; price: number };
  /** With a power, the share came by that private: as a gift, an exchange, or a purchase for the card. */
  'share-bought': {
    player: PlayerId;
    corporation: CorporationId;
    from: ShareSource;
    price: number;
    power: CompanyId | null;
  };
  'shares-sold': { player: PlayerId; corporation: CorporationId; shares: number; price: number };
  'president-changed': { corporation: CorporationId; from: PlayerId; to: PlayerId };
  floated: { corporation: CorporationId };
  /** The marker left `cell`, and took as many of its `steps` as the market has room for. */
  'price-moved': {
    corporation: CorporationId;
    from: number;
    to: number;
    cell: Cell;
    direction: Direction;
    steps: number;
  };
  /** No corporation lays a tile that comes with a phase, or one that a player lays by a private's power. */
  'tile-laid': {
    corporation: CorporationId | null;
    player?: PlayerId;
    hex: HexId;
    tile: TileId;
    rotation: number;
    cost: number;
    power: CompanyId | null;
  };
  'station-placed': {
    corporation: CorporationId;
    chooser: CorporationId;
    hex: HexId;
    city: number;
    kind: Station['kind'];
    cost: number;
  };
  /** A station went back to its charter. */
  'station-returned': { corporation: CorporationId; hex: HexId };
  attached: { corporation: CorporationId; car: string; train: string };
  /** `trains` names the train of each route. */
  ran: { corporation: CorporationId; run: Run; trains: readonly string[] };
  /** With no revenue there was no choice. */
  dividend: { corporation: CorporationId; kind: Dividend; revenue: number; perShare: number; kept: number };
  'train-bought': {
    corporation: CorporationId;
    train: string;
    price: number;
    seller: CorporationId | null;
    tradeIn: string | null;
  };
  'train-discarded': { corporation: CorporationId; train: string };
  /** Without a corporation, it stood in the open market. */
  'train-rusted': { corporation: CorporationId | null; train: string };
  /** Cards left the depot without being bought. */
  'trains-removed': { train: string; count: number };
  'phase-began': { phase: string };
  bankrupt: { player: PlayerId };
  'bank-broke': object;
  'end-triggered': { cause: Ending };
  'game-ended': { ending: Ending; scores: readonly number[] };
  // On a physical board
  'track-paid': { corporation: CorporationId; cost: number };
  'station-paid': { corporation: CorporationId; cost: number };
  'run-declared': { corporation: CorporationId; revenue: number; mail: number; apart: number };
  answered: { corporation: CorporationId; step: StepName; yes: boolean };
  'private-used': { corporation: CorporationId; company: CompanyId };
  /** `was` is the cash or the price before. */
  corrected: { player: PlayerId; change: Correction; was: number | null };
  'position-set': { player: PlayerId };
}

/** A family merges its own events into this. */
export interface EventFields extends CoreEventFields {}

export type CoreEventType = keyof CoreEventFields;
export type EventType = keyof EventFields;

export type GameEvent<T extends EventType = EventType> = { [K in T]: Readonly<{ type: K } & EventFields[K]> }[T];

export function emit(game: Game, event: GameEvent): void {
  game.events.push(event);
}
