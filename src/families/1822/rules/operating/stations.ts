import { faceOn, contentsAt } from '../../../../engine/board/board.ts';
import { freeSlots } from '../../../../engine/board/slots.ts';
import { citiesOf } from '../../../../engine/board/stations.ts';
import { stationStep } from '../../../../engine/operating/station.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import { policiesOf } from '../policies.ts';
import { isSlotless } from './lasting-slot.ts';

/** A major may have stations in several cities of one hex. */
export const stationStep1822 = stationStep({
  /** B8.3: a claim keeps the hex's last free slot. B19.10: on the site so does the slotless minor's, which brings its own. */
  refuseHex(game, _corporation, hex) {
    const contents = contentsAt(game.board, hex);
    const claim = contents.reservations.find(
      ({ corporation, city }) => city === null && (!isSlotless(game, corporation) || game.setup.followSite),
    );
    if (!claim) return undefined;
    const free = citiesOf(game, hex).reduce(
      (sum, city) => sum + Math.max(0, freeSlots(faceOn(game, hex), contents, city)),
      0,
    );
    return free > 1 ? undefined : refuse('hex-claimed', 'B8.3', { hex: hex.id, corporation: claim.corporation });
  },

  /** B19.6: the site does not stop for a second city of a hex. */
  opensStep: (game, corporation, hex) =>
    !game.setup.followSite ||
    !contentsAt(game.board, hex).stations.some((station) => station.corporation === corporation),

  afterwards: (game, hex) => policiesOf(game).onStation?.(game, hex, 'ordinary'),
});
