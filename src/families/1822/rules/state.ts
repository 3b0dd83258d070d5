import type { CompanyId, CorporationId, HexId, PlayerId } from '../../../engine/game/ids.ts';
import type { Game } from '../../../engine/game/state.ts';

// The fields that this family adds to a game and to a title's components.

declare module '../../../engine/game/state.ts' {
  interface Game {
    /** The lots that stand in bid boxes. */
    boxes: readonly CompanyId[];
  }

  interface Player {
    debt: number;
  }

  interface Corporation {
    exchangeStations: number;
  }

  interface Company {
    /** What its owner has chosen for good, where its power calls for that. */
    readonly option?: string;
  }

  interface StockRound {
    /** How many the player on turn has made in it. */
    bids: number;
  }

  interface ChoicesRound {
    /** Whose cash counts double for the new order of play. */
    doubled: PlayerId | null;
  }

  interface OperatingRound {
    takeover: { readonly minor: CorporationId; readonly shares: number | null; readonly done: boolean } | null;
  }
}

declare module '../../../engine/moves/steps.ts' {
  interface Power {
    /** @internal Its player may count his cash double for the order of play. */
    readonly doublesCash?: true;
    /** @internal A mail contract pays half of a route's two ends, or an amount whatever the route. */
    readonly mail?: 'ends' | ((game: Game) => number);
    /** @internal The phase at whose start it closes. */
    readonly closesIn?: string;
  }
}

declare module '../../../engine/title/components.ts' {
  interface Charter {
    /** With an edge, the city whose track reaches it; otherwise any city of the hex. */
    readonly destination?: { readonly hex: HexId; readonly edge?: number; readonly placedWithHome?: true };
    readonly exchangeStations: number;
  }

  interface Seating {
    readonly biddingTokens?: number;
  }
}
