import { changeContents, mapOf } from '../../../engine/board/board.ts';
import type { Hex } from '../../../engine/board/map.ts';
import { operating, operatingId, operatingRoundOf } from '../../../engine/game/lookup.ts';
import type { Game } from '../../../engine/game/state.ts';
import { emit } from '../../../engine/moves/events.ts';
import { refuse, type Refusal } from '../../../engine/moves/refusals.ts';
import type { Step } from '../../../engine/moves/steps.ts';
import { forgetOpenCities } from '../../../engine/operating/site-memory.ts';
import { layTile, refuseAnyTile } from '../../../engine/operating/track.ts';
import { endStep, passStep } from '../../../engine/rounds/operating.ts';
import type { Phase } from '../../../engine/title/components.ts';
import { ordinary } from '../../../families/1822/rules/operating/track.ts';

/** B7.3: a major builds once on a hex in a turn. */
export function refuseBuiltOn(game: Game, hex: Hex): Refusal | undefined {
  if (!operatingRoundOf(game).lays.some((lay) => lay.hex === hex.id) || operating(game).kind === 'minor')
    return undefined;
  return refuse('hex-built-on', 'B7.3', { corporation: operatingId(game), hex: hex.id });
}

/** B13.12: one more tile or upgrade after acquiring a minor. */
export const bonusTrackStep: Step = {
  name: 'bonus-track',
  moves: [layTile({ ...ordinary, extra: true, afterwards: endStep }), passStep('bonus-track')],
  actor: operatingId,
  waits: (game) => operatingRoundOf(game).takeover?.done === true,
  whySkipped: (game) => (operatingRoundOf(game).takeover ? refuseAnyTile(game) : undefined),
};

/** B15.3: phase 3 lays track across the barriers. */
export function openBarriers(game: Game, { name }: Phase): void {
  if (name !== '3') return;
  for (const hex of mapOf(game).hexes) {
    const tile = hex.design.opensAs;
    if (tile === undefined) continue;
    changeContents(game, hex, { tile });
    emit(game, { type: 'tile-laid', corporation: null, hex: hex.id, tile, rotation: 0, cost: 0, power: null });
  }
  forgetOpenCities(game);
}
