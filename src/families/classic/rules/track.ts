import { faceOn } from '../../../engine/board/board.ts';
import { hasEdge } from '../../../engine/board/edges.ts';
import type { Face } from '../../../engine/board/face.ts';
import type { Fit } from '../../../engine/board/fit.ts';
import { entersBy } from '../../../engine/board/reach.ts';
import { must } from '../../../engine/must.ts';
import { cite } from '../../../engine/title/citations.ts';
import type { Hex } from '../../../engine/board/map.ts';
import type { Game } from '../../../engine/game/state.ts';
import { isPlayer } from '../../../engine/game/ids.ts';
import { cardOf, operatingId } from '../../../engine/game/lookup.ts';
import { hasLaidTile, layTile, refuseAnyTile, type LayTerms } from '../../../engine/operating/track.ts';
import { refuse, type Refusal } from '../../../engine/moves/refusals.ts';
import { passStep } from '../../../engine/rounds/operating.ts';
import { unless, type Step } from '../../../engine/moves/steps.ts';

/** While a player owns a private, nobody builds on its hexes. */
function refuseBlocked(game: Game, hex: Hex): Refusal | undefined {
  const blocker = game.companies.find(({ id, owner }) => isPlayer(owner) && cardOf(game, id).blocks?.includes(hex.id));
  return blocker && refuse('hex-blocked', 'A5.1', { hex: hex.id, company: blocker.id });
}

/** Plain track is upgraded only where the corporation then reaches a line that the old tile lacked. */
function refuseUseless(game: Game, hex: Hex, { face }: Fit): Refusal | undefined {
  const old = faceOn(game, hex);
  if (old.lines.length === 0 || face.stops.length > 0) return undefined;
  const corporation = operatingId(game);
  const isUsed = ([one, other]: Face['lines'][number]) =>
    !hasEdge(must(old.through[one]), other) &&
    (entersBy(game, corporation, hex, one, other) || entersBy(game, corporation, hex, other, one));
  if (face.lines.some(isUsed)) return undefined;
  return refuse('upgrade-of-no-use', cite(game, 'usefulUpgrade'), { corporation, hex: hex.id });
}

export const refuseSecondTile = (game: Game): Refusal | undefined =>
  hasLaidTile(game) ? refuse('one-tile', 'A4.2', { corporation: operatingId(game) }) : undefined;

export interface TrackPolicies extends Pick<LayTerms, 'discount'> {
  /** Whether an upgrade of plain track must add a line that the corporation reaches. */
  readonly usefulUpgrades?: boolean;
  /** Why the step goes on after the tile of the turn. */
  alsoWaits?(game: Game): boolean;
}

/** A4.2: one tile a turn. */
export function oneTileStep(policies: TrackPolicies = {}): Step {
  const lay = layTile({
    ...policies,
    refuseHex: refuseBlocked,
    refuseFit: policies.usefulUpgrades ? refuseUseless : undefined,
  });
  return {
    name: 'track',
    moves: [unless(refuseSecondTile, lay), passStep('track')],
    actor: operatingId,
    waits: (game) => !hasLaidTile(game) || policies.alsoWaits?.(game) === true,
    whySkipped: refuseAnyTile,
  };
}
