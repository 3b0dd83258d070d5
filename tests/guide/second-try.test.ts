import { expect, test } from 'vitest';
import '../../src/index.ts';
import { Exercise } from '../../src/guide/lessons/exercise.ts';
import { saveBefore, secondTry, wholeMoveIn } from '../../src/guide/second-try.ts';
import { readJson } from '../kit/shared.ts';

test('the answer to a set puzzle can be played at the table', () => {
  const games = ['1830', '1822ca'].flatMap((title) =>
    readJson(new URL(`../../src/titles/${title}/guide/strategy.json`, import.meta.url)).slice(
      0,
      process.env.BINARIO_LONG ? undefined : 2,
    ),
  );
  expect(games.length).toBeGreaterThan(0);
  for (const { setup, actions, puzzles } of games) {
    for (const puzzle of puzzles) {
      const exercise = new Exercise(secondTry(puzzle), saveBefore({ setup, moves: actions }, puzzle));
      while (exercise.verdict === undefined) {
        expect(exercise.awaited).toBe(puzzle.player);
        expect(exercise.move([puzzle.better[exercise.attempt.actions.length]])).toBeUndefined();
      }
      expect(wholeMoveIn(exercise.attempt)).toEqual(puzzle.better);
    }
  }
});
