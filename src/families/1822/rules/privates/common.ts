import type { ActionType } from '../../../../engine/moves/actions.ts';
import type { Company, Game, StepName } from '../../../../engine/game/state.ts';
import { isPlayer, type CompanyId } from '../../../../engine/game/ids.ts';
import { cardOf, phaseOf } from '../../../../engine/game/lookup.ts';
import { corporatePower } from '../../../../engine/operating/privates.ts';
import { hasLaidTile } from '../../../../engine/operating/track.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import { unless, type Move } from '../../../../engine/moves/steps.ts';

export const phaseNumber = (game: Game): number => Number(phaseOf(game).name);

/** BP7.3, B10.12: an amount for phases 3 and 4, one for 5 and 6, and one for 7. */
export function byEra(game: Game, [green, brown, gray]: readonly [number, number, number]): number {
  return { yellow: 0, green, brown, gray }[phaseOf(game).color];
}

/** BP0.2: the income of a private that pays a corporation nothing. */
export const paysPlayersOnly = (game: Game, { id, owner }: Company): number =>
  isPlayer(owner) ? cardOf(game, id).revenue : 0;

/** A private lays its tile in its corporation's track step. */
export const inTrackStep = (id: CompanyId, move: Move<'lay-tile'>): Move<'lay-tile'> =>
  corporatePower(id, (step) => step === 'track', move, 'BP0.4');

/** BP0.6: a tile that takes the place of all the turn's ordinary ones. */
export const insteadOfLays = (id: CompanyId, move: Move<'lay-tile'>): Move<'lay-tile'> =>
  inTrackStep(
    id,
    unless((game) => (hasLaidTile(game) ? refuse('power-after-tile', 'BP0.6', { company: id }) : undefined), move),
  );

const TOO_EARLY_OR_HELD_UP: readonly StepName[] = [
  'first-train',
  'acquire-privates',
  'discard',
  'pick-city',
  'power-choice',
];

/** BP0.4, BP10.3: from the track step to the end of the turn. */
export const fromTrackStep = <T extends ActionType>(id: CompanyId, move: Move<T>): Move<T> =>
  corporatePower(id, (step) => !TOO_EARLY_OR_HELD_UP.includes(step), move, 'BP0.4');
