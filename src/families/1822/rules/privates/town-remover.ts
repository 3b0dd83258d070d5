import { contentsAt, mapOf } from '../../../../engine/board/board.ts';
import type { Face } from '../../../../engine/board/face.ts';
import type { Hex } from '../../../../engine/board/map.ts';
import { hasRoute } from '../../../../engine/board/reach.ts';
import { closeCompany } from '../../../../engine/companies/ownership.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { CompanyId } from '../../../../engine/game/ids.ts';
import { remember } from '../../../../engine/operating/site-memory.ts';
import { layTile, type LayTerms } from '../../../../engine/operating/track.ts';
import type { Action } from '../../../../engine/moves/actions.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import type { Move, Power } from '../../../../engine/moves/steps.ts';
import { newestColor, refuseByTitle } from '../operating/track.ts';
import { insteadOfLays } from './common.ts';

export const isLoneTown = ({ stops }: Face): boolean => stops.length === 1 && stops[0]?.kind === 'town';

/** Only a single town can go, and not one that a private has marked. */
export function refuseRemoval(game: Game, company: CompanyId, hex: Hex, old: Face): Refusal | undefined {
  const removable = isLoneTown(old) && !contentsAt(game.board, hex).marker;
  return removable ? refuseByTitle(game, hex) : refuse('power-not-there', 'BP29.4', { company, hex: hex.id });
}

/** A lay that removes a town. The site goes on asking a corporation to run after this has cost it its route. */
export function removeTown(terms: LayTerms): Move<'lay-tile'> {
  const lay = layTile({ ...terms, removesTown: true });
  return {
    ...lay,
    play(game, action) {
      const routed = game.setup.followSite
        ? game.corporations.filter(({ id, floated }) => floated && hasRoute(game, id))
        : [];
      lay.play(game, action);
      for (const { id } of routed) if (!hasRoute(game, id)) remember(game, 'route', id);
    },
  };
}

/** BP12.3: together with an early upgrade the town goes, or it stays and the remover is wasted. */
export function removeOrKeepTown(terms: LayTerms): Move<'lay-tile'> {
  const [removing, keeping] = [removeTown(terms), layTile(terms)];
  const layOf = (game: Game, { tile }: Action<'lay-tile'>) => (mapOf(game).findTile(tile)?.stops ? keeping : removing);
  return {
    type: 'lay-tile',
    offers(game) {
      const choices = [...removing.offers(game), ...keeping.offers(game)];
      return choices[0] ? [{ ...choices[0], lays: choices.flatMap(({ lays }) => lays) }] : [];
    },
    check: (game, action) => layOf(game, action).check(game, action),
    play(game, action) {
      layOf(game, action).play(game, action);
    },
  };
}

/** Plain track of the next colour replaces a single town (BP29). */
export const townRemover = (id: CompanyId): Power => ({
  leaves: { townless: true },
  moves: [
    insteadOfLays(
      id,
      removeTown({
        power: id,
        newest: newestColor,
        refuseHex: (game, hex, old) => refuseRemoval(game, id, hex, old),
        afterwards(game) {
          closeCompany(game, id);
        },
      }),
    ),
  ],
});
