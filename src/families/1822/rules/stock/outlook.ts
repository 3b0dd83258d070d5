import { copyGame } from '../../../../engine/game/blank.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { CompanyId, PlayerId } from '../../../../engine/game/ids.ts';
import { orderByCash } from './order.ts';
import { removeTrains, unsoldMinors } from './settlement.ts';

/** What the bids would bring about if the stock round ended now. */
export interface BiddingOutlook {
  /** The names of the trains that unsold minors would take out of the depot. */
  readonly trainsRemoved: readonly string[];
  readonly minorRemoved: CompanyId | null;
  readonly nextOrder: readonly PlayerId[];
}

export function biddingOutlook(game: Game): BiddingOutlook {
  const unsold = unsoldMinors(game);
  return {
    trainsRemoved: removeTrains(copyGame(game), unsold),
    minorRemoved: unsold.leaving ?? null,
    nextOrder: orderByCash(game),
  };
}
