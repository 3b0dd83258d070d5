import { kindOf, operating, operatingRoundOf } from '../../../../engine/game/lookup.ts';
import { dividendStep } from '../../../../engine/operating/dividend.ts';
import { priceOf } from '../../../../engine/shares/prices.ts';

/** A major pays all, half or nothing, and its treasury's shares earn for it. */
export const dividend = dividendStep({
  kinds: ['payout', 'half', 'withhold'],
  paysCorporationFor: 'ipo',

  /** A minor always pays half. */
  fixedSplit: ({ kind }, revenue) => (kind === 'minor' ? revenue / 2 : undefined),

  /** A major rises a step for a payout of its price, and two for twice that. */
  rise: (corporation, paid) =>
    corporation.kind === 'minor' ? 1 : Math.min(2, Math.floor(paid / priceOf(corporation))),

  /** A permanent train's earnings may be paid or kept apart from the rest. */
  separable(game) {
    const { run } = operatingRoundOf(game);
    const permanent = operating(game).trains.find(({ name }) => kindOf(game, name).extra === 'permanent');
    return run?.routes.find(({ train, revenue }) => train === permanent?.id && revenue > 0 && revenue < run.revenue);
  },
});
