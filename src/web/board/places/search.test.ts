import { expect, test } from 'vitest';
import { findTitle } from '../../../index.ts';
import { searchMap } from './search.ts';

test.each([
  [' af12 ', 'AF12'],
  ['a7', 'A7'],
  ['a6', 'a6'],
  ['montreal', 'AF12'],
  ['Saint Joh', 'AN6'],
  ['ottawa', 'AE15'],
  ['', undefined],
  ['Z99', undefined],
])('searching for "%s" finds %s', (query, id) => {
  expect(searchMap(findTitle('1822CA').map, query)?.id).toBe(id);
});
