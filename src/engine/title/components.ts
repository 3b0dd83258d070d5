import type { Color } from '../board/notation.ts';
import type { CompanyId, CorporationId, HexId } from '../game/ids.ts';
import type { Added } from './vocabulary.ts';

export type CorporationKind = 'major' | Added<'corporations'>;

/** What is printed on a corporation's charter. */
export interface Charter {
  readonly id: CorporationId;
  readonly kind: CorporationKind;
  readonly name: string;
  readonly color: string;
  readonly textColor: string;
  /** Without a city, the corporation has a claim on the hex. */
  readonly home: { readonly hex: HexId; readonly city: number | null };
  /** The home first. Any further station costs as much as the last. */
  readonly stationCosts: readonly number[];
  readonly shares: number;
  /** How many of the shares make up the president's certificate. */
  readonly presidentShares: number;
}

/** What is printed on the card of a private, or of any other lot. */
export interface CompanyCard {
  readonly id: CompanyId;
  readonly kind: 'private' | Added<'cards'>;
  readonly name: string;
  readonly price: number;
  readonly revenue: number;
  /** The corporation that it starts. */
  readonly corporation?: CorporationId;
  /** It is in the game only with these numbers of players. */
  readonly onlyWithPlayers?: readonly number[];
  /** Hexes on which nobody may build while a player owns it. */
  readonly blocks?: readonly HexId[];
  /** Which corporations may take it from a player, from which phase, and at what price. */
  readonly toCorporations?: {
    readonly kinds: readonly CorporationKind[];
    readonly fromPhase: string;
    readonly min: number;
    readonly max: number;
  };
  /** What takes its place, under the same id, in a game with an option. */
  readonly withOption?: { readonly option: string; readonly card: CompanyCard };
  /** It lacks the power that the title gives to its id. */
  readonly powerless?: true;
}

/** One side of a train card. */
export interface TrainKind {
  readonly name: string;
  readonly price: number;
  /** The most stops on its route: `Infinity` for a diesel, 0 for a car that is attached to another train. */
  readonly stops: number;
  /** The phase at whose start it leaves the game. */
  readonly rustsIn?: string;
  /** An extra train is outside the limit, is never sold and meets no duty. A corporation keeps one of each class. */
  readonly extra?: string;
}

/** One pile of the depot. */
export interface TrainPile {
  /** The buyer picks the side. The first names the cards. */
  readonly sides: readonly [TrainKind, ...TrainKind[]];
  readonly count: number;
  readonly countWithOption?: { readonly option: string; readonly count: number };
  /** On sale from this phase, even while earlier piles remain. */
  readonly availableFrom?: string;
  readonly tradeIn?: { readonly names: readonly string[]; readonly discount: number };
}

export interface Phase {
  readonly name: string;
  /** The trains whose first card starts it. */
  readonly startedBy: readonly string[];
  readonly trainLimit: Readonly<Partial<Record<CorporationKind, number>>>;
  /** The newest colour of tile that may be laid. */
  readonly color: Color;
  readonly operatingRounds: number;
}

/** What depends on the number of players. */
export interface Seating {
  readonly players: number;
  readonly cash: number;
  readonly certificateLimit: number;
}

export interface TitleOption {
  readonly id: string;
  /** Whether a new game has it unless told otherwise. */
  readonly standard: boolean;
  readonly houseRule?: true;
}
