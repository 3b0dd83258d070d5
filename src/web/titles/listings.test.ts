import { expect, test } from 'vitest';
import '../../../tests/kit/table-rooms.ts';
import { findTitle, listTitles, roomOf } from '../../engine/index.ts';
import { rulesVersion } from '../../protocol/index.ts';
import { foldersOf, FULL_GAMES, LISTINGS } from './listings.ts';

test('the browser lists the titles that the server has, under the same rules', () => {
  for (const listing of LISTINGS) expect(findTitle(listing.id)).toMatchObject(listing);
  expect(rulesVersion(LISTINGS.toReversed())).toBe(rulesVersion(listTitles()));
});

test('every title has a table', () => {
  for (const title of listTitles()) expect(roomOf(title, 'table').lots.View).toBeTypeOf('function');
});

test('a scenario is fetched from the folders of its full game, and is not offered as one', () => {
  expect(foldersOf('1822CA-WRS')).toEqual(['/families/1822/', '/titles/1822ca/']);
  expect(FULL_GAMES.map(({ id }) => id)).not.toContain('1822CA-WRS');
  expect(foldersOf('constructor')).toEqual([]);
});
