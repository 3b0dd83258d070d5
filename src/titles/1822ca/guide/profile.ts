import { must } from '../../../engine/index.ts';
import { flows, particulars } from '../../../families/1822/guide/particulars.ts';
import type { PuzzleGame } from '../../../guide/puzzles.ts';
import type { Profile } from '../../../guide/room.ts';
import { titles1822CA } from '../rules/index.ts';
import { lessons } from './lessons.ts';
import puzzles from './puzzles.json' with { type: 'json' };
import { walkthrough } from './walkthrough.ts';

export const profile: Profile = {
  ...particulars,
  title: must(titles1822CA[0]),
  scenarios: titles1822CA.slice(1),
  fullName: '1822CA',
  designers: ['Robert Lecuyer', 'Simon Cutforth'],
  publisher: 'All-Aboard Games',
  hours: [6, 9],
  rulebook: 'https://boardgamegeek.com/filepage/238950/1822ca-rules',
  byDesigner: { designer: 'Simon Cutforth', games: ['1822: The Railways of Great Britain'] },
  relatives: ['1822MX', '1822PNW'],
  cover: ['AA15', 'AK11'],
  cityTiles: ['57', '14', '63'],
  flows,
  walkthrough,
  lessons,
  puzzleGame: { ...(puzzles as unknown as PuzzleGame), first: 7 },
};
