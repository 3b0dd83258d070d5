import type { Corporation, Game } from '../../../../engine/game/state.ts';
import { charterOf, operating, operatingRoundOf, presidentOf } from '../../../../engine/game/lookup.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import { isFirstTurn } from '../../../../engine/rounds/operating.ts';
import { sharesOf } from '../../../../engine/shares/holdings.ts';
import { cheapestTrain, countOrdinary } from '../../../../engine/trains/depot.ts';
import {
  emergencySale,
  largestBlocks,
  proceeds,
  refuseExcess,
  shortfall,
  type EmergencyRules,
} from '../../../../engine/trains/emergency.ts';
import { policiesOf } from '../policies.ts';
import { sales } from '../shares.ts';

/** B12.12: even without a route. Only in a scenario can the bank run out of trains, and the duty lapses with them. */
export const mustBuy = (game: Game, buyer: Corporation): boolean =>
  countOrdinary(game, buyer) === 0 && cheapestTrain(game) !== undefined;

/** B12.14: the smallest certificate that he would have to name, in shares. */
function smallestCertificate(game: Game, major: Corporation): number {
  const seller = presidentOf(operating(game));
  const { presidentShares } = charterOf(game, major.id);
  return major.president === seller && sharesOf(major, seller) === presidentShares ? presidentShares : 1;
}

/** B19.4: where each major is sold once, a small block must not be a way to a loan. The site lets it be. */
function refuseTooSmall(game: Game, major: Corporation, shares: number): Refusal | undefined {
  if (game.setup.followSite || !policiesOf(game).oneSalePerTurn) return undefined;
  const largest = largestBlocks(game, rules);
  const chosen = largest.map((block) => (block.corporation === major ? { corporation: major, shares } : block));
  const missing = shortfall(game);
  return proceeds(chosen) < Math.min(missing, proceeds(largest))
    ? refuse('sale-too-small', 'B19.4', { missing })
    : undefined;
}

/** A president sells no more than he needs, and nothing of a major that is in its first turn. */
const rules: EmergencyRules = {
  trains: { mustBuy },
  sales,
  refuseCorporation(game, major) {
    const { id } = major;
    if (major === operating(game) && isFirstTurn(major)) return refuse('not-operated', 'B12.14', { corporation: id });
    const sold = operatingRoundOf(game).emergencySales.some((sale) => sale.corporation === id);
    return sold && policiesOf(game).oneSalePerTurn ? refuse('sold-already', 'B12.14', { corporation: id }) : undefined;
  },
  refuseSize(game, major, shares) {
    if (shortfall(game) <= 0) return refuse('no-shortfall', 'B12.14');
    return refuseExcess(game, major, shares, smallestCertificate(game, major)) ?? refuseTooSmall(game, major, shares);
  },
};

export const sellInEmergency = emergencySale(rules);
