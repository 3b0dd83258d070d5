import { from, ofType, sellShares } from '../choices.ts';
import { because, type Option } from '../reasons.ts';
import { withSale } from '../value/suppose.ts';
import type { Context } from './context.ts';
import type { Purchaser } from './purchaser.ts';

/** What raising a dollar by an emergency sale costs beyond the dollar. */
const FORCED_SALE = 0.3;
/** Selling in driblets lowers the price of the rest, so each share of a block makes it cheaper. */
const BLOCK_SAVING = 0.05;
const BANKRUPTCY = 5000;

/** The ways towards a train from the bank that treasury and president cannot yet pay for. */
export function emergencyOptions(
  { game, player, choices }: Context,
  purchaser: Purchaser,
  shortfall: number,
): Option[] {
  const value = purchaser.gainWithNext(game) - FORCED_SALE * shortfall;
  const [bankrupt] = ofType(choices, 'bankrupt');
  if (bankrupt) return [{ action: from(bankrupt), value: value - BANKRUPTCY, reason: because('plain') }];
  const sales = ofType(choices, 'sell-shares').flatMap((choice) =>
    choice.blocks.map((shares) => {
      const loss = -purchaser.gain(withSale(game, player, choice.corporation, shares));
      const raised = Math.max(1, Math.min(shortfall, shares * choice.price));
      return { action: sellShares(choice, shares), cost: loss / raised - shares * BLOCK_SAVING };
    }),
  );
  const least = Math.min(...sales.map(({ cost }) => cost));
  return sales.map(({ action, cost }) => ({
    action,
    value: value - (cost - least) * shortfall,
    reason: because('cheapest-sale'),
  }));
}
