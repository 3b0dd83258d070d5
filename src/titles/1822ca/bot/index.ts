import { registerRooms, type CompanyId, type Title } from '../../../engine/index.ts';
import type { Knowledge } from '../../../bots/knowledge.ts';
import { CLUB } from '../../../bots/weights.ts';
import { knowledge1822 } from '../../../families/1822/bot/index.ts';
import type { Use } from '../../../families/1822/bot/privates.ts';
import tuned from './tuned.json' with { type: 'json' };

const cityTiles = (near: string): Use => ({ once: 90, near, lasting: true });
const PERMANENT_2: Use = { stops: 2, class: 'permanent' };
const PULLMAN: Use = { stops: 0.9, class: 'pullman' };
const GRAIN: Use = { stops: 1.1, class: 'grain', near: 'K15' };

// prettier-ignore
const uses: Record<CompanyId, Use> = {
  P1: { once: 500, train: '5P' },
  P2: { stops: 1.3, class: 'permanent' }, P3: PERMANENT_2, P4: PERMANENT_2,
  P5: PULLMAN, P6: PULLMAN,
  P7: { treasury: 0.8 },
  P8: { keepUntil: '5' }, P9: { keepUntil: '5' },
  P10: { once: 120, near: 'N16' },
  P12: { once: 20 },
  P13: { stops: 0.25 },
  P14: cityTiles('AC21'), P15: cityTiles('AE15'), P16: cityTiles('AF12'), P17: cityTiles('AH8'), P18: cityTiles('N16'),
  P19: { once: 90, near: 'F16' }, P20: { once: 60, near: 'E11' },
  P21: { once: 80 },
  P22: { treasury: 1 }, P23: { treasury: 1 }, P24: { treasury: 0.65 }, P25: { treasury: 0.65 },
  P26: GRAIN, P27: GRAIN,
  P28: { once: 40, keepUntil: '5', freesStation: 'make-available' },
  P29: { once: 30 }, P30: { once: 30 },
};

const wholeGame = (title: Title): Knowledge => ({
  ...knowledge1822(title, uses),
  pileRounds: [5.5, 2.6, 2, 1.4, 1.2, 2],
  stopRevenue: [22, 24, 34, 38, 46, 50, 56],
  returns: [0.12, 0.14, 0.2, 0.22, 0.2, 0.14, 0.06],
  turnover: [180, 400, 950, 1500, 2300, 3000, 3600],
  promise: { CPR: 1.12, GT: 1.08, GWR: 1.08, GNWR: 1.03, CNoR: 1.03, GTP: 1.03, QMOO: 0.92, ICR: 0.88, NTR: 0.85 },
  addedRounds: 1,
  tuned: { ...CLUB, ...tuned },
  stopBonus: ({ kind }, hex, stop) => (kind === 'major' && hex.design.elevator && stop.kind === 'town' ? 10 : 0),
});

/** The scenarios have fewer trains and fewer corporations. */
const scenario = (title: Title): Knowledge => ({
  ...wholeGame(title),
  pileRounds: [4, 2.2, 1.8, 1.2, 1.2, 2],
  turnover: [160, 330, 750, 1150, 1700, 2300, 2900],
  addedRounds: 0,
});

registerRooms('1822CA', { bot: wholeGame });
registerRooms('1822CA-ERS', { bot: scenario });
registerRooms('1822CA-WRS', { bot: scenario });
