import type { CompanyId } from '../../../../engine/game/ids.ts';
import { operatingId } from '../../../../engine/game/lookup.ts';
import type { Game, StepName } from '../../../../engine/game/state.ts';
import { closeCompany } from '../../../../engine/companies/ownership.ts';
import type { ActionType } from '../../../../engine/moves/actions.ts';
import { emit } from '../../../../engine/moves/events.ts';
import type { Move, Step } from '../../../../engine/moves/steps.ts';
import { must } from '../../../../engine/must.ts';
import { awaitedPower, settlePower } from '../../../../engine/operating/privates.ts';

// A power of two parts holds up the turn between them. The second part is then the step's own move, and names no power.

/** The private has done all that it does. */
export function finishPower(game: Game, id: CompanyId): void {
  settlePower(game);
  closeCompany(game, id);
}

/** The step that waits for the second part of any of these privates' powers. */
export function followUp<T extends ActionType>(
  name: StepName,
  type: T,
  parts: Readonly<Record<CompanyId, Move<T>>>,
): Step {
  const partOf = (game: Game) => must(parts[must(awaitedPower(game))]);
  const move: Move<T> = {
    type,
    offers: (game) =>
      partOf(game)
        .offers(game)
        .map((choice) => ({ ...choice, power: undefined })),
    check: (game, action) => partOf(game).check(game, action),
    play(game, action) {
      partOf(game).play(game, action);
    },
  };
  return {
    name,
    moves: [move],
    actor: operatingId,
    waits: (game) => game.pending.length > 0 && (awaitedPower(game) ?? '') in parts,
  };
}

/** The same step, in which the second part may also be given up. */
export function optional(step: Step): Step {
  const giveUp: Move<'pass'> = {
    type: 'pass',
    offers: (game) => [{ type: 'pass', by: operatingId(game), step: step.name }],
    check: () => undefined,
    play(game, { by }) {
      emit(game, { type: 'passed', by, step: step.name });
      finishPower(game, must(awaitedPower(game)));
    },
  };
  return { ...step, moves: [...step.moves, giveUp] };
}
