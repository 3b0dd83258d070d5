import { expect, test } from 'vitest';
import { Match } from '../../src/play/index.ts';
import { SAVE } from '../server/kit/saves.ts';

test('a history that has been thinned out reaches every moment, and undoes as far, as a whole one', () => {
  const [whole, thin] = [new Match(SAVE).history, new Match(SAVE).history];
  const kept = () => thin.digest.checkpoints.filter(Boolean).length;
  expect(kept()).toBeGreaterThan(3);
  for (const moment of [whole.length - 1, 192, 191, 128, 70, 0]) {
    thin.thinOut();
    expect(kept()).toBe(2);
    expect(thin.positionAt(moment)).toEqual(whole.positionAt(moment));
  }
  thin.thinOut();
  thin.append([{ number: thin.entry + 1, undoTo: thin.numberAt(150) }]);
  expect(thin.game).toEqual(whole.positionAt(150));
});
