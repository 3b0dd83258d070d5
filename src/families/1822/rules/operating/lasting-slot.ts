import { changeContents, faceOn, contentsAt } from '../../../../engine/board/board.ts';
import { firstEdge } from '../../../../engine/board/edges.ts';
import type { Hex } from '../../../../engine/board/map.ts';
import type { CorporationId } from '../../../../engine/game/ids.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { policiesOf } from '../policies.ts';

export const SLOT_FEE = 20;

/** B6.2: one minor has no slot of its own. For a fee, any city of its home hex gains one for it. */
export const isSlotless = (game: Game, corporation: CorporationId): boolean =>
  corporation === policiesOf(game).slotlessMinor;

const lowestExit = (game: Game, hex: Hex, city: number): number => firstEdge(faceOn(game, hex).stopExits[city] ?? 0);

/** B8.4, B8.6: from now on this city has one slot more than each new tile prints. */
export function grantLastingSlot(game: Game, hex: Hex, city: number): void {
  changeContents(game, hex, { lastingSlot: { city, exit: lowestExit(game, hex, city) } });
}

/** B8.5: a city that a station has left loses one added slot, but not the lasting slot. */
export function dropAddedSlot(game: Game, hex: Hex, city: number): void {
  const { addedSlots, lastingSlot } = contentsAt(game.board, hex);
  // B19.10: the site knows that slot by the city's lowest exit, and loses track of it when that changes.
  const spared =
    lastingSlot?.city === city && (!game.setup.followSite || lastingSlot.exit === lowestExit(game, hex, city));
  if (addedSlots.filter((added) => added === city).length <= (spared ? 1 : 0)) return;
  changeContents(game, hex, { addedSlots: addedSlots.toSpliced(addedSlots.indexOf(city), 1) });
}
