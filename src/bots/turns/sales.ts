import { directly, isRefusal, must, type Game } from '../../engine/index.ts';
import { helps, ofType } from '../choices.ts';
import { bestBy } from '../reasons.ts';
import type { Position } from '../tactics.ts';
import type { Candidates } from './candidates.ts';

/**
 * The position without further sales of what he has sold in this turn, unless a limit leaves him no other. The price has
 * fallen since, so they belonged in the first block.
 */
export function withoutAfterthoughts(position: Position): Position {
  const { game, player, decision } = position;
  if (game.round.kind !== 'stock' || game.round.sold.length === 0) return position;
  const { sold } = game.round;
  const choices = position.choices.filter(
    (choice) => choice.type !== 'sell-shares' || !sold.includes(choice.corporation),
  );
  const hasOther = ofType(choices, 'sell-shares').some(({ corporation }) =>
    helps(game, player, corporation, position.choices),
  );
  return !decision.duty || hasOther ? { ...position, choices } : position;
}

/** The sale whose largest block loses least for each dollar that it raises, of those that he lacks. */
export function cheapestSale(
  { game, player, decision: { duty } }: Position,
  sales: readonly Candidates[],
  aimIn: (game: Game) => number,
): Candidates {
  if (sales.length === 1) return must(sales[0]);
  const before = aimIn(game);
  const lack = duty?.kind === 'buy-train' ? duty.shortfall : Infinity;
  const sale = bestBy(sales, ({ usual }) => {
    const after = directly(game, must(usual[0]));
    if (isRefusal(after)) return -Infinity;
    const raised = must(after.players[player]).cash - must(game.players[player]).cash;
    return (aimIn(after) - before) / Math.max(1, Math.min(lack, raised));
  });
  return must(sale);
}
