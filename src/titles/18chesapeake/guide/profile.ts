import { flows } from '../../../families/classic/guide/flows.ts';
import type { Profile } from '../../../guide/room.ts';
import { webSearch } from '../../../guide/searches.ts';
import { title18Chesapeake } from '../rules/index.ts';
import { example } from './example.ts';

export const profile: Profile = {
  title: title18Chesapeake,
  scenarios: [],
  fullName: '18Chesapeake',
  designers: ['Scott Petersen'],
  publisher: 'All-Aboard Games',
  hours: [2, 4],
  rulebook: webSearch('18Chesapeake rulebook All-Aboard Games'),
  byDesigner: { designer: 'Scott Petersen', games: ['18Chesapeake: Off the Rails'] },
  relatives: ['1830', '1889', '1846'],
  cover: ['D6', 'K5'],
  cityTiles: ['X1', 'X2', 'X6'],
  flows,
  example,
  lessons: {},
};
