import { flows } from '../../../families/classic/guide/flows.ts';
import type { PuzzleGame } from '../../../guide/puzzles.ts';
import type { Profile } from '../../../guide/room.ts';
import { title1830 } from '../rules/index.ts';
import { lessons } from './lessons.ts';
import puzzles from './puzzles.json' with { type: 'json' };
import { walkthrough } from './walkthrough.ts';

export const profile: Profile = {
  title: title1830,
  scenarios: [],
  fullName: '1830: Railways & Robber Barons',
  designers: ['Francis Tresham'],
  publisher: 'Lookout Spiele',
  hours: [3, 5],
  rulebook: 'https://lookout-spiele.de/upload/en_1830re.html_Rules_1830-RE_EN.pdf',
  byDesigner: { designer: 'Francis Tresham', games: ['1829', '1853', '1825', 'Civilization'] },
  relatives: ['1889', '18Chesapeake', '1846', '1817'],
  cover: ['F10', 'F24'],
  cityTiles: ['57', '14', '63'],
  flows,
  walkthrough,
  lessons,
  centralLesson: 'train-rush',
  puzzleGame: { ...(puzzles as unknown as PuzzleGame), first: 1 },
};
