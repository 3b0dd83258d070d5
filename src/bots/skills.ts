import type { TableLevel } from './level.ts';
import type { Skill } from './player.ts';
import { CARE } from './track/lookahead.ts';
import { CAREFUL, QUICK } from './turns/planner.ts';

export const SKILLS: Readonly<Record<TableLevel, Skill>> = {
  novice: {
    care: CARE.hasty,
    breadth: 1,
    searches: false,
    slip: 600,
    habit: { 'sell-shares': -250, transfer: -350, withhold: -150, 'buy-train': 80 },
  },
  club: {
    care: CARE.hasty,
    breadth: QUICK,
    searches: false,
    slip: 130,
    habit: { 'sell-shares': -50, transfer: -80, 'buy-train': 30 },
  },
  master: { care: CARE.thorough, breadth: CAREFUL, searches: true, slip: 0, habit: {} },
};
