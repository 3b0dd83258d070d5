import type { TableLevel } from './level.ts';
import type { Skill } from './player.ts';
import { CARE } from './track/lookahead.ts';
import { CAREFUL, QUICK } from './turns/planner.ts';

export const SKILLS: Readonly<Record<TableLevel, Skill>> = {
  // A beginner likes new trains, bids high, keeps his shares and pays out, unless a disaster is in plain sight.
  novice: {
    care: CARE.hasty,
    breadth: 1,
    searches: false,
    slip: 1500,
    habit: {
      'buy-train': 160,
      'buy-share': -85,
      bid: 90,
      par: -60,
      'buy-company': -150,
      withhold: -300,
      transfer: -600,
      'sell-shares': -800,
    },
  },
  // He knows the tricks, and plays them only where they pay well.
  club: {
    care: CARE.hasty,
    breadth: QUICK,
    searches: false,
    slip: 280,
    fearsBills: true,
    habit: { 'buy-train': 40, bid: 35, withhold: -80, 'sell-shares': -180, transfer: -220 },
  },
  master: { care: CARE.thorough, breadth: CAREFUL, searches: true, slip: 0, habit: {} },
};
