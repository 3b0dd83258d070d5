import { cardOf, corporationOf, hasRoute, must, nextTrain, operating, trainLimit } from '../../engine/index.ts';
import type { Choice, Corporation, Game } from '../../engine/index.ts';
import { buyCompany, buyTrain, from, ofType, passing, sellShares } from '../choices.ts';
import { because, bestBy, type Option, type Reason } from '../reasons.ts';
import { Appraiser, frameOf, type Frame } from '../value/appraiser.ts';
import { isPermanent, ladderOf, ordinary } from '../value/ladder.ts';
import { withCorporation, withPrivateSold, withSale, withTrain } from '../value/suppose.ts';
import { isWelcome } from './consent.ts';
import type { Context } from './context.ts';
import { pricesFor } from './transfers.ts';

/** What raising a dollar by an emergency sale costs beyond the dollar, and what borrowing it does. */
const FORCED_SALE = 0.3;
/** A treasury with this much left after a purchase is idle, and the purchase is worth more for moving the game on. */
const IDLE = { cash: 450, bias: 0.2 };

/** The bank's next train, offered or not. */
function nextOffer(game: Game, by: string): Choice<'buy-train'> | undefined {
  const kind = nextTrain(game);
  return (
    kind && { type: 'buy-train', by, train: 'next', name: kind.name, seller: 'depot', min: kind.price, max: kind.price }
  );
}

const whyNot = (game: Game, { id, trains }: Corporation): Reason =>
  because(trains.length === 0 && !hasRoute(game, id) ? 'train-not-due' : 'trains-dear');

function whyBuy(game: Game, frame: Frame, { name, seller }: Choice<'buy-train'>, after: Game): Reason {
  const ladder = ladderOf(game);
  const buyer = operating(game);
  if (typeof seller === 'object') return because('train-moves', { corporation: seller.corporation });
  if (ordinary(game, buyer).length === 0) return because('train-needed');
  const rusted = game.corporations
    .flatMap((each) => ladder.fleet(each))
    .find(({ rustsAfter }) => ladder.sold(after) > rustsAfter);
  if (rusted) return because('train-rusts', { train: rusted.name });
  const revenueOf = (each: Game) =>
    ladder
      .fleet(corporationOf(each, buyer.id))
      .reduce((sum, { reach }, place) => sum + frame.profileOf(buyer).soon(reach, place), 0);
  const gain = 10 * Math.round((revenueOf(after) - revenueOf(game)) / 10);
  const isFirstPermanent = isPermanent(ladder.model({ name })) && !ladder.fleet(buyer).some(isPermanent);
  return isFirstPermanent || gain <= 0 ? because('train-lasts') : because('train-earns', { gain });
}

/** The emergency sales, by what each dollar raised costs. */
function emergencyOptions(
  { game, player, choices, decision: { duty } }: Context,
  appraiser: Appraiser,
  value: number,
): Option[] {
  const base = appraiser.score(player);
  const shortfall = duty?.kind === 'buy-train' ? duty.shortfall : 0;
  const sales = ofType(choices, 'sell-shares').flatMap((choice) =>
    choice.blocks.map((shares) => {
      const loss = base - appraiser.score(player, withSale(game, player, choice.corporation, shares));
      const raised = Math.max(1, Math.min(shortfall, shares * choice.price));
      // Selling in driblets lowers the price of the rest.
      return { action: sellShares(choice, shares), cost: loss / raised - shares * 0.05 };
    }),
  );
  const least = Math.min(...sales.map(({ cost }) => cost));
  return sales.map(({ action, cost }) => ({
    action,
    value: value - (cost - least) * shortfall,
    reason: because('cheapest-sale'),
  }));
}

