import { flows } from '../../../families/classic/guide/flows.ts';
import type { Profile } from '../../../guide/room.ts';
import { webSearch } from '../../../guide/searches.ts';
import { title1889 } from '../rules/index.ts';
import { walkthrough } from './walkthrough.ts';

export const profile: Profile = {
  title: title1889,
  scenarios: [],
  fullName: 'Shikoku 1889',
  designers: ['Yasutaka Ikeda'],
  publisher: 'Grand Trunk Games',
  hours: [2, 4],
  rulebook: webSearch('Shikoku 1889 rulebook Grand Trunk Games'),
  byDesigner: { designer: 'Yasutaka Ikeda', games: ['1889: History of Shikoku Railways'] },
  relatives: ['1830', '18Chesapeake'],
  cover: ['F3', 'K6'],
  cityTiles: ['438', '439', '492'],
  flows,
  walkthrough,
  lessons: {},
};
