import {
  cashOf,
  countOrdinary,
  decision,
  directly,
  isRefusal,
  must,
  operating,
  owedBy,
  play,
  rehearseTurns,
} from '../../engine/index.ts';
import type { Action, Choice, CorporationId, Decision, Game, PlayerId } from '../../engine/index.ts';
import { hasBegun, idle } from './idle.ts';

/** How a forced purchase gets paid for, from the least painful way. */
const MEANS = ['treasury', 'president', 'shares', 'borrowing', 'bankruptcy'] as const;

export interface ForcedPurchase {
  readonly corporation: CorporationId;
  readonly president: PlayerId;
  readonly price: number;
  readonly treasury: number;
  /** The president's. */
  readonly cash: number;
  /** What the two together lack. */
  readonly shortfall: number;
  readonly means: (typeof MEANS)[number];
}

const largestBlock = ({ blocks }: Choice<'sell-shares'>): number => Math.max(...blocks);

/** Sells the largest blocks that are allowed until the bank will sell a train, and buys it. */
function pay(draft: Game, open: Decision, means: ForcedPurchase['means']): ForcedPurchase['means'] {
  const { choices } = open;
  if (choices.some(({ type }) => type === 'bankrupt')) return 'bankruptcy';
  const [train] = choices
    .filter((choice) => choice.type === 'buy-train')
    .filter(({ seller }) => typeof seller === 'string')
    .sort((a, b) => a.min - b.min);
  if (train) {
    const owed = owedBy(draft, open.awaited);
    play(draft, { type: 'buy-train', by: train.by, train: train.train, name: train.name, price: train.min });
    return owedBy(draft, open.awaited) > owed ? 'borrowing' : means;
  }
  const [sale] = choices
    .filter((choice) => choice.type === 'sell-shares')
    .sort((a, b) => largestBlock(b) * b.price - largestBlock(a) * a.price);
  if (!sale) return 'bankruptcy';
  play(draft, { type: 'sell-shares', by: sale.by, corporation: sale.corporation, shares: largestBlock(sale) });
  return pay(draft, must(decision(draft)), 'shares');
}

/** The trains that a player's corporations would be forced to buy, one after another, if they operated now. */
export function forcedPurchases(game: Game, president: PlayerId): ForcedPurchase[] {
  const draft = rehearseTurns(game, (each) => each.president === president && countOrdinary(game, each) === 0);
  const found: ForcedPurchase[] = [];
  while (draft && !hasBegun(draft, 'round')) {
    const open = must(decision(draft));
    if (open.duty?.kind !== 'buy-train') {
      if (idle(draft, open)) continue;
      break;
    }
    const { price, shortfall } = open.duty;
    const { id: corporation, cash: treasury } = operating(draft);
    const cash = cashOf(draft, president);
    const means = pay(draft, open, price > treasury ? 'president' : 'treasury');
    if (open.awaited === president) found.push({ corporation, president, price, treasury, cash, shortfall, means });
    if (means === 'bankruptcy') break;
  }
  return found;
}

const lacking = (purchases: readonly ForcedPurchase[]) => purchases.reduce((sum, { shortfall }) => sum + shortfall, 0);

const pain = (purchases: readonly ForcedPurchase[]) =>
  Math.max(0, ...purchases.map(({ means }) => MEANS.indexOf(means)));

/** The forced purchases for which a player would lack the cash, if a move brings that about or makes it worse. */
export function riskOf(game: Game, action: Action, player: PlayerId): ForcedPurchase[] {
  const next = directly(game, action);
  if (isRefusal(next)) return [];
  const after = forcedPurchases(next, player).filter(({ shortfall }) => shortfall > 0);
  if (after.length === 0) return [];
  const before = forcedPurchases(game, player);
  return lacking(after) > lacking(before) || pain(after) > pain(before) ? after : [];
}
