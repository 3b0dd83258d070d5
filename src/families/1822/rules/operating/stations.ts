import { faceOn, contentsAt } from '../../../../engine/board/board.ts';
import type { Hex } from '../../../../engine/board/map.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { freeSlots } from '../../../../engine/board/slots.ts';
import { citiesOf } from '../../../../engine/board/stations.ts';
import type { StationRules } from '../../../../engine/operating/station.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import { policiesOf } from '../policies.ts';
import { isSlotless } from './lasting-slot.ts';

export const freeSlotsIn = (game: Game, hex: Hex): number =>
  citiesOf(game, hex).reduce(
    (sum, city) => sum + Math.max(0, freeSlots(faceOn(game, hex), contentsAt(game.board, hex), city)),
    0,
  );

/** A major may have stations in several cities of one hex. */
export const stationRules = {
  /** B8.3: a claim keeps the hex's last free slot. B19.10: on the site so does the slotless minor's, which brings its own. */
  refuseHex(game, _corporation, hex) {
    const claim = contentsAt(game.board, hex).reservations.find(
      ({ corporation, city }) => city === null && (!isSlotless(game, corporation) || game.setup.followSite),
    );
    return !claim || freeSlotsIn(game, hex) > 1
      ? undefined
      : refuse('hex-claimed', 'B8.3', { hex: hex.id, corporation: claim.corporation });
  },

  /** B19.6: the site does not stop for a second city of a hex. */
  opensStep: (game, corporation, hex) =>
    !game.setup.followSite ||
    !contentsAt(game.board, hex).stations.some((station) => station.corporation === corporation),

  afterwards: (game, hex) => policiesOf(game).onStation?.(game, hex, 'ordinary'),
} satisfies StationRules;
