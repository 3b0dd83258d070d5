import type { CompanyId, CorporationId, HexId, Party, PlayerId, TrainId } from '../../../engine/game/ids.ts';
import type { Range } from '../../../engine/moves/choices.ts';

// The actions, choices, events and names that this family adds to the engine's.

/** What becomes of an acquired minor's station. */
export type StationFate = 'replace' | 'exchange' | 'remove';

/** Where a lot can be moved in its pile. */
export const PILE_ENDS = ['top', 'bottom'] as const;
export type PileEnd = (typeof PILE_ENDS)[number];

/** So many shares, and cash to the minor's owner; where the cash is negative, he pays it. */
export interface MinorPayment {
  readonly shares: number;
  readonly cash: number;
}

interface ActionFields1822 {
  repay: { amount: number };
  'mark-hex': { hex: HexId };
  choose: { option: string };
  'move-lot': { company: CompanyId; to: PileEnd };
  'convert-train': { train: TrainId };
  'acquire-minor': { minor: CorporationId };
  'pay-for-minor': { shares: number };
  'settle-station': { fate: StationFate };
  issue: { shares: number };
  redeem: { shares: number };
}

interface EventFields1822 {
  /** A lot left the game unsold. */
  'lot-removed': { company: CompanyId };
  'lot-moved': { corporation: CorporationId; company: CompanyId; to: PileEnd; power: CompanyId };
  /** `option` is one of a `choose` choice. */
  chose: { by: Party; option: string; power: CompanyId | null };
  'hex-marked': { corporation: CorporationId; hex: HexId; power: CompanyId };
  issued: { corporation: CorporationId; shares: number; price: number };
  redeemed: { corporation: CorporationId; shares: number; price: number };
  'train-received': { corporation: CorporationId; train: string; power: CompanyId };
  'train-converted': { corporation: CorporationId; from: string; to: string; price: number };
  /** `debt` is the new total. */
  'debt-changed': { player: PlayerId; debt: number; cause: 'loan' | 'interest' | 'repayment' };
  /** `cash` is what the major paid beside the shares; where it is negative, the owner paid. */
  'minor-acquired': {
    corporation: CorporationId;
    minor: CorporationId;
    owner: PlayerId | null;
    shares: number;
    cash: number;
    fate: StationFate;
  };
}

export type ActionType1822 = keyof ActionFields1822;
export type EventType1822 = keyof EventFields1822;

export type StepName1822 =
  | 'player-order'
  | 'first-train'
  | 'acquire-privates'
  | 'destination'
  | 'minor'
  | 'minor-payment'
  | 'minor-station'
  | 'bonus-track'
  | 'shares'
  | 'power-choice'
  | 'power-track'
  | 'power-station';

export type RefusalCode1822 =
  | 'already-leading'
  | 'no-bidding-token'
  | 'bid-this-turn'
  | 'no-majors-yet'
  | 'needs-concession'
  | 'not-operated'
  | 'minor-not-sold'
  | 'in-debt'
  | 'no-debt'
  | 'no-issue-in-first-turn'
  | 'block-too-large'
  | 'no-block-open'
  | 'power-after-tile'
  | 'power-wrong-tile'
  | 'power-needs-station'
  | 'power-needs-full-city'
  | 'lot-not-in-pile'
  | 'stub-unmet'
  | 'haven-holds-it'
  | 'haven-short'
  | 'no-such-option'
  | 'no-private-open'
  | 'lays-used'
  | 'upgrade-after-yellow'
  | 'hex-built-on'
  | 'more-exits'
  | 'no-exchange-station'
  | 'destination-not-reached'
  | 'destination-reached'
  | 'no-train-trade-yet'
  | 'no-train-trade-after-sale'
  | 'one-express'
  | 'first-train-only'
  | 'cannot-convert'
  | 'cannot-attach'
  | 'sale-too-small'
  | 'sell-before-loan'
  | 'not-in-first-turn'
  | 'no-minor-open'
  | 'minor-not-available'
  | 'minor-too-young'
  | 'minor-not-operated'
  | 'minor-box-too-early'
  | 'minor-not-reached'
  | 'minor-too-dear'
  | 'minor-cash-only'
  | 'treasury-shares';

export interface Vocabulary1822 {
  readonly steps: StepName1822;
  readonly refusals: RefusalCode1822;
  readonly payments: 'loan' | 'repayment' | 'minor';
  readonly endings: 'no-bids';
  readonly corporations: 'minor';
  readonly cards: 'concession' | 'minor';
  readonly cityPicks: 'takeover';
  readonly topics:
    'concession' | 'minorStart' | 'credit' | 'destination' | 'issue' | 'takeover' | 'loan' | 'interest' | 'lotRemoved';
}

declare module '../../../engine/title/vocabulary.ts' {
  interface Vocabularies {
    readonly 1822: Vocabulary1822;
  }
}

declare module '../../../engine/moves/actions.ts' {
  interface ActionFields extends ActionFields1822 {}
}

declare module '../../../engine/moves/choices.ts' {
  interface ChoiceFields {
    repay: Range;
    'mark-hex': { hexes: readonly HexId[] };
    choose: { options: readonly string[] };
    'move-lot': { lots: readonly CompanyId[] };
    'convert-train': { train: TrainId; name: string; price: number };
    'acquire-minor': { minor: CorporationId; price: number; fromBox: boolean; ways: readonly MinorPayment[] };
    'pay-for-minor': { minor: CorporationId; ways: readonly MinorPayment[] };
    'settle-station': { minor: CorporationId; fates: readonly StationFate[] };
    issue: { blocks: readonly { readonly shares: number; readonly price: number }[] };
    redeem: { blocks: readonly { readonly shares: number; readonly price: number }[] };
  }

  interface TrainOffer {
    /** What the bank would lend the president. */
    loan?: number;
  }
}

declare module '../../../engine/moves/events.ts' {
  interface EventFields extends EventFields1822 {}
}
