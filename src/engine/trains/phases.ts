import { emit } from '../moves/events.ts';
import type { Game, Train } from '../game/state.ts';
import type { CorporationId } from '../game/ids.ts';
import { kindOf, phaseOf } from '../game/lookup.ts';
import { titleOf } from '../title/title.ts';

function rust(game: Game, phase: string): void {
  const survivors = (trains: readonly Train[], corporation: CorporationId | null) =>
    trains.filter(({ name }) => {
      const rusts = kindOf(game, name).rustsIn === phase;
      if (rusts) emit(game, { type: 'train-rusted', corporation, train: name });
      return !rusts;
    });
  for (const corporation of game.corporations) {
    if (corporation.trains.length > 0) corporation.trains = survivors(corporation.trains, corporation.id);
  }
  game.discarded = survivors(game.discarded, null);
}

/** C9.5: a train has left the depot. It starts its phase, and any that the game had not yet been through. */
export function startPhaseOf(game: Game, train: string): void {
  beginPhase(
    game,
    titleOf(game).phases.findLastIndex((phase) => phase.startedBy.includes(train)),
  );
}

/** Goes on to the phase at this place in the title's list, unless the game is there already. */
export function beginPhase(game: Game, last: number): void {
  const title = titleOf(game);
  while (game.phase < last) {
    game.phase++;
    const phase = phaseOf(game);
    emit(game, { type: 'phase-began', phase: phase.name });
    rust(game, phase.name);
    title.onPhase(game, phase);
  }
}
