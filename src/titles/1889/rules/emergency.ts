import { operatingRoundOf } from '../../../engine/game/lookup.ts';
import { refuse } from '../../../engine/moves/refusals.ts';
import type { EmergencyPolicies } from '../../../families/classic/rules/trains.ts';

/** J6: the president helps only with the bank's train, sells one block of each corporation, and gives up no presidency. */
export const emergency: EmergencyPolicies = {
  mayHelp: () => false,
  keepsPresidencies: true,
  refuseTrade: (game) =>
    operatingRoundOf(game).emergencySales.length > 0 ? refuse('bank-after-sale', 'J6.2') : undefined,
  refuseCorporation: (game, { id }) =>
    operatingRoundOf(game).emergencySales.some(({ corporation }) => corporation === id)
      ? refuse('sold-already', 'J6.4', { corporation: id })
      : undefined,
};
