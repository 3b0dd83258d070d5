import { must } from '../../../engine/index.ts';
import { flows, particulars } from '../../../families/1822/guide/particulars.ts';
import type { Profile } from '../../../guide/room.ts';
import { webSearch } from '../../../guide/searches.ts';
import { titles1822 } from '../rules/index.ts';
import { walkthrough } from './walkthrough.ts';

export const profile: Profile = {
  ...particulars,
  title: must(titles1822[0]),
  scenarios: titles1822.slice(1),
  fullName: '1822: The Railways of Great Britain',
  designers: ['Simon Cutforth'],
  publisher: 'All-Aboard Games',
  hours: [5, 8],
  rulebook: webSearch('1822: The Railways of Great Britain rulebook'),
  byDesigner: { designer: 'Simon Cutforth', games: ['1822CA'] },
  relatives: ['1822MX', '1822PNW'],
  cover: ['H31', 'P43'],
  cityTiles: ['57', '14', '63'],
  flows,
  walkthrough,
  lessons: {},
};
