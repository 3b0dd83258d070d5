import { cardOf, operating, registerFamilyRooms, type Choice, type Game, type Title } from '../../../engine/index.ts';
import { buyShare, ofType } from '../../../bots/choices.ts';
import { trainOptions } from '../../../bots/club/trains.ts';
import { atOnce } from '../../../bots/free-moves.ts';
import { byPhase, knowledgeOf, MAJOR, type Knowledge } from '../../../bots/knowledge.ts';
import { privateMove } from '../../../bots/novice/trains.ts';
import { best } from '../../../bots/reasons.ts';
import { CORE_STEPS, PICK_CITY } from '../../../bots/steps.ts';
import { rosterOf } from '../../../bots/value/roster.ts';
import { phaseIndex } from '../../../bots/value/privates.ts';
import { CLUB } from '../../../bots/weights.ts';
import { auctionOptions, givenParOptions } from './auction.ts';

/** A private that can be exchanged for a share goes when it is about to close, or when no corporation could buy it. */
function isTimeToExchange(game: Game, choice: Choice<'buy-share'>): boolean {
  const roster = rosterOf(game);
  const closing = phaseIndex(game, knowledgeOf(game).closingPhase);
  const closesSoon = roster.phaseAt(Math.floor(roster.after(roster.sold(game), 1.2)) + 1) >= closing;
  const price = cardOf(game, choice.power ?? '').price;
  const couldSell = game.round.kind === 'operating' && game.step !== 'privates' && operating(game).cash >= price;
  return closesSoon && !couldSell;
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
  privates: { options: trainOptions, novice: privateMove, search: 'rollouts', afterTrains: true },
};

/** A title of the family, of the size that its components suggest. */
export const classicKnowledge = (title: Title): Knowledge => ({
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
    thrift: 0.6,
    priceConfidence: 1,
    unsoldPrivate: 0.35,
  },
  search: { budget: 10_000, furtherRounds: 3, window: 130, dubious: 70, trust: 0.75 },
  funding: () => ({ floatsAt: 6, full: true }),
  fall: (_game, _byPresident, shares) => shares,

  steps,
  freeMoves: (game, choices) =>
    ofType(choices, 'buy-share')
      .filter((choice) => choice.power !== undefined && choice.price === 0 && isTimeToExchange(game, choice))
      .map((choice) => atOnce(buyShare(choice))),
});

registerFamilyRooms('classic', { bot: classicKnowledge });
