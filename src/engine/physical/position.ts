import { hexOf } from '../board/board.ts';
import { endReservation, seatStation } from '../board/stations.ts';
import { blankOperatingTurn, blankStockRound } from '../game/blank.ts';
import type { CorporationId, PlayerId } from '../game/ids.ts';
import { charterOf } from '../game/lookup.ts';
import type { Game } from '../game/state.ts';
import { emit } from '../moves/events.ts';
import { refuse, type Refusal } from '../moves/refusals.ts';
import { beginOperatingRound } from '../rounds/operating.ts';
import { LAST_STOCK_ROUND } from '../rounds/sequence.ts';
import { beginStockRound } from '../rounds/stock.ts';
import { marketOrder } from '../shares/prices.ts';
import { titleOf } from '../title/title.ts';
import { refuseRustedDepot } from './correct-trains.ts';
import type { Resumption } from './corrections.ts';

const RULE = 'C8.1';

/** Nothing has been bought or bid for, so a position can still take the place of the opening. */
export const isUntouched = (game: Game): boolean =>
  game.round.kind !== 'operating' &&
  game.stockRound <= 1 &&
  game.phase + game.arrivals + game.bids.length + game.companies.length === 0;

const isWithin = (number: number, max: number): boolean => Number.isInteger(number) && number >= 1 && number <= max;

export function refuseResumption(game: Game, { stockRound, operating }: Resumption): Refusal | undefined {
  if (!isUntouched(game)) return refuse('position-too-late', RULE);
  // One more than any phase has, for a title that lengthens its last set.
  const longest = 1 + Math.max(...titleOf(game).phases.map(({ operatingRounds }) => operatingRounds));
  const inSet = !operating || (isWithin(operating.of, longest) && isWithin(operating.number, operating.of));
  return inSet && isWithin(stockRound, LAST_STOCK_ROUND - 1) ? undefined : refuse('no-such-round', RULE);
}

export function clearForPosition(game: Game, player: PlayerId): void {
  emit(game, { type: 'position-set', player });
  game.round = blankStockRound(player);
}

/** For a corporation that has operated before the position, and so has paid for its home. */
export function seatHome(game: Game, corporation: CorporationId): void {
  const { home } = charterOf(game, corporation);
  const hex = hexOf(game, home.hex);
  endReservation(game, hex, corporation);
  seatStation(game, hex, { corporation, city: home.city ?? 0, kind: 'home' });
}

/** Goes on from a position that has been typed in. */
export function resume(game: Game, { stockRound, operating }: Resumption): Refusal | undefined {
  const headless = game.corporations.find(({ cell, president }) => cell && president === null);
  if (headless)
    return refuse('no-president', 'C6.8', {
      corporation: headless.id,
      shares: charterOf(game, headless.id).presidentShares,
    });
  const rusted = refuseRustedDepot(game);
  if (rusted) return rusted;
  const { physical } = titleOf(game);
  if (physical?.redeal) physical.redeal(game);
  else game.lots = [];

  game.stockRound = operating ? stockRound : stockRound - 1;
  if (!operating) beginStockRound(game);
  else if (!operating.done) beginOperatingRound(game, operating.number, operating.of);
  else {
    const { number, of, done } = operating;
    const order = marketOrder(game).map(({ id }) => id);
    const stranger = done.find((id, place) => !order.includes(id) || done.indexOf(id) < place);
    if (stranger !== undefined) return refuse('not-in-play', RULE, { corporation: stranger });
    game.round = blankOperatingTurn(number, of, [...done, ...order.filter((id) => !done.includes(id))], done.length);
    emit(game, { type: 'round-began', round: 'operating', stockRound, number });
  }
  return undefined;
}
