import { leadingBid } from '../../../../engine/companies/bids.ts';
import { payForLot, removeLot, sellLot } from '../../../../engine/companies/ownership.ts';
import type { CompanyCard } from '../../../../engine/title/components.ts';
import { endGame } from '../../../../engine/game/ending.ts';
import { emit } from '../../../../engine/moves/events.ts';
import type { Bid, Game } from '../../../../engine/game/state.ts';
import { BANK, type CompanyId } from '../../../../engine/game/ids.ts';
import { phaseReached } from '../../../../engine/game/lookup.ts';
import { pay } from '../../../../engine/game/money.ts';
import { float, startCorporation } from '../../../../engine/shares/buying.ts';
import { raiseSoldOut } from '../../../../engine/shares/prices.ts';
import { nextPile, takeFromDepot } from '../../../../engine/trains/depot.ts';
import { startPhaseOf } from '../../../../engine/trains/phases.ts';
import { chargeInterest } from '../debt.ts';
import { minorOfLot, withdrawMinor } from '../minors.ts';
import { policiesOf } from '../policies.ts';
import { boxed, fillBoxes } from './lots.ts';

const [LOWEST_PAR, HIGHEST_PAR] = [50, 100];

const winningBids = (game: Game, kind: CompanyCard['kind']): Bid[] =>
  boxed(game, kind).flatMap((lot) => leadingBid(game, lot) ?? []);

/** The winning bid sets the minor's par from phase 2, and is its whole capital from phase 3. */
function startMinor(game: Game, { company, player, price }: Bid): void {
  const minor = minorOfLot(game, company);
  const par = phaseReached(game, '2') ? Math.min(HIGHEST_PAR, Math.floor(price / 20) * 10) : LOWEST_PAR;
  payForLot(game, company, player, price);
  startCorporation(game, player, minor, par);
  float(game, minor);
  pay(game, BANK, minor.id, phaseReached(game, '3') ? price : 2 * par, 'capital');
}

/** The leaders get their lots. */
export function awardLots(game: Game): void {
  for (const { company, player, price } of [...winningBids(game, 'concession'), ...winningBids(game, 'private')]) {
    sellLot(game, company, player, price);
  }
  for (const winner of winningBids(game, 'minor').sort((a, b) => b.price - a.price)) startMinor(game, winner);
}

/** The minors without a bid, and of those the one that leaves the game: the one in box 1. */
export function unsoldMinors(game: Game): { count: number; leaving: CompanyId | undefined } {
  const minors = boxed(game, 'minor');
  const unsold = minors.filter((lot) => !leadingBid(game, lot));
  return { count: unsold.length, leaving: unsold.find((lot) => lot === minors[0]) };
}

/** B4.4, B4.5: an L for each unsold minor, and then for box 1 the next train, whatever it is. Returns their names. */
export function removeTrains(game: Game, { count, leaving }: ReturnType<typeof unsoldMinors>): string[] {
  const names: string[] = [];
  const removeNext = (only?: string) => {
    const pile = nextPile(game);
    if (!pile || (only !== undefined && pile.sides[0].name !== only)) return;
    takeFromDepot(game, pile);
    names.push(pile.sides[0].name);
  };
  for (let minor = 0; minor < count; minor++) removeNext('L');
  if (leaving !== undefined) removeNext();
  return names;
}

function removeMinor(game: Game, lot: CompanyId): void {
  removeLot(game, lot);
  withdrawMinor(game, minorOfLot(game, lot));
  emit(game, { type: 'lot-removed', company: lot });
}

/** The leaders get their lots, unsold minors take trains away, debts grow and sold-out majors rise. */
export function settleRound(game: Game): void {
  if (!policiesOf(game).goesOnWithoutBids && game.stockRound === 1 && game.bids.length === 0) {
    endGame(game, 'no-bids');
    return;
  }
  const unsold = unsoldMinors(game);
  awardLots(game);

  const removed = removeTrains(game, unsold);
  for (const train of new Set(removed)) {
    emit(game, { type: 'trains-removed', train, count: removed.filter((name) => name === train).length });
    startPhaseOf(game, train);
  }
  if (unsold.leaving !== undefined) removeMinor(game, unsold.leaving);
  fillBoxes(game);
  chargeInterest(game);
  raiseSoldOut(game);
}
