import { cheapestTrain } from '../../../engine/trains/depot.ts';
import type { EmergencyPolicies } from '../../../families/classic/rules/trains.ts';
import { hasOption } from '../../../engine/game/lookup.ts';
import { asPrinted } from './printed.ts';
import { sellPrivateInEmergency } from './private-trade.ts';

export const emergency: EmergencyPolicies = {
  poolLimit: (game) => (hasOption(game, 'emergency_sales_ignore_pool_limit') ? Infinity : undefined),

  moves: [sellPrivateInEmergency],

  /** AP5: as printed, only where the treasury cannot pay for the bank's cheapest train. */
  mayHelp: (game, buyer) => !asPrinted(game) || buyer.cash < (cheapestTrain(game)?.price ?? Infinity),
};
