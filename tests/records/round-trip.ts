import { expect } from 'vitest';
import { exportRecord, factsOf, formatSave, openData } from '../../src/index.ts';
import { checkSums } from '../analysis/sums.ts';

/** A game comes back the same from a record of 18xx.games and from its save, and its analysis adds up. */
export function expectWhole({ save, game }) {
  checkSums(save, game);
  const { record, departure } = exportRecord(save);
  expect(departure).toBeUndefined();
  expect(factsOf(openData(record).game)).toEqual(factsOf(game));
  expect(factsOf(openData(JSON.parse(formatSave(save))).game)).toEqual(factsOf(game));
}
