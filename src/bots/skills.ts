import type { TableLevel } from './level.ts';
import type { Skill } from './player.ts';
import { CARE } from './track/lookahead.ts';
import { CAREFUL, QUICK } from './turns/planner.ts';

export const SKILLS: Readonly<Record<TableLevel, Skill>> = {
  novice: {
    care: CARE.hasty,
    breadth: 0,
    searches: false,
    slip: 300,
    habit: { 'sell-shares': -150, transfer: -250, withhold: -100 },
  },
  club: { care: CARE.hasty, breadth: QUICK, searches: false, slip: 80, habit: { 'sell-shares': -40, transfer: -60 } },
  master: { care: CARE.thorough, breadth: CAREFUL, searches: true, slip: 0, habit: {} },
};
