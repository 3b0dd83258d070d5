import { emit } from '../../../engine/moves/events.ts';
import type { Game } from '../../../engine/game/state.ts';
import { BANK, type PlayerId } from '../../../engine/game/ids.ts';
import { nameOf, seat } from '../../../engine/game/lookup.ts';
import { freeCash, pay } from '../../../engine/game/money.ts';
import { refuse, refuseRange, type Refusal } from '../../../engine/moves/refusals.ts';
import { noteAction, playerOnTurn } from '../../../engine/rounds/stock.ts';
import type { Move } from '../../../engine/moves/steps.ts';

export const withInterest = (amount: number): number => amount + Math.ceil(amount / 2);

function setDebt(game: Game, player: PlayerId, debt: number, cause: 'loan' | 'interest' | 'repayment'): void {
  seat(game, player).debt = debt;
  emit(game, { type: 'debt-changed', player, debt, cause });
}

/** A loan bears its first interest at once. */
export function lend(game: Game, player: PlayerId, amount: number): void {
  pay(game, BANK, player, amount, 'loan');
  setDebt(game, player, seat(game, player).debt + withInterest(amount), 'loan');
}

/** Every debt grows by half at the end of a stock round. */
export function chargeInterest(game: Game): void {
  for (const { id, debt } of game.players) if (debt > 0) setDebt(game, id, withInterest(debt), 'interest');
}

/** A debtor neither buys nor bids. */
export function refuseDebtor(game: Game): Refusal | undefined {
  const player = playerOnTurn(game);
  return seat(game, player).debt > 0 ? refuse('in-debt', 'B2.4', { player: nameOf(game, player) }) : undefined;
}

function repayable(game: Game) {
  const player = playerOnTurn(game);
  return { min: 1, max: Math.min(freeCash(game, player), seat(game, player).debt) };
}

/** A debtor pays back any amount in his stock turn. */
export const repay: Move<'repay'> = {
  type: 'repay',
  offers: (game) => (repayable(game).max > 0 ? [{ type: 'repay', by: playerOnTurn(game), ...repayable(game) }] : []),
  check(game, { by, amount }) {
    const { cash, debt } = seat(game, playerOnTurn(game));
    if (debt === 0) return refuse('no-debt', 'B2.18', { player: nameOf(game, by) });
    if (cash === 0) return refuse('cannot-pay', 'B2.18', { payer: nameOf(game, by), cash, cost: 1 });
    return refuseRange(amount, repayable(game), 'B2.18');
  },
  play(game, { amount }) {
    const { player } = noteAction(game);
    pay(game, player, BANK, amount, 'repayment');
    setDebt(game, player, seat(game, player).debt - amount, 'repayment');
  },
};
