import { corporationOf, decision, findCompany, isPlayer, must, worth } from '../engine/index.ts';
import type { Action, Choice, Game, PlayerId } from '../engine/index.ts';
import type { Bot, Offer } from './bot.ts';
import { winChances } from './chances.ts';
import { buyCompany, buyTrain } from './choices.ts';
import { knowledgeOf } from './knowledge.ts';
import { isDealOf } from './offers.ts';
import { positionOf } from './steps.ts';
import { CAREFUL, mindFor, Planner } from './turns/planner.ts';
import { trainWorth, worthToBuy, worthToKeep } from './value/bargains.ts';
import { aimOf, judge } from './value/judge.ts';

// Whoever asks for a deal expects to gain by it, and may see more than the bot does.
const CAUTION = 40;
const MARGIN = 1.15;
/** Prices are named in multiples of this. */
const ROUND = 5;
/** The result is settled once the leader's chance to win is this high. */
const SETTLED = 0.97;

type Sale = Choice<'buy-train' | 'buy-company'>;

const isSale = (choice: Choice): choice is Sale => choice.type === 'buy-train' || choice.type === 'buy-company';

/** Tells the deals after which a player is clearly better off, whoever asks finishing his turn as suits him best. */
function welcomeTo(game: Game, player: PlayerId): (action: Action) => boolean {
  const now = must(decision(game));
  const mind = mindFor(game, CAREFUL);
  const [refused] = new Planner(mind, now.awaited).plansFrom(positionOf(game, now));
  const least = aimOf(refused?.verdict ?? judge(mind.net, game), player) + CAUTION;
  function isWelcome(position: Game, action: Action): boolean {
    const terms = knowledgeOf(game).termsOf?.(position, action);
    if (terms) return terms.actions.every((term) => isWelcome(terms.game, term));
    const [agreed] = new Planner(mind, now.awaited).plansAfter(position, action);
    return agreed !== undefined && aimOf(agreed.verdict, player) > least;
  }
  return (action) => isWelcome(game, action);
}

function isSettled(game: Game): boolean {
  const worths = game.players.map(({ id }) => worth(game, id));
  return must(winChances(game)[worths.indexOf(Math.max(...worths))]) >= SETTLED;
}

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

/** The lowest round price that meets the reserve and by which he gains, if the buyer can pay one. */
function askingPrice(game: Game, seller: PlayerId, sale: Sale): number | undefined {
  const least = Math.max(sale.min, reservePrice(game, seller, sale));
  if (least > sale.max) return undefined;
  const isWelcome = welcomeTo(game, seller);
  const priceOf = (steps: number) => Math.min(sale.max, steps * ROUND);
  const gains = (price: number) =>
    isWelcome(sale.type === 'buy-train' ? buyTrain(sale, price) : buyCompany(sale, price));
  if (!gains(sale.max)) return undefined;
  let [low, high] = [Math.ceil(least / ROUND), Math.ceil(sale.max / ROUND)];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (gains(priceOf(middle))) high = middle;
    else low = middle + 1;
  }
  return priceOf(high);
}

/** The most that a buyer pays for a private that is offered to him, if it is worth anything. */
function bidPrice(game: Game, buyer: PlayerId, { company }: Choice<'buy-company'>): number | undefined {
  // Its seller's bankruptcy would end the game, which suits a leader.
  const isRescue = decision(game)?.choices.some(({ type }) => type === 'bankrupt');
  if (isRescue && game.players.every(({ id }) => worth(game, id) <= worth(game, buyer))) return undefined;
  const most = ROUND * Math.floor(worthToBuy(game, buyer, must(findCompany(game, company))) / MARGIN / ROUND);
  return most > 0 ? most : undefined;
}

/** Yes, no, or the price at which it would be yes. That does not depend on the one offered, so haggling finds no other. */
function answerTo({ game, player, action }: Offer): boolean | number {
  if (action.type === 'end-game') return isSettled(game);
  const deal = decision(game)?.choices.find((each) => isDealOf(each, action));
  if (!deal) return false;
  if (knowledgeOf(game).isTerm?.(action)) return true;
  if (action.type === 'lay-tile') return knowledgeOf(game).welcomesTile?.(game, action) ?? false;
  if (!isSale(deal) || !('price' in action)) return welcomeTo(game, player)(action);
  const isBuyer = deal.type === 'buy-company' && deal.by === player;
  const price = isBuyer ? bidPrice(game, player, deal) : askingPrice(game, player, deal);
  return price !== undefined && ((isBuyer ? action.price <= price : action.price >= price) || price);
}

/** How every level answers offers: in deals, none may be an easy mark. */
export const bargainer: Omit<Bot, 'move'> = {
  consents: (offer) => answerTo(offer) === true,
  counterOffer(offer) {
    const answer = answerTo(offer);
    return typeof answer === 'number' ? answer : undefined;
  },
};
