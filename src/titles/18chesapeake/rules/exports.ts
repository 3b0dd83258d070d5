import type { Game } from '../../../engine/game/state.ts';
import { nextTrain } from '../../../engine/trains/depot.ts';

export const EXPORTED = ['2', '3', '4'];

/** Whether the depot's next train is one of those. */
export const exportsNext = (game: Game): boolean => EXPORTED.includes(nextTrain(game)?.name ?? '');
