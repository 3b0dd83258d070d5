import type { Action } from '../../../../engine/moves/actions.ts';
import type { Face } from '../../../../engine/board/face.ts';
import { colorAfter } from '../../../../engine/board/fit.ts';
import type { Hex } from '../../../../engine/board/map.ts';
import type { Color } from '../../../../engine/board/notation.ts';
import { closeCompany, owns } from '../../../../engine/companies/ownership.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { CompanyId } from '../../../../engine/game/ids.ts';
import { operatingId, phaseOf } from '../../../../engine/game/lookup.ts';
import { must } from '../../../../engine/must.ts';
import { layTile, type LayTerms } from '../../../../engine/operating/track.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import type { Move, Power } from '../../../../engine/moves/steps.ts';
import { refuseByTitle, withinMeans } from '../operating/track.ts';
import { insteadOfLays } from './common.ts';
import { isLoneTown, refuseRemoval, removeOrKeepTown } from './town-remover.ts';

/** BP12.1: plain track or a single town, of the newest colour. */
export const refuseEarly = (game: Game, company: CompanyId, hex: Hex, old: Face): Refusal | undefined =>
  old.color === phaseOf(game).color && (old.stops.length === 0 || isLoneTown(old))
    ? undefined
    : refuse('power-not-there', 'BP12.1', { company, hex: hex.id });

export const earlyColor = (game: Game): Color => withinMeans(game, colorAfter(phaseOf(game).color) ?? 'gray');

/** With a town remover, only a town. */
function refuseHex(
  game: Game,
  id: CompanyId,
  hex: Hex,
  old: Face,
  remover: CompanyId | undefined,
): Refusal | undefined {
  return (
    refuseEarly(game, id, hex, old) ??
    (remover === undefined ? refuseByTitle(game, hex) : refuseRemoval(game, remover, hex, old))
  );
}

const termsWith = (id: CompanyId, remover?: CompanyId): LayTerms => ({
  power: id,
  secondPower: remover,
  newest: earlyColor,
  refuseHex: (game, hex, old) => refuseHex(game, id, hex, old, remover),
  afterwards(game) {
    closeCompany(game, id);
    if (remover !== undefined) closeCompany(game, remover);
  },
});

/** One upgrade to the colour after the newest that the phase allows (BP12). It combines with the town `removers`. */
export function earlyUpgrade(id: CompanyId, removers: readonly CompanyId[] = []): Power {
  const alone = layTile(termsWith(id));

  const pairs = removers.map((remover) => ({ remover, lay: removeOrKeepTown(termsWith(id, remover)) }));

  const ownedPairs = (game: Game) => pairs.filter(({ remover }) => owns(game, operatingId(game), remover));

  const layFor = (game: Game, { secondPower }: Action<'lay-tile'>): Move<'lay-tile'> | undefined =>
    secondPower === undefined ? alone : ownedPairs(game).find(({ remover }) => remover === secondPower)?.lay;

  const lay: Move<'lay-tile'> = {
    type: 'lay-tile',
    offers: (game) => [...alone.offers(game), ...ownedPairs(game).flatMap((pair) => pair.lay.offers(game))],
    check(game, action) {
      const move = layFor(game, action);
      return move ? move.check(game, action) : refuse('powers-do-not-combine', 'BP12.3');
    },
    play(game, action) {
      must(layFor(game, action)).play(game, action);
    },
  };

  return { moves: [insteadOfLays(id, lay)] };
}
