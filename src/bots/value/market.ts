import { HOLDING_LIMIT, priorityOf, type CorporationId, type Game, type PlayerId } from '../../engine/index.ts';
import { knowledgeOf } from '../knowledge.ts';
import type { Accounts, Investor } from './accounts.ts';

/** What the rest of a stock round still holds for a player. */
export interface Market {
  /** The cash that he could put into the shares on sale, and the best dividend among them for each dollar. */
  readonly spendable: number;
  readonly bestYield: number;
  /** How many would move before him in the next stock round, if nobody acted again in this one. */
  readonly nextPlace: number;
}

const CLOSED: Market = { spendable: 0, bestYield: 0, nextPlace: 0 };

/** The passes in a row once the current turn is over. */
export const passesIn = ({ round }: Game): number => (round.kind !== 'stock' || round.acted ? 0 : round.passes + 1);

/** Whether a player may no longer buy a corporation's shares in this round. */
export function hasSold({ round }: Game, player: PlayerId, id: CorporationId): boolean {
  if (round.kind !== 'stock') return false;
  for (const sale of round.sales) if (sale.player === player && sale.corporation === id) return true;
  return false;
}

export function marketFor(
  { game, railways, certificateLimit }: Accounts,
  { id, cash, certificates }: Investor,
): Market {
  const { round, order } = game;
  if (round.kind !== 'stock') return CLOSED;
  const sellsAtPar = knowledgeOf(game).paidFor === 'pool';
  let [onSale, bestYield] = [0, 0];
  for (const { corporation, charter, price, run } of certificates < certificateLimit ? railways : []) {
    const count = Math.min(corporation.ipo + corporation.pool, HOLDING_LIMIT - (corporation.shares[id] ?? 0));
    const cost = sellsAtPar && corporation.pool === 0 ? (corporation.par ?? 0) : price;
    if (count <= 0 || price === 0 || cost > cash || hasSold(game, id, corporation.id)) continue;
    onSale += count * cost;
    bestYield = Math.max(bestYield, run / charter.shares / cost);
  }
  const nextPlace = (order.indexOf(id) - order.indexOf(priorityOf(game)) + order.length) % order.length;
  return { spendable: Math.min(cash, onSale), bestYield, nextPlace };
}
