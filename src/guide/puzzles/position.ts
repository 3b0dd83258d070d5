import { corporationOf, must, play, startGame, type Action, type Setup } from '../../engine/index.ts';
import { newSave, type Save } from '../../records/index.ts';
import { cue } from '../lessons/cues.ts';
import type { Task } from '../lessons/exercise.ts';
import { earns } from '../lessons/lesson.ts';
import games from './games.json' with { type: 'json' };
import type { Puzzle } from './index.ts';

const GAMES = games as unknown as readonly { readonly setup: Setup; readonly actions: readonly Action[] }[];

export function positionOf({ title, moment, corporation, best, answer }: Puzzle): { task: Task; save: Save } {
  const { setup, actions } = must(GAMES.find((game) => game.setup.title === title));
  const log = actions.slice(0, moment).map((action, index) => ({ number: index + 1, action }));
  const game = startGame(setup);
  for (const { action } of log) play(game, action);
  const hero = must(corporationOf(game, corporation).president);
  return {
    task: { hero, byHand: true, solution: answer.map(cue), judge: earns(best) },
    save: { ...newSave(setup), log },
  };
}
