import { faceOn, mapOf } from '../../../../engine/board/board.ts';
import { countEdges } from '../../../../engine/board/edges.ts';
import { colorRank, fitsOn, type Fit } from '../../../../engine/board/fit.ts';
import type { Hex } from '../../../../engine/board/map.ts';
import type { Color } from '../../../../engine/board/notation.ts';
import { companiesOf, powerKeepsWaiting, powerOf } from '../../../../engine/companies/ownership.ts';
import type { Game, Lay } from '../../../../engine/game/state.ts';
import { operating, operatingId, operatingRoundOf, phaseOf, phaseReached } from '../../../../engine/game/lookup.ts';
import { hasLaidTile, layTile, refuseAnyTile, type LayTerms } from '../../../../engine/operating/track.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import { isFirstTurn, passStep } from '../../../../engine/rounds/operating.ts';
import { unless, type Move, type Step } from '../../../../engine/moves/steps.ts';
import { policiesOf } from '../policies.ts';
import { isSlotless } from './lasting-slot.ts';

/** B7.1: a minor never lays above green. */
export const withinMeans = (game: Game, color: Color): Color =>
  operating(game).kind === 'minor' && colorRank(color) > colorRank('green') ? 'green' : color;

export const newestColor = (game: Game): Color => withinMeans(game, phaseOf(game).color);

/** What the title itself forbids on a hex. */
export const refuseByTitle = (game: Game, hex: Hex): Refusal | undefined => policiesOf(game).refuseHex?.(game, hex);

const exitCount = ({ face }: Fit): number => countEdges(face.exits);

/** B7.5. All yellow city tiles have as many exits, and so do all green ones. */
export function refuseFewerExits(
  game: Game,
  hex: Hex,
  fit: Fit,
  possible: (other: Fit) => boolean,
): Refusal | undefined {
  const { label, cities, color } = fit.face;
  if (label !== undefined || cities[0] !== 0 || colorRank(color) <= colorRank('green')) return undefined;
  const exits = exitCount(fit);
  const better = fitsOn(mapOf(game), hex, faceOn(game, hex)).find(
    (other) => exitCount(other) > exits && possible(other),
  );
  return better && refuse('more-exits', 'B7.5', { hex: hex.id, tile: better.design.id });
}

export const ordinary: LayTerms = { newest: newestColor, refuseHex: refuseByTitle, refuseFit: refuseFewerExits };

const anyInTheirPlace = (_game: Game, lays: readonly Lay[]): boolean =>
  lays.some(({ extra, power }) => !extra && power !== null);

/** B7.1: one tile, and for a major from phase 3 a second yellow after a first. */
function hasLayLeft(game: Game): boolean {
  const { lays } = operatingRoundOf(game);
  const [first, second] = lays.filter((lay) => !lay.extra);
  if (!first) return true;
  if (second || first.upgrade || operating(game).kind !== 'major' || !phaseReached(game, '3')) return false;
  return !(policiesOf(game).powersEndLays ?? anyInTheirPlace)(game, lays);
}

/** A tile on these terms that must fit into the turn's ordinary lays. `lay` makes the move. */
export const amongOrdinaryLays = (terms: LayTerms, lay = layTile): Move<'lay-tile'> =>
  unless(
    (game) => (hasLayLeft(game) ? undefined : refuse('lays-used', 'B7.1', { corporation: operatingId(game) })),
    lay({
      ...terms,
      refuseHex: (game, hex, old) =>
        old.color !== 'white' && hasLaidTile(game)
          ? refuse('upgrade-after-yellow', 'B7.1')
          : terms.refuseHex?.(game, hex, old),
    }),
  );

/** The slotless minor spends its first track step on its home. */
const hasNoTrackStep = (game: Game): boolean => isSlotless(game, operatingId(game)) && isFirstTurn(operating(game));

/** It waits while a lay is left, or a private could make one. */
export const trackStep = (terms?: LayTerms): Step => ({
  name: 'track',
  moves: [amongOrdinaryLays({ ...ordinary, ...terms }), passStep('track')],
  actor: operatingId,
  waits: (game) => !hasNoTrackStep(game) && (hasLayLeft(game) || powerKeepsWaiting(game, 'track')),
  whySkipped: (game) =>
    hasNoTrackStep(game)
      ? refuse('not-in-first-turn', 'B6.2', { corporation: operatingId(game) })
      : refuseAnyTile(game),
  end(game) {
    for (const company of companiesOf(game, operatingId(game))) powerOf(game, company.id)?.onTrackEnd?.(game, company);
  },
});
