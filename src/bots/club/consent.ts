import { corporationOf, decision, findCompany, isPlayer, must, worth } from '../../engine/index.ts';
import type { Choice, Game, PlayerId } from '../../engine/index.ts';
import type { Bot, Offer } from '../bot.ts';
import { winChances } from '../chances.ts';
import { knowledgeOf } from '../knowledge.ts';
import { isDealOf } from '../offers.ts';
import { Appraiser, assumptionsOf } from '../value/appraiser.ts';
import { trainWorth, worthToBuy, worthToKeep } from '../value/bargains.ts';
import { withPrivateSold, withTrain } from '../value/suppose.ts';
import type { Weights } from '../weights.ts';

// Whoever asks for a deal expects to gain by it, and may see more than the bot does.
const CAUTION = 30;
const MARGIN = 1.15;
/** Prices are named in multiples of this. */
const ROUND = 5;
/** The result is settled once the leader's chance to win is this high. */
const SETTLED = 0.97;

export const isWelcome = (appraiser: Appraiser, player: PlayerId, after: Game): boolean =>
  appraiser.score(player, after) - appraiser.score(player) > CAUTION;

function isSettled(game: Game): boolean {
  const worths = game.players.map(({ id }) => worth(game, id));
  return must(winChances(game)[worths.indexOf(Math.max(...worths))]) >= SETTLED;
}

type Sale = Choice<'buy-train' | 'buy-company'>;

/** The least that a seller takes by plain rules. A corporation cannot be asked for more than the rules let it pay. */
function reservePrice(game: Game, seller: PlayerId, sale: Sale): number {
  if (sale.type === 'buy-company') {
    const kept = worthToKeep(game, seller, must(findCompany(game, sale.company)));
    return isPlayer(sale.by) ? MARGIN * kept : Math.max(kept, Math.min(MARGIN * kept, sale.max));
  }
  return typeof sale.seller === 'object'
    ? MARGIN * trainWorth(game, corporationOf(game, sale.seller.corporation), sale.name)
    : 0;
}

/** The lowest round price that meets the reserve and by which the forecast gains, if the buyer can pay one. */
function askingPrice(appraiser: Appraiser, seller: PlayerId, sale: Sale): number | undefined {
  const { game } = appraiser;
  const least = Math.max(sale.min, reservePrice(game, seller, sale));
  const priceOf = (steps: number) => Math.min(sale.max, steps * ROUND);
  const gains = (price: number) =>
    isWelcome(
      appraiser,
      seller,
      sale.type === 'buy-train'
        ? withTrain(game, sale, price)
        : withPrivateSold(game, sale.company, seller, sale.by, price),
    );
  if (least > sale.max || !gains(sale.max)) return undefined;
  let [low, high] = [Math.ceil(least / ROUND), Math.ceil(sale.max / ROUND)];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (gains(priceOf(middle))) high = middle;
    else low = middle + 1;
  }
  return priceOf(high);
}

/** The most that a buyer pays for a private that is offered to him, if it is worth anything. */
function bidPrice(appraiser: Appraiser, buyer: PlayerId, { company }: Choice<'buy-company'>): number | undefined {
  const { game } = appraiser;
  // Its seller's bankruptcy would end the game, which suits a leader.
  const isRescue = decision(game)?.choices.some(({ type }) => type === 'bankrupt');
  if (isRescue && game.players.every(({ id }) => worth(game, id) <= worth(game, buyer))) return undefined;
  const most = ROUND * Math.floor(worthToBuy(appraiser, buyer, must(findCompany(game, company))) / MARGIN / ROUND);
  return most > 0 ? most : undefined;
}

/** Yes, no, or the price at which it would be yes. That does not depend on the one offered, so haggling finds no other. */
function answerTo({ game, player, action }: Offer, weights: Weights): boolean | number {
  if (action.type === 'end-game') return isSettled(game);
  const deal = decision(game)?.choices.find((each) => isDealOf(each, action));
  if (!deal) return false;
  if (action.type === 'lay-tile') return knowledgeOf(game).welcomesTile?.(game, action) ?? false;
  const appraiser = new Appraiser(game, assumptionsOf(game, weights));
  if ((deal.type !== 'buy-train' && deal.type !== 'buy-company') || !('price' in action)) {
    const outcomes = knowledgeOf(game).outcomesOf?.(game, deal) ?? [];
    return outcomes.length > 0 && outcomes.every((after) => isWelcome(appraiser, player, after));
  }
  const isBuyer = deal.type === 'buy-company' && deal.by === player;
  const price = isBuyer ? bidPrice(appraiser, player, deal) : askingPrice(appraiser, player, deal);
  return price !== undefined && ((isBuyer ? action.price <= price : action.price >= price) || price);
}

/** How a bot that judges by these weights answers offers. */
export const bargainer = (weightsFor: (game: Game) => Weights): Omit<Bot, 'move'> => ({
  consents: (offer) => answerTo(offer, weightsFor(offer.game)) === true,
  counterOffer(offer) {
    const answer = answerTo(offer, weightsFor(offer.game));
    return typeof answer === 'number' ? answer : undefined;
  },
});
