import { cheapestTrain } from '../../../engine/trains/depot.ts';
import type { EmergencyPolicies } from '../../../families/classic/rules/trains.ts';
import { hasOption, operating, presidentOf } from '../../../engine/game/lookup.ts';
import { sharesOf } from '../../../engine/shares/holdings.ts';
import { refuseExcess } from '../../../engine/trains/emergency.ts';
import { asPrinted } from './printed.ts';
import { sellPrivateInEmergency } from './private-trade.ts';

export const emergency: EmergencyPolicies = {
  poolLimit: (game) => (hasOption(game, 'emergency_sales_ignore_pool_limit') ? Infinity : undefined),

  moves: [sellPrivateInEmergency],

  /** AP5: as printed, only where the treasury cannot pay for the bank's cheapest train. */
  mayHelp: (game, buyer) => !asPrinted(game) || buyer.cash < (cheapestTrain(game)?.price ?? Infinity),

  /** A7.6. The site takes a president's certificate, held alone, for one share. */
  refuseSize(game, corporation, shares) {
    const seller = presidentOf(operating(game));
    const onlyCertificate = corporation.president === seller && sharesOf(corporation, seller) === 2;
    return refuseExcess(game, corporation, shares, game.setup.followSite && onlyCertificate ? 2 : 1);
  },
};
