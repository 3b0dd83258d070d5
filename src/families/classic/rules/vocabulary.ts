import type { CompanyId, CorporationId, PlayerId } from '../../../engine/game/ids.ts';
import type { Game } from '../../../engine/game/state.ts';

// The events, fields and names that this family adds to the engine's.

interface ClassicEventFields {
  'price-cut': { company: CompanyId; price: number };
  'bid-lapsed': { player: PlayerId; company: CompanyId; price: number };
  'corporation-drawn': { company: CompanyId; corporation: CorporationId };
  /** The shares still in the IPO went to the open market. */
  'ipo-released': { corporation: CorporationId; shares: number };
  /** A purchase took a share of the open market out of the game. With `instead`, the buyer got nothing. */
  'share-removed': { player: PlayerId; corporation: CorporationId; instead: boolean };
}

export type ClassicEventType = keyof ClassicEventFields;

export type ClassicStepName = 'par' | 'power-station' | 'privates';

export type ClassicRefusalCode =
  | 'contest-only'
  | 'only-first-is-bought'
  | 'first-takes-no-bids'
  | 'par-other'
  | 'one-purchase'
  | 'brown-pool-only'
  | 'no-sales-in-first-round'
  | 'must-sell-holding'
  | 'no-trade-in-first-round'
  | 'no-trade-on-site'
  | 'power-needs-player'
  | 'power-between-turns'
  | 'station-first'
  | 'exchange-other'
  | 'not-bankrupt'
  | 'power-first'
  | 'one-tile'
  | 'upgrade-of-no-use'
  | 'hex-blocked';

export interface ClassicVocabulary {
  readonly steps: ClassicStepName;
  readonly refusals: ClassicRefusalCode;
  readonly payments: never;
  readonly endings: never;
  readonly corporations: never;
  readonly cards: never;
  readonly cityPicks: never;
  readonly topics:
    'priceCut' | 'auctionIncome' | 'orderAfterAuction' | 'usefulUpgrade' | 'draw' | 'release' | 'removal';
}

declare module '../../../engine/title/vocabulary.ts' {
  interface Vocabularies {
    readonly classic: ClassicVocabulary;
  }
}

declare module '../../../engine/moves/events.ts' {
  interface EventFields extends ClassicEventFields {}
}

declare module '../../../engine/moves/steps.ts' {
  interface Power {
    /** Called as the auction opens. */
    onOffered?(game: Game): void;
  }
}

declare module '../../../engine/game/state.ts' {
  interface OperatingRound {
    /** The privates that the operating corporation has bought in this turn. */
    privatesBought?: readonly { readonly company: CompanyId; readonly seller: PlayerId }[];
  }

  interface AuctionRound {
    /** How far the price of the very first private has fallen. */
    discount: number;
    /** In a contest that goes round the table: who is asked, and how many have passed since the last raise. */
    contest?: { readonly player: PlayerId; readonly passes: number };
  }
}
