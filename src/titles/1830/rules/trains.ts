import type { EmergencyPolicies } from '../../../families/classic/rules/trains.ts';
import { hasOption, operating, presidentOf } from '../../../engine/game/lookup.ts';
import { sharesOf } from '../../../engine/shares/holdings.ts';
import { refuseExcess } from '../../../engine/trains/emergency.ts';

export const emergency: EmergencyPolicies = {
  poolLimit: (game) => (hasOption(game, 'emergency_sales_ignore_pool_limit') ? Infinity : undefined),

  /** A7.6. The site takes a president's certificate, held alone, for one share. */
  refuseSize(game, corporation, shares) {
    const seller = presidentOf(operating(game));
    const onlyCertificate = corporation.president === seller && sharesOf(corporation, seller) === 2;
    return refuseExcess(game, corporation, shares, game.setup.followSite && onlyCertificate ? 2 : 1);
  },
};
