import { hexOf } from '../../../../engine/board/board.ts';
import { operatingId, operatingRoundOf } from '../../../../engine/game/lookup.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import { unless, type Power } from '../../../../engine/moves/steps.ts';
import { awaitPower, isPowerAwaited } from '../../../../engine/operating/privates.ts';
import { layTile } from '../../../../engine/operating/track.ts';
import { insteadOfLays, paysPlayersOnly } from '../../../../families/1822/rules/privates/common.ts';
import { finishPower } from '../../../../families/1822/rules/privates/follow-up.ts';
import { isIn } from '../london.ts';
import { HUMBER } from '../track.ts';
import { refuseDryTile } from './tile-parts.ts';

const RULE = 'G7.10';
const [HULL, GRIMSBY] = ['N21', 'N23'];
const TILES = ['5', '6', '57', '15'];

const firstTile = (game: Game) => operatingRoundOf(game).lays.find(({ power }) => power === HUMBER);

/** A free tile on either bank, with track to the other. Only one of the two may be an upgrade. */
export const bridgeTile = layTile({
  power: HUMBER,
  free: true,
  refuseHex: (game, { id }) =>
    (id === HULL || id === GRIMSBY) && id !== firstTile(game)?.hex
      ? undefined
      : refuse('power-not-there', RULE, { company: HUMBER, hex: id }),
  refuseFit(game, hex, fit) {
    const { id, color } = fit.design;
    const allowed = TILES.includes(id) && (color === 'yellow' || !firstTile(game)?.upgrade);
    return allowed
      ? refuseDryTile(game, HUMBER, RULE, hex, fit)
      : refuse('power-wrong-tile', RULE, { company: HUMBER, hex: hex.id });
  },
  afterwards(game) {
    if (isPowerAwaited(game)) finishPower(game, HUMBER);
    else awaitPower(game, HUMBER);
  },
});

const refuseStranger = (game: Game) =>
  [HULL, GRIMSBY].some((id) => isIn(game, operatingId(game), hexOf(game, id)))
    ? undefined
    : refuse('power-needs-station', RULE, { company: HUMBER, one: HULL, other: GRIMSBY });

/** P21: in place of the ordinary lays, a corporation with a station in Hull or Grimsby joins the two. */
export const humberBridge: Power = {
  hex: HULL,
  moves: [insteadOfLays(HUMBER, unless(refuseStranger, bridgeTile))],
  income: paysPlayersOnly,
};
