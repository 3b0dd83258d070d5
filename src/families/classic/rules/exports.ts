import type { Game } from '../../../engine/game/state.ts';
import { emit } from '../../../engine/moves/events.ts';
import { nextPile, takeFromDepot } from '../../../engine/trains/depot.ts';
import { startPhaseOf } from '../../../engine/trains/phases.ts';

/** The depot's next train leaves the game if it is one of these. It starts its phase as a purchase would. */
export const exportOneOf =
  (names: readonly string[]) =>
  (game: Game): void => {
    const pile = nextPile(game);
    if (!pile || !names.includes(pile.sides[0].name)) return;
    const [{ name }] = pile.sides;
    takeFromDepot(game, pile);
    emit(game, { type: 'trains-removed', train: name, count: 1 });
    startPhaseOf(game, name);
  };
