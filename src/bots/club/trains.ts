import { cardOf, corporationOf, hasRoute, operating } from '../../engine/index.ts';
import type { Choice, Corporation, Game } from '../../engine/index.ts';
import { buyCompany, buyTrain, ofType, passing } from '../choices.ts';
import { knowledgeOf } from '../knowledge.ts';
import { because, bestBy, distinct, type Option, type Reason } from '../reasons.ts';
import { LOCAL } from '../track/earnings.ts';
import type { Assumptions } from '../value/appraiser.ts';
import { isPermanent, rosterOf, ordinary } from '../value/roster.ts';
import { withPrivateSold, withTrain } from '../value/suppose.ts';
import { isWelcome } from './consent.ts';
import type { Context } from './context.ts';
import { emergencyOptions } from './emergency.ts';
import { Purchaser } from './purchaser.ts';
import { pricesFor } from './transfers.ts';

/** What is lost by selling a private for less than its top price while there is time to wait for that. */
const IMPATIENCE = 40;
/** A phase may come with this many more trains. */
const SOON = 3;

/** A second local train leaves too little to convert the first before both rust. */
const isSecondLocal = (game: Game, choice: Choice<'buy-train'>): boolean =>
  rosterOf(game).model(choice).reach === LOCAL && ordinary(game, operating(game)).length > 0;

const whyNot = (game: Game, { id, trains }: Corporation): Reason =>
  because(trains.length === 0 && !hasRoute(game, id) ? 'train-not-due' : 'trains-dear');

function whyBuy(game: Game, assumptions: Assumptions, { name, seller }: Choice<'buy-train'>, after: Game): Reason {
  const roster = rosterOf(game);
  const buyer = operating(game);
  if (typeof seller === 'object') return because('train-moves', { corporation: seller.corporation });
  if (ordinary(game, buyer).length === 0) return because('train-needed');
  const rusted = game.corporations
    .flatMap((each) => roster.fleet(each))
    .find(({ rustsAfter }) => roster.sold(after) > rustsAfter);
  if (rusted) return because('train-rusts', { train: rusted.name });
  const revenueOf = (each: Game) =>
    roster
      .fleet(corporationOf(each, buyer.id))
      .reduce((sum, { reach }, place) => sum + assumptions.profileOf(buyer).soon(reach, place), 0);
  const gain = 10 * Math.round((revenueOf(after) - revenueOf(game)) / 10);
  const isFirstPermanent = isPermanent(roster.model({ name })) && !roster.fleet(buyer).some(isPermanent);
  return isFirstPermanent || gain <= 0 ? because('train-lasts') : because('train-earns', { gain });
}

function purchase(context: Context, purchaser: Purchaser, choice: Choice<'buy-train'>): Option[] {
  const { game, weights } = context;
  const { appraiser } = purchaser;
  const deals = pricesFor(context, choice)
    .map((price) => ({ price, after: withTrain(game, choice, price) }))
    .filter(({ after }) => choice.consent?.every((other) => isWelcome(appraiser, other, after)) ?? true)
    .map(({ price, after }) => {
      const extra =
        typeof choice.seller === 'object' ? -weights.shuffleMargin : purchaser.bias(price, operating(game).cash);
      const value = purchaser.bestGain(after) + extra;
      return { action: buyTrain(choice, price), value, reason: whyBuy(game, appraiser.assumptions, choice, after) };
    });
  const best = bestBy(deals, ({ value }) => value);
  return best ? [best] : [];
}

function privateSale({ game, player, weights }: Context, purchaser: Purchaser, choice: Choice<'buy-company'>): Option {
  const { company, max: price } = choice;
  const roster = rosterOf(game);
  const couldWait =
    roster.phaseAt(roster.sold(game) + SOON) <= game.phase && price < (cardOf(game, company).toCorporations?.max ?? 0);
  const gain = purchaser.bestGain(withPrivateSold(game, company, player, choice.by, price));
  return {
    action: buyCompany(choice, price),
    value: gain + weights.headStart * price - (couldWait ? IMPATIENCE : 0),
    reason: because('private-pays', { price }),
  };
}

/** The steps in which a corporation buys trains, and pays for its president's privates. `more` are a family's. */
export function trainOptions(context: Context, more: readonly ((purchaser: Purchaser) => Option)[] = []): Option[] {
  const {
    game,
    choices,
    decision: { duty },
  } = context;
  const buyer = operating(game);
  const trains = distinct(
    ofType(choices, 'buy-train').filter(
      (choice) => !isSecondLocal(game, choice) && pricesFor(context, choice).length > 0,
    ),
    ({ seller, name, tradeIn }) => JSON.stringify([seller, name, buyer.trains.find(({ id }) => id === tradeIn)?.name]),
  );
  // A forced train comes first, or the president would only pay himself.
  const privates = duty ? [] : ofType(choices, 'buy-company').filter(({ consent, max }) => !consent && max > 0);
  const pass = passing(choices, knowledgeOf(game).steps[game.step]?.afterTrains ? undefined : whyNot(game, buyer));
  if (trains.length + more.length + privates.length === 0 && !duty) return pass;

  const sellers = trains.flatMap(({ seller }) => (typeof seller === 'object' ? seller.corporation : []));
  const purchaser = new Purchaser(context, sellers);
  const isShort = duty?.kind === 'buy-train' && trains.length === sellers.length;
  return [
    ...pass,
    ...trains.flatMap((choice) => purchase(context, purchaser, choice)),
    ...more.map((weigh) => weigh(purchaser)),
    ...privates.map((choice) => privateSale(context, purchaser, choice)),
    ...(isShort ? emergencyOptions(context, purchaser, duty.shortfall) : []),
  ];
}
