import { leadingBid } from '../companies/bids.ts';
import { emit, type PaymentReason } from '../moves/events.ts';
import { changedCompany } from './blank.ts';
import type { Game } from './state.ts';
import { BANK, isPlayer, type Account, type CompanyId, type Party, type PlayerId } from './ids.ts';
import { corporationOf, nameOf, seat } from './lookup.ts';
import { refuse, type Refusal } from '../moves/refusals.ts';
import { titleOf } from '../title/title.ts';

/** Of a player, a corporation or `BANK`. */
export function cashOf(game: Game, party: Party): number {
  if (isPlayer(party)) return seat(game, party).cash;
  return party === BANK ? game.bank : corporationOf(game, party).cash;
}

function credit(game: Game, account: Account, amount: number): void {
  if (isPlayer(account)) seat(game, account).cash += amount;
  else if (account === BANK) game.bank += amount;
  else if (typeof account === 'string') corporationOf(game, account).cash += amount;
  else {
    game.companies = game.companies.map((company) =>
      company.id === account.company ? changedCompany(company, { cash: company.cash + amount }) : company,
    );
  }
}

/** The one door through which money moves (C10). `company` is the private on whose account it is paid. */
export function pay(
  game: Game,
  payer: Account,
  payee: Account,
  amount: number,
  reason: PaymentReason,
  company?: CompanyId,
): void {
  if (amount === 0) return;
  credit(game, payer, -amount);
  credit(game, payee, amount);
  emit(
    game,
    company === undefined
      ? { type: 'payment', payer, payee, amount, reason }
      : { type: 'payment', payer, payee, amount, reason, company },
  );
  if (game.bank < 0 && !game.bankBroken) {
    game.bankBroken = true;
    emit(game, { type: 'bank-broke' });
  }
}

export function refuseCost(game: Game, payer: Party, cost: number, rule: string): Refusal | undefined {
  const cash = cashOf(game, payer);
  return cash < cost ? refuse('cannot-pay', rule, { payer: nameOf(game, payer), cash, cost }) : undefined;
}

/** A player's cash less what his bids tie up: the leading ones, and in some rounds the beaten ones too. */
export function freeCash(game: Game, player: PlayerId): number {
  let { cash } = seat(game, player);
  for (const bid of game.bids) {
    if (bid.player !== player) continue;
    if (titleOf(game).rounds[game.round.kind]?.commitsBeatenBids || leadingBid(game, bid.company) === bid)
      cash -= bid.price;
  }
  return cash;
}

/** Like `refuseCost`, for a player whose bids may tie up some of his cash. */
export function refuseSpending(game: Game, player: PlayerId, cost: number, rule: string): Refusal | undefined {
  const free = freeCash(game, player);
  if (cost <= free) return undefined;
  return (
    refuseCost(game, player, cost, rule) ?? refuse('cash-committed', rule, { player: nameOf(game, player), free, cost })
  );
}
