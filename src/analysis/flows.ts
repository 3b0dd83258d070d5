import { BANK, type Account, type PaymentReason } from '../engine/index.ts';
import type { Chronicle } from './chronicle.ts';
import { accountKey, type LedgerEntry } from './ledger.ts';

/** Rounds by their place in the game, both ends included. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** All that one account paid another for one reason. */
export interface Flow {
  readonly payer: Account;
  readonly payee: Account;
  readonly reason: PaymentReason;
  readonly amount: number;
}

/** `opening + received - paid = closing` */
export interface Balance {
  readonly account: Account;
  readonly opening: number;
  readonly received: number;
  readonly paid: number;
  readonly closing: number;
}

export const wholeGame = ({ rounds }: Chronicle): Span => ({ from: 0, to: rounds.length - 1 });

export const entriesIn = ({ ledger }: Chronicle, { from, to }: Span): LedgerEntry[] =>
  ledger.filter(({ round }) => round >= from && round <= to);

/** The largest first. */
export function flowsOf(entries: readonly LedgerEntry[]): Flow[] {
  const flows = new Map<string, Flow>();
  for (const { payer, payee, reason, amount } of entries) {
    const key = `${accountKey(payer)} ${accountKey(payee)} ${reason}`;
    flows.set(key, { payer, payee, reason, amount: amount + (flows.get(key)?.amount ?? 0) });
  }
  return [...flows.values()].sort((a, b) => b.amount - a.amount);
}

/** Every account that held or moved money in a span: the bank, the players, the corporations, and then any cards. */
export function balancesIn(chronicle: Chronicle, { from, to }: Span = wholeGame(chronicle)): Balance[] {
  const { ledger, bank, game } = chronicle;
  const books = new Map<string, { account: Account; opening: number; received: number; paid: number }>();
  const bookOf = (account: Account) => {
    const book = books.get(accountKey(account)) ?? { account, opening: 0, received: 0, paid: 0 };
    books.set(accountKey(account), book);
    return book;
  };
  bookOf(BANK).opening = bank;
  for (const { id } of [...game.players, ...game.corporations]) bookOf(id);

  for (const { round, payer, payee, amount } of ledger) {
    if (round > to) break;
    if (round < from) {
      bookOf(payer).opening -= amount;
      bookOf(payee).opening += amount;
    } else {
      bookOf(payer).paid += amount;
      bookOf(payee).received += amount;
    }
  }
  return [...books.values()]
    .filter(({ opening, received, paid }) => opening !== 0 || received !== 0 || paid !== 0)
    .map((book) => ({ ...book, closing: book.opening + book.received - book.paid }));
}
