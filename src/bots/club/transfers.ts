import { corporationOf, kindOf, nextTrain, operating, trainLimit, type Choice } from '../../engine/index.ts';
import { isDumpable } from '../value/dumping.ts';
import { isPermanent, rosterOf, ordinary } from '../value/roster.ts';
import type { Context } from './context.ts';

/** How much less a trainless seller must lack for its next train than the buyer did. */
const LEAST_RELIEF = 50;

/**
 * The prices worth weighing for another corporation's train. A transfer needs a purpose: the forecast alone would send
 * a train back and forth for ever, for small gains that are only its own errors.
 */
export function pricesFor({ game, player, choices, decision }: Context, choice: Choice<'buy-train'>): number[] {
  const { min, max, name, consent } = choice;
  if (typeof choice.seller !== 'object') return [min];
  const [buyer, seller] = [operating(game), corporationOf(game, choice.seller.corporation)];
  const next = nextTrain(game)?.price ?? 0;
  if (consent) {
    const isDesperate = decision.duty !== undefined && buyer.cash < next;
    return isDesperate ? [Math.min(max, Math.max(min, buyer.cash, kindOf(game, name).price))] : [];
  }
  const [has, spares] = [ordinary(game, buyer), ordinary(game, seller)];
  const sharesOut =
    spares.length > has.length + 1 ||
    (isPermanent(rosterOf(game).model({ name })) && spares.filter(isPermanent).length > 1 && !has.some(isPermanent));

  function hasPurpose(price: number): boolean {
    const lack = next - seller.cash - price;
    if (isDumpable(game, seller, player) || choices.some(({ type }) => type === 'bankrupt')) return true;
    if (has.length === 0) return spares.length > 1 || Math.max(0, lack) < next - buyer.cash - LEAST_RELIEF;
    const enablesSeller = lack <= 0 && (seller.cash < next || spares.length >= trainLimit(game, seller));
    return sharesOut || (enablesSeller && !spares.some(isPermanent));
  }

  const prices = [min, Math.min(max, buyer.cash), next - seller.cash, buyer.cash - next];
  return [...new Set(prices)].filter((price) => price >= min && price <= max && hasPurpose(price));
}
