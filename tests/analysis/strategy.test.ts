import { expect, test } from 'vitest';
import { isWholeMove, judgeMove, positionAt } from '../../src/analysis/index.ts';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { reviewWords } from '../../src/i18n/review/words.ts';
import { wordsFor } from '../../src/i18n/words.ts';
import { decision } from '../../src/index.ts';
import { readJson } from '../kit/shared.ts';

test.each(['1830', '1822ca'])('%s has 20 puzzles of strategy, which replay and name their answers', (folder) => {
  const games = readJson(new URL(`../../src/titles/${folder}/guide/strategy.json`, import.meta.url));
  expect(games.flatMap(({ puzzles }) => puzzles)).toHaveLength(20);
  for (const { setup, actions: moves, puzzles } of games) {
    for (const puzzle of puzzles) {
      const { moment, player, played, better } = puzzle;
      const game = positionAt({ setup, moves }, moment);
      expect([decision(game).awaited, isWholeMove(game, better)]).toEqual([player, true]);
      const judged = [better, played].map((tried) => judgeMove({ setup, moves }, moment, tried, puzzle).status);
      expect(judged).toEqual(['good', 'worse']);
      const tell = reviewWords(wordsFor(game, LANGUAGES.it));
      expect([...Object.values(tell.mistake(game, puzzle)), ...tell.line(game, puzzle)].join()).not.toMatch(
        /review\.|advice\./,
      );
    }
  }
});
