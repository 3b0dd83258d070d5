import { hexOf } from '../../../engine/board/board.ts';
import type { Hex } from '../../../engine/board/map.ts';
import { endReservation } from '../../../engine/board/stations.ts';
import type { Corporation, Game } from '../../../engine/game/state.ts';
import type { CompanyId } from '../../../engine/game/ids.ts';
import { cardOf, charterOf, corporationOf } from '../../../engine/game/lookup.ts';
import { must } from '../../../engine/must.ts';

export const minorOfLot = (game: Game, lot: CompanyId): Corporation =>
  corporationOf(game, must(cardOf(game, lot).corporation));

export const lotOfMinor = ({ id }: Corporation): CompanyId => `M${id}`;

export const homeHex = (game: Game, { id }: Corporation): Hex => hexOf(game, charterOf(game, id).home.hex);

/** The minor leaves the game, with its certificate and its marker. */
export function closeMinor(game: Game, minor: Corporation): void {
  minor.closed = true;
  minor.floated = false;
  minor.cell = minor.president = null;
  minor.shares = minor.shares.map(() => 0);
  minor.ipo = charterOf(game, minor.id).shares;
  minor.trains = [];
}

/** A minor that never started leaves the game, and its home is no longer kept. */
export function withdrawMinor(game: Game, minor: Corporation): void {
  endReservation(game, homeHex(game, minor), minor.id);
  closeMinor(game, minor);
}
