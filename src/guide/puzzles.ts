import { corporationOf, must, play, startGame, type Action, type CorporationId, type Setup } from '../engine/index.ts';
import { newSave, type Save } from '../records/index.ts';
import { cue } from './lessons/cues.ts';
import type { Assignment } from './lessons/exercise.ts';
import { earns } from './lessons/lesson.ts';

/** A run, by its moment in a game. */
export interface Puzzle {
  readonly moment: number;
  readonly corporation: CorporationId;
  readonly phase: string;
  readonly trains: readonly string[];
  /** The revenue that the route finder has proved to be the highest, and the moves that earn it. */
  readonly best: number;
  readonly answer: readonly Action[];
}

/** A game of bots, and the runs in it that `scripts/puzzles.ts` has chosen. */
export interface PuzzleGame {
  readonly setup: Setup;
  readonly actions: readonly Action[];
  readonly puzzles: readonly Puzzle[];
}

export function positionOf(
  { setup, actions }: PuzzleGame,
  { moment, corporation, best, answer }: Puzzle,
): { assignment: Assignment; save: Save } {
  const log = actions.slice(0, moment).map((action, index) => ({ number: index + 1, action }));
  const game = startGame(setup);
  for (const { action } of log) play(game, action);
  const hero = must(corporationOf(game, corporation).president);
  return {
    assignment: { hero, byHand: true, solution: answer.map(cue), judge: earns(best) },
    save: { ...newSave(setup), log },
  };
}
