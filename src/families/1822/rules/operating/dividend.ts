import { kindOf, operating, operatingRoundOf } from '../../../../engine/game/lookup.ts';
import { dividendStep } from '../../../../engine/operating/dividend.ts';
import { priceOf } from '../../../../engine/shares/prices.ts';

/** B11 */
export const dividend = dividendStep({
  kinds: ['payout', 'half', 'withhold'],
  paysCorporationFor: 'ipo',

  /** B11.2 */
  fixedSplit: ({ kind }, revenue) => (kind === 'minor' ? revenue / 2 : undefined),

  /** B11.5 */
  rise: (corporation, paid) =>
    corporation.kind === 'minor' ? 1 : Math.min(2, Math.floor(paid / priceOf(corporation))),

  /** B11.4 */
  separable(game) {
    const { run } = operatingRoundOf(game);
    const permanent = operating(game).trains.find(({ name }) => kindOf(game, name).extra === 'permanent');
    return run?.routes.find(({ train, revenue }) => train === permanent?.id && revenue > 0 && revenue < run.revenue);
  },
});
