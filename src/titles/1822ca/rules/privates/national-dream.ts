import { closeCompany, companyOf, countUse } from '../../../../engine/companies/ownership.ts';
import { layTile } from '../../../../engine/operating/track.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import type { Power } from '../../../../engine/moves/steps.ts';
import { inTrackStep } from '../../../../families/1822/rules/privates/common.ts';

const ID = 'P21';
const TILES = 3;
const HIGHEST_MOUNTAINS = 120;

const lay = layTile({
  power: ID,
  extra: true,
  free: true,
  newest: () => 'yellow',

  /** BP21.2. The big cities are the hexes whose cities form a group. */
  refuseHex(_game, { id, printed }) {
    const barred = printed.cost === HIGHEST_MOUNTAINS || printed.stops[0]?.group !== undefined;
    return barred ? refuse('power-not-there', 'BP21.2', { company: ID, hex: id }) : undefined;
  },
  afterwards(game) {
    countUse(game, ID);
    if (companyOf(game, ID).uses === TILES) closeCompany(game, ID);
  },
});

/** P21: up to three free extra yellow tiles, all in one track step (BP21). */
export const nationalDream: Power = {
  moves: [inTrackStep(ID, lay)],
  keepsWaiting: (_game, _company, step) => step === 'track',
  onTrackEnd(game, { uses }) {
    if (uses > 0) closeCompany(game, ID);
  },
};
