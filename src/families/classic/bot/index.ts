import { registerFamilyRooms, type CompanyId, type Title } from '../../../engine/index.ts';
import { byPhase, MAJOR, type Knowledge } from '../../../bots/knowledge.ts';
import { CORE_STEPS, pickCity } from '../../../bots/steps.ts';
import { TASTE } from '../../../bots/turns/candidates.ts';
import { auctionOptions, givenParOptions } from './auction.ts';
import { investorFigures, railwayFigures } from './figures.ts';
import { exchanges, rescueOffer } from './privates.ts';
import ratings from './ratings.json' with { type: 'json' };
import weights from './weights.json' with { type: 'json' };

declare module '../../../bots/knowledge.ts' {
  interface Knowledge {
    /** The most to pay for a private in the opening auction. */
    readonly auctionLimits?: Readonly<Record<CompanyId, number>>;
  }
}

const steps: Knowledge['steps'] = {
  ...CORE_STEPS,
  auction: ({ game, choices, player, noise }) => auctionOptions(game, choices, player, 0.8 + 0.3 * noise),
  par: givenParOptions,
  'power-station': pickCity,
  privates: 'judged',
};

/** A title of the family, of the size that its components suggest. */
export const classicKnowledge = (title: Title): Knowledge => ({
  ratings,
  pileRounds: title.depot.map(() => 2),
  turnover: byPhase(title, title.bank / 60, title.bank / 5.5),
  promise: {},
  traits: { major: MAJOR },
  freeLays: [],
  paidFor: 'pool',
  routelessExempt: true,
  addedRounds: 0,
  weights,
  // The first pile has more trains than anybody can run. The sale of a private, too, is always put off to later.
  taste: { ...TASTE, 'overdue-train': 70, 'buy-company': 40 },
  search: { work: 200_000, thrift: 0.83 },
  floatsAt: () => 6,

  steps,
  railwayFigures,
  investorFigures,
  rescue: rescueOffer,
  freeMoves: (game, choices) => exchanges(game, choices, 0),
});

registerFamilyRooms('classic', { bot: classicKnowledge });
