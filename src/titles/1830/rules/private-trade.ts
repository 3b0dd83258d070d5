import type { Choice } from '../../../engine/moves/choices.ts';
import { companyOf, findCompany, transferCompany } from '../../../engine/companies/ownership.ts';
import type { Company, Game } from '../../../engine/game/state.ts';
import { isPlayer } from '../../../engine/game/ids.ts';
import { playerOf, seat, stockRoundOf } from '../../../engine/game/lookup.ts';
import { refuseCost } from '../../../engine/game/money.ts';
import { refuse, refuseRange } from '../../../engine/moves/refusals.ts';
import { notePurchase, playerOnTurn } from '../../../engine/rounds/stock.ts';
import type { Move } from '../../../engine/moves/steps.ts';
import { giveShareAgain, refuseSaleOnSite, refuseShareAgain } from './camden.ts';

const isForSale = (game: Game, { id, owner }: Company): boolean =>
  id !== 'BO' && isPlayer(owner) && owner !== playerOnTurn(game);

/** A3.13: from the second stock round, the player on turn may buy another player's private at any price. */
export const buyPrivateFromPlayer: Move<'buy-company'> = {
  type: 'buy-company',
  barred: (game) => (game.stockRound === 1 ? refuse('no-trade-in-first-round', 'A3.13') : undefined),
  offers(game) {
    const by = playerOnTurn(game);
    const max = seat(game, by).cash;
    const offers: Choice<'buy-company'>[] = [];
    for (const company of game.companies) {
      if (max < 1 || !isForSale(game, company) || refuseSaleOnSite(game, company.id)) continue;
      const seller = playerOf(game, company.owner);
      offers.push({ type: 'buy-company', by, company: company.id, seller, consent: [seller], min: 1, max });
    }
    return offers;
  },
  check(game, { company: id, price, withShare }) {
    const company = findCompany(game, id);
    if (!company || !isForSale(game, company)) return refuse('company-not-for-sale', 'A3.13', { company: id });
    return (
      (withShare ? refuseShareAgain(game, id) : refuseSaleOnSite(game, id)) ??
      refuseRange(price, { min: 1, max: Infinity }, 'A3.13') ??
      refuseCost(game, playerOnTurn(game), price, 'A3.13')
    );
  },
  play(game, { company, price, withShare }) {
    const buyer = playerOnTurn(game);
    notePurchase(game, { corporation: null, from: 'player' });
    transferCompany(game, company, playerOf(game, companyOf(game, company).owner), buyer, price);
    if (withShare) giveShareAgain(game, buyer);
  },
};

/** A3.16: the site waits for a player who could pay for a private, even where it would then refuse the sale. */
export const seemsAbleToBuyPrivate = (game: Game): boolean =>
  game.stockRound > 1 &&
  stockRoundOf(game).bought.length === 0 &&
  seat(game, playerOnTurn(game)).cash > 0 &&
  game.companies.some((company) => isForSale(game, company));
