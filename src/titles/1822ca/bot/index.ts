import { registerRooms, type CompanyId, type Title } from '../../../engine/index.ts';
import type { Knowledge } from '../../../bots/knowledge.ts';
import { knowledge1822 } from '../../../families/1822/bot/index.ts';
import { COMMON_USES as common, type Use } from '../../../families/1822/bot/privates.ts';

const cityTiles = (near: string): Use => ({ once: 90, near, lasting: true });
const GRAIN: Use = { stops: 1.1, class: 'grain', near: 'K15' };

// prettier-ignore
const uses: Record<CompanyId, Use> = {
  P1: common.fiveTrain,
  P2: common.permanentLocal, P3: common.permanentTwo, P4: common.permanentTwo,
  P5: common.pullman, P6: common.pullman,
  P7: common.doubleCash,
  P8: common.phaseIncome, P9: common.phaseIncome,
  P10: { once: 120, near: 'N16' },
  P12: common.earlyUpgrade,
  P13: { stops: 0.25 },
  P14: cityTiles('AC21'), P15: cityTiles('AE15'), P16: cityTiles('AF12'), P17: cityTiles('AH8'), P18: cityTiles('N16'),
  P19: { once: 90, near: 'F16' }, P20: { once: 60, near: 'E11' },
  P21: { once: 80 },
  P22: common.mail, P23: common.mail, P24: { treasury: 0.65 }, P25: { treasury: 0.65 },
  P26: GRAIN, P27: GRAIN,
  P28: common.stationSwap,
  P29: common.townRemover, P30: common.townRemover,
};

function wholeGame(title: Title): Knowledge {
  const family = knowledge1822(title, uses);
  return {
    ...family,
    // With the family's taste, minors are left to buy dear trains that a major would have spared them.
    taste: { ...family.taste, 'bid-for-minor': 70, 'acquire-minor': 120 },
    pileRounds: [5.5, 2.6, 2, 1.4, 1.2, 2],
    turnover: [180, 400, 950, 1500, 2300, 3000, 3600],
    promise: { CPR: 1.12, GT: 1.08, GWR: 1.08, GNWR: 1.03, CNoR: 1.03, GTP: 1.03, QMOO: 0.92, ICR: 0.88, NTR: 0.85 },
    addedRounds: 1,
    stopBonus: ({ kind }, hex, stop) => (kind === 'major' && hex.design.elevator && stop.kind === 'town' ? 10 : 0),
  };
}

/** The scenarios have fewer trains and fewer corporations. */
export const scenario = (title: Title): Knowledge => ({
  ...wholeGame(title),
  pileRounds: [4, 2.2, 1.8, 1.2, 1.2, 2],
  turnover: [160, 330, 750, 1150, 1700, 2300, 2900],
  addedRounds: 0,
});

registerRooms('1822CA', { bot: wholeGame });
