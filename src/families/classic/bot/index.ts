import { registerFamilyRooms, type CompanyId, type Title } from '../../../engine/index.ts';
import { trainOptions } from '../../../bots/club/trains.ts';
import { byPhase, MAJOR, type Knowledge } from '../../../bots/knowledge.ts';
import { privateMove, trainMove } from '../../../bots/novice/trains.ts';
import { because, best } from '../../../bots/reasons.ts';
import { CORE_STEPS, PICK_CITY } from '../../../bots/steps.ts';
import { CLUB } from '../../../bots/weights.ts';
import { auctionOptions, givenParOptions } from './auction.ts';
import { exchanges, rescueOffer } from './privates.ts';
import ratings from './ratings.json' with { type: 'json' };

declare module '../../../bots/knowledge.ts' {
  interface Knowledge {
    /** The most to pay for a private in the opening auction. */
    readonly auctionLimits?: Readonly<Record<CompanyId, number>>;
  }
}

const steps: Knowledge['steps'] = {
  ...CORE_STEPS,
  auction: {
    options: ({ game, choices, player, weights: { boldness = 1 }, noise }) =>
      auctionOptions(game, choices, player, boldness - 0.15 + 0.3 * noise),
    novice: ({ game, choices, player, chance }) =>
      best(auctionOptions(game, choices, player, 0.5 + 0.4 * chance.fraction())),
  },
  par: { options: givenParOptions, novice: (turn) => best(givenParOptions(turn)) },
  'power-station': PICK_CITY,
  trains: {
    ...CORE_STEPS.trains,
    options(context) {
      const options = trainOptions(context);
      const ruin = options.find(({ action }) => action.type === 'bankrupt');
      const offer = ruin && rescueOffer(context);
      return offer
        ? [...options, { action: offer, value: ruin.value + 1, reason: because('averts-bankruptcy') }]
        : options;
    },
    novice(turn) {
      const move = trainMove(turn);
      return move?.type === 'bankrupt' ? (rescueOffer(turn) ?? move) : move;
    },
  },
  privates: { options: trainOptions, novice: privateMove, search: 'rollouts', afterTrains: true },
};

/** A title of the family, of the size that its components suggest. */
export const classicKnowledge = (title: Title): Knowledge => ({
  ratings,
  pileRounds: title.depot.map(() => 2),
  stopRevenue: byPhase(title, 24, 46),
  returns: byPhase(title, 0.15, 0.02),
  turnover: byPhase(title, title.bank / 60, title.bank / 5.5),
  promise: {},
  traits: { major: MAJOR },
  freeLays: [],
  paidFor: 'pool',
  routelessExempt: true,
  addedRounds: 0,
  // A president here pays for a diesel himself, so treasuries are dear and each further corporation is a risk.
  weights: {
    ...CLUB,
    boldness: 1,
    burden: 120,
    shuffleMargin: 110,
    pooling: 0.3,
    priceConfidence: 1,
    unsoldPrivate: 0.35,
  },
  search: { budget: 10_000, furtherRounds: 3, window: 130, dubious: 70, trust: 0.75 },
  funding: () => ({ floatsAt: 6, full: true }),
  fall: (_game, _byPresident, shares) => shares,

  steps,
  freeMoves: (game, choices) => exchanges(game, choices, 0),
});

registerFamilyRooms('classic', { bot: classicKnowledge });
