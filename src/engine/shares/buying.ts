import type { ShareSource } from '../moves/actions.ts';
import { emit } from '../moves/events.ts';
import type { Corporation, Game } from '../game/state.ts';
import { BANK, type Account, type CompanyId, type PlayerId } from '../game/ids.ts';
import { charterOf, nameOf } from '../game/lookup.ts';
import { pay } from '../game/money.ts';
import { refuse, type Refusal } from '../moves/refusals.ts';
import { titleOf } from '../title/title.ts';
import { addShares, HOLDING_LIMIT, mayHoldAll, settlePresidency, sharesOf } from './holdings.ts';
import { parCell } from './market.ts';
import { placeMarker, priceOf } from './prices.ts';

export const SHARE_SOURCES: readonly ShareSource[] = ['ipo', 'pool'];

/** How a title funds its corporations. */
export interface Funding {
  /** What a share that was never sold costs. */
  ipoPrice(corporation: Corporation): number;
  /** Who is paid for it. */
  ipoPayee(game: Game, corporation: Corporation): Account;
  /** Whether floating leaves no share unsold, so that any which nobody holds has left the game. */
  emptiesIpo?(game: Game): boolean;
  /** Floats the corporation if enough of it is now sold. */
  floatIfSold(game: Game, corporation: Corporation): void;
}

export const sharePrice = (funding: Funding, corporation: Corporation, from: ShareSource): number =>
  from === 'ipo' ? funding.ipoPrice(corporation) : priceOf(corporation);

export const sharePayee = (game: Game, funding: Funding, corporation: Corporation, from: ShareSource): Account =>
  from === 'ipo' ? funding.ipoPayee(game, corporation) : BANK;

/** Whether the source holds an ordinary share. The president's certificate goes only with a par. */
export function refuseSource(game: Game, corporation: Corporation, from: ShareSource): Refusal | undefined {
  const kept = from === 'ipo' && corporation.president === null ? charterOf(game, corporation.id).presidentShares : 0;
  return SHARE_SOURCES.includes(from) && corporation[from] > kept
    ? undefined
    : refuse('no-share-there', 'C6.1', { corporation: corporation.id, from });
}

export function refuseHolding(game: Game, player: PlayerId, corporation: Corporation): Refusal | undefined {
  if (sharesOf(corporation, player) < HOLDING_LIMIT || mayHoldAll(corporation)) return undefined;
  return refuse('holding-limit', 'C6.4', { player: nameOf(game, player), corporation: corporation.id });
}

/** One ordinary share goes to a player for `price`, which is 0 where a private gives it. */
export function takeShare(
  game: Game,
  funding: Funding,
  purchase: { player: PlayerId; corporation: Corporation; from: ShareSource; price: number; power: CompanyId | null },
): void {
  const { player, corporation, from, price, power } = purchase;
  corporation[from]--;
  addShares(corporation, player, 1);
  emit(game, { type: 'share-bought', player, corporation: corporation.id, from, price, power });
  pay(game, player, sharePayee(game, funding, corporation, from), price, 'shares');
  settlePresidency(game, corporation);
  if (!corporation.floated) funding.floatIfSold(game, corporation);
}

/** C6.2: sets the par and hands over the president's certificate. The caller sees to the money. */
export function startCorporation(game: Game, player: PlayerId, corporation: Corporation, price: number): void {
  const { presidentShares } = charterOf(game, corporation.id);
  placeMarker(game, corporation, parCell(titleOf(game).market, price));
  corporation.par = price;
  corporation.president = player;
  corporation.ipo -= presidentShares;
  addShares(corporation, player, presidentShares);
  emit(game, { type: 'started', player, corporation: corporation.id, price });
}

export function float(game: Game, corporation: Corporation): void {
  corporation.floated = true;
  emit(game, { type: 'floated', corporation: corporation.id });
}

export function refusePar(game: Game, price: number): Refusal | undefined {
  const { pars } = titleOf(game).market;
  if (pars.some((cell) => cell.price === price)) return undefined;
  return refuse('not-a-par', 'C6.2', { price, pars: pars.map((cell) => cell.price).join(', ') });
}
