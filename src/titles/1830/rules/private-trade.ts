import type { Action } from '../../../engine/moves/actions.ts';
import type { Choice } from '../../../engine/moves/choices.ts';
import { companiesOf, companyOf, findCompany, owns, transferCompany } from '../../../engine/companies/ownership.ts';
import type { Company, Game } from '../../../engine/game/state.ts';
import { isPlayer, type Party, type PlayerId } from '../../../engine/game/ids.ts';
import { nameOf, operating, playerOf, presidentOf, seat, stockRoundOf } from '../../../engine/game/lookup.ts';
import { refuseCost } from '../../../engine/game/money.ts';
import { refuse, refuseRange, type Refusal } from '../../../engine/moves/refusals.ts';
import { noteAction, notePurchase, playerOnTurn } from '../../../engine/rounds/stock.ts';
import type { Move } from '../../../engine/moves/steps.ts';
import { refuseUnlessForced, shortfall } from '../../../engine/trains/emergency.ts';
import { mustBuy } from '../../../families/classic/rules/trains.ts';
import { giveShareAgain, refuseSaleOnSite, refuseShareAgain } from './camden.ts';
import { asPrinted } from './printed.ts';

type Trade = Action<'buy-company'>;

const NOT_YET = refuse('no-trade-in-first-round', 'A3.13');

const refuseTooEarly = (game: Game) => (game.stockRound === 1 ? NOT_YET : undefined);

/** AP7: as printed, even BO may pass from one player to another. */
const isForSale = (game: Game, { id, owner }: Company, buyer: Party): boolean =>
  (id !== 'BO' || asPrinted(game)) && isPlayer(owner) && owner !== buyer;

/** `asked` is the side that did not propose it. */
function offer(game: Game, buyer: PlayerId, company: Company, asked: PlayerId): Choice<'buy-company'> | undefined {
  const max = seat(game, buyer).cash;
  if (max < 1 || !isForSale(game, company, buyer) || refuseSaleOnSite(game, company.id)) return undefined;
  const seller = playerOf(game, company.owner);
  return { type: 'buy-company', by: buyer, company: company.id, seller, consent: [asked], min: 1, max };
}

const offersToBuy = (game: Game, buyer: PlayerId) =>
  game.companies
    .map((company) => (isPlayer(company.owner) ? offer(game, buyer, company, company.owner) : undefined))
    .filter((choice) => choice !== undefined);

const offersToSell = (game: Game, seller: PlayerId) =>
  companiesOf(game, seller).flatMap((company) =>
    game.order.flatMap((buyer) => offer(game, buyer, company, buyer) ?? []),
  );

function refuseTrade(game: Game, { by, company: id, price, withShare }: Trade, rule: string): Refusal | undefined {
  const company = findCompany(game, id);
  if (!company || !isForSale(game, company, by)) return refuse('company-not-for-sale', rule, { company: id });
  return (
    (withShare ? refuseShareAgain(game, id) : refuseSaleOnSite(game, id)) ??
    refuseRange(price, { min: 1, max: Infinity }, rule) ??
    refuseCost(game, by, price, rule)
  );
}

/** In another's turn a player can buy only what that one offers him. */
function refuseSale(game: Game, seller: PlayerId, trade: Trade, rule: string): Refusal | undefined {
  if (owns(game, seller, trade.company)) return refuseTrade(game, trade, rule);
  return refuse('not-your-turn', rule, { who: nameOf(game, trade.by), actor: nameOf(game, seller) });
}

function trade(game: Game, { by, company, price, withShare }: Trade): void {
  transferCompany(game, company, playerOf(game, companyOf(game, company).owner), by, price);
  if (withShare) giveShareAgain(game, playerOf(game, by));
}

/**
 * A3.13: from the second stock round, the player on turn may buy another player's private at any price, as his purchase.
 * AP6: as printed he may also sell one of his own, which is a sale for him and nobody's purchase.
 */
export const tradePrivate = (refusePurchase: (game: Game) => Refusal | undefined): Move<'buy-company'> => ({
  type: 'buy-company',
  mayAct: (game, by) => by === playerOnTurn(game) || (isPlayer(by) && asPrinted(game)),
  offers(game) {
    if (refuseTooEarly(game) || game.companies.length === 0) return [];
    const player = playerOnTurn(game);
    const purchases = refusePurchase(game) ? [] : offersToBuy(game, player);
    return asPrinted(game) ? [...purchases, ...offersToSell(game, player)] : purchases;
  },
  check(game, action) {
    const player = playerOnTurn(game);
    if (action.by !== player) return refuseTooEarly(game) ?? refuseSale(game, player, action, 'AP6');
    return refusePurchase(game) ?? refuseTooEarly(game) ?? refuseTrade(game, action, 'A3.13');
  },
  play(game, action) {
    if (action.by === playerOnTurn(game)) notePurchase(game, { corporation: null, from: 'player' });
    else noteAction(game);
    trade(game, action);
  },
});

const presidentOnTurn = (game: Game): PlayerId => presidentOf(operating(game));

/** AP4: a president who is short for a forced purchase may sell a private to a player who agrees. He never has to. */
export const sellPrivateInEmergency: Move<'buy-company'> = {
  type: 'buy-company',
  mayAct: (game, by) => isPlayer(by) && asPrinted(game),
  barred: (game) =>
    refuseUnlessForced(game, { mustBuy }) ?? (shortfall(game) > 0 ? undefined : refuse('no-shortfall', 'AP4')),
  offers: (game) => (asPrinted(game) ? offersToSell(game, presidentOnTurn(game)) : []),
  check: (game, action) => refuseSale(game, presidentOnTurn(game), action, 'AP4'),
  play: trade,
};

/** A3.16: the site waits for a player who could pay for a private, even where it would then refuse the sale. */
export const seemsAbleToBuyPrivate = (game: Game): boolean =>
  game.stockRound > 1 &&
  stockRoundOf(game).bought.length === 0 &&
  seat(game, playerOnTurn(game)).cash > 0 &&
  game.companies.some((company) => isForSale(game, company, playerOnTurn(game)));
