import type { Choice } from '../moves/choices.ts';
import { emit } from '../moves/events.ts';
import type { Corporation, Game } from '../game/state.ts';
import { BANK, type PlayerId } from '../game/ids.ts';
import { charterOf, nameOf } from '../game/lookup.ts';
import { pay } from '../game/money.ts';
import { refuse, type Refusal } from '../moves/refusals.ts';
import { addShares, largestRival, POOL_LIMIT, settlePresidency, sharesOf } from './holdings.ts';
import { movePrice, priceOf } from './prices.ts';

/** What a title adds to C6.5 to C6.10. */
export interface SaleRules {
  /** Why no share of this corporation can be sold yet. */
  refuseCorporation?(game: Game, corporation: Corporation): Refusal | undefined;
  /** What another player must hold to take over from a president who sells out, if more than his certificate. */
  sharesToSucceed?(game: Game, corporation: Corporation): number | undefined;
  /** How many steps the price falls. Asked before the sale. */
  fall(game: Game, corporation: Corporation, seller: PlayerId, shares: number): number;
}

/** A further condition on one block. */
export type BlockTest = (corporation: Corporation, shares: number) => Refusal | undefined;

export function refuseSale(
  game: Game,
  rules: SaleRules,
  seller: PlayerId,
  corporation: Corporation,
  shares: number,
  poolLimit = POOL_LIMIT,
): Refusal | undefined {
  const { id } = corporation;
  const held = sharesOf(corporation, seller);
  if (!Number.isInteger(shares) || shares < 1 || shares > held) {
    return refuse('shares-not-held', 'C6.5', { player: nameOf(game, seller), corporation: id, held, shares });
  }
  if (!corporation.cell) return refuse('not-started', 'C6.2', { corporation: id });
  const refusal = rules.refuseCorporation?.(game, corporation);
  if (refusal) return refusal;
  if (corporation.pool + shares > poolLimit) return refuse('pool-full', 'C6.6', { corporation: id });
  if (corporation.president !== seller) return undefined;
  const { presidentShares } = charterOf(game, id);
  const needed = rules.sharesToSucceed?.(game, corporation) ?? presidentShares;
  if (held - shares >= presidentShares || largestRival(corporation, seller) >= needed) return undefined;
  return refuse('no-successor', 'C6.7', { corporation: id, percent: needed * 10 });
}

/** For each corporation that a player holds, the blocks that pass a test. */
export function saleOffers(game: Game, seller: PlayerId, test: BlockTest): Choice<'sell-shares'>[] {
  const offers: Choice<'sell-shares'>[] = [];
  for (const corporation of game.corporations) {
    const held = sharesOf(corporation, seller);
    if (held === 0 || corporation.kind !== 'major') continue;
    const blocks: number[] = [];
    for (let shares = 1; shares <= held; shares++) if (!test(corporation, shares)) blocks.push(shares);
    if (blocks.length === 0) continue;
    offers.push({ type: 'sell-shares', by: seller, corporation: corporation.id, blocks, price: priceOf(corporation) });
  }
  return offers;
}

/** C6.5: the whole block is paid at the current price, and only then does the price fall. */
export function sellShares(
  game: Game,
  rules: SaleRules,
  seller: PlayerId,
  corporation: Corporation,
  shares: number,
): void {
  const price = priceOf(corporation);
  const fall = rules.fall(game, corporation, seller, shares);
  addShares(corporation, seller, -shares);
  corporation.pool += shares;
  emit(game, { type: 'shares-sold', player: seller, corporation: corporation.id, shares, price });
  pay(game, BANK, seller, shares * price, 'shares');
  settlePresidency(game, corporation);
  movePrice(game, corporation, 'down', fall);
}