/** The step in which a corporation buys trains, and where it pays for them, privates. */
export function trainOptions(context: Context): Option[] {
  const { game, player, choices, weights, decision } = context;
  const buyer = operating(game);
  const trains = ofType(choices, 'buy-train').filter(
    (choice) => typeof choice.seller !== 'object' || pricesFor(context, choice).length > 0,
  );
  const hasOthers = choices.some(
    ({ type, consent }) => (type === 'buy-company' || type === 'convert-train') && !consent,
  );
  if (trains.length === 0 && !hasOthers && !decision.duty) return passing(choices, whyNot(game, buyer));
  const sellers = trains.map(({ seller }) => (typeof seller === 'object' ? seller.corporation : buyer.id));
  const frame = frameOf(game, weights, ({ id }) => id === buyer.id || sellers.includes(id));
  const ladder = ladderOf(game);
  const next = nextOffer(game, buyer.id);
  const limit = trainLimit(game, buyer);
  const isForced = decision.duty?.kind === 'buy-train';
  const isFirstTrain = game.step === 'first-train';
  const appraiser = new Appraiser(game, frame, isFirstTrain ? 'run' : 'done');
  const scoreOf = (after: Game) =>
    after.depot === game.depot
      ? appraiser.score(player, after)
      : new Appraiser(after, frame, appraiser.stage).score(player);
  const base = appraiser.score(player);
  const bias = (price: number, cash = buyer.cash) =>
    frame.calendar.length > 2 ? price * (weights.trainBias + (cash - price >= IDLE.cash ? IDLE.bias : 0)) : 0;

  /** The better of stopping and of going on to buy from the bank. */
  function withSequel(after: Game, mustBuy = false): number {
    const now = corporationOf(after, buyer.id);
    const offer = nextOffer(after, buyer.id);
    const stop = mustBuy ? -Infinity : scoreOf(after);
    if (
      !offer ||
      game.step !== 'trains' ||
      (!mustBuy && (now.cash < offer.min || ordinary(after, now).length >= limit))
    )
      return stop;
    return Math.max(stop, scoreOf(withTrain(after, offer, offer.min)) + bias(offer.min, now.cash));
  }

  const options = passing(choices, whyNot(game, buyer));
  const seen = new Set<string>();
  for (const choice of trains) {
    const { seller, consent, name, min, tradeIn } = choice;
    if (
      seen.size === seen.add(JSON.stringify([seller, name, buyer.trains.find(({ id }) => id === tradeIn)?.name])).size
    )
      continue;
    if (typeof seller !== 'object') {
      const after = withTrain(game, choice, min);
      const value = isFirstTrain ? min : withSequel(after) - base + bias(min);
      options.push({ action: buyTrain(choice), value, reason: whyBuy(game, frame, choice, after) });
    } else {
      const deals = pricesFor(context, choice).map((price) => ({ price, after: withTrain(game, choice, price) }));
      const agreed = deals.filter(({ after }) => consent?.every((other) => isWelcome(appraiser, other, after)) ?? true);
      const best = bestBy(
        agreed.map((deal) => ({ ...deal, value: withSequel(deal.after) })),
        ({ value }) => value,
      );
      if (!best) continue;
      options.push({
        action: buyTrain(choice, best.price),
        value: best.value - base - weights.shuffleMargin,
        reason: whyBuy(game, frame, choice, best.after),
      });
    }
  }
  for (const choice of ofType(choices, 'convert-train')) {
    const trains = buyer.trains.map((train) => (train.id === choice.train ? { ...train, name: choice.name } : train));
    const after = withCorporation(game, buyer.id, { trains, cash: buyer.cash - choice.price });
    const value = Math.max(choice.price / 2, scoreOf(after) - base);
    options.push({ action: { ...from(choice), train: choice.train }, value, reason: because('train-lasts') });
  }
  for (const choice of ofType(choices, 'buy-company')) {
    if (choice.consent || choice.max === 0) continue;
    // A forced train comes first, so that the treasury is not emptied at the president's own cost.
    if (isForced) continue;
    const value = withSequel(withPrivateSold(game, choice.company, player, buyer.id, choice.max)) - base;
    const closesSoon = ladder.phaseAt(ladder.sold(game) + 3) > game.phase;
    const waits = !closesSoon && choice.max < must(cardMax(game, choice.company));
    options.push({
      action: buyCompany(choice, choice.max),
      value: waits ? value - 40 : value,
      reason: because('private-pays', { price: choice.max }),
    });
  }
  if (
    isForced &&
    next &&
    !options.some(({ action }) => action.type === 'buy-train' && isFromBank(choices, action.train))
  ) {
    const shortfall = decision.duty?.kind === 'buy-train' ? decision.duty.shortfall : 0;
    const bankrupt = ofType(choices, 'bankrupt');
    const value = withSequel(game, true) - base - FORCED_SALE * shortfall - (bankrupt.length > 0 ? 5000 : 0);
    options.push(
      ...(bankrupt.length > 0
        ? bankrupt.map((choice) => ({ action: from(choice), value, reason: because('plain') }))
        : emergencyOptions(context, appraiser, value)),
    );
  }
  return options;
}

const cardMax = (game: Game, id: string) => cardOf(game, id).toCorporations?.max;

const isFromBank = (choices: readonly Choice[], train: string): boolean =>
  ofType(choices, 'buy-train').some((choice) => choice.train === train && typeof choice.seller !== 'object');
