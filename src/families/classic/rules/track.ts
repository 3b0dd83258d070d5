import type { Hex } from '../../../engine/board/map.ts';
import type { Game } from '../../../engine/game/state.ts';
import { isPlayer } from '../../../engine/game/ids.ts';
import { cardOf, operatingId } from '../../../engine/game/lookup.ts';
import { hasLaidTile, layTile, refuseAnyTile } from '../../../engine/operating/track.ts';
import { refuse, type Refusal } from '../../../engine/moves/refusals.ts';
import { passStep } from '../../../engine/rounds/operating.ts';
import type { Step } from '../../../engine/moves/steps.ts';

/** While a player owns a private, nobody builds on its hexes. */
function refuseBlocked(game: Game, hex: Hex): Refusal | undefined {
  const blocker = game.companies.find(({ id, owner }) => isPlayer(owner) && cardOf(game, id).blocks?.includes(hex.id));
  return blocker && refuse('hex-blocked', 'A5.1', { hex: hex.id, company: blocker.id });
}

/** A4.2: one tile a turn. */
export const oneTileStep: Step = {
  name: 'track',
  moves: [layTile({ refuseHex: refuseBlocked }), passStep('track')],
  actor: operatingId,
  waits: (game) => !hasLaidTile(game),
  whySkipped: refuseAnyTile,
};
