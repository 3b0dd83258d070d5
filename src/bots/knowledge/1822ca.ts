import { cardOf, leadingBid, phaseOf, type Game } from '../../engine/index.ts';
import { CLUB } from '../weights.ts';
import type { Knowledge, Use } from './knowledge.ts';

const phaseNumber = (game: Game) => Number(phaseOf(game).name);

const cityTiles = (near: string): Use => ({ once: 90, near, lasting: true });
const PERMANENT_2: Use = { stops: 2, class: 'permanent' };
const PULLMAN: Use = { stops: 0.9, class: 'pullman' };
const GRAIN: Use = { stops: 1.1, class: 'grain', near: 'K15' };

// prettier-ignore
const uses: Knowledge['uses'] = {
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

export const knowledge1822CA: Knowledge = {
  pileRounds: [5.5, 2.6, 2, 1.4, 1.2, 2],
  stopRevenue: [22, 24, 34, 38, 46, 50, 56],
  returns: [0.12, 0.14, 0.2, 0.22, 0.2, 0.14, 0.06],
  turnover: [180, 400, 950, 1500, 2300, 3000, 3600],
  promise: { CPR: 1.12, GT: 1.08, GWR: 1.08, GNWR: 1.03, CNoR: 1.03, GTP: 1.03, QMOO: 0.92, ICR: 0.88, NTR: 0.85 },
  auctionLimits: {},
  uses,
  closingPhase: '5',
  paidFor: 'ipo',
  routelessExempt: false,
  conversion: 80,
  addedRounds: 1,
  weights: CLUB,
  // A decision costs several times as much here, and a round has several times as many.
  search: { budget: 2400, furtherRounds: 0, window: 100, dubious: 25, trust: 0.6 },
  funding: (game) => ({ floatsAt: phaseNumber(game) < 5 ? 0 : 5, full: phaseNumber(game) >= 6 }),
  rise: (paid, price) => Math.min(2, Math.floor(paid / price)),
  fall: (game, byPresident, shares) => (byPresident ? shares : Number(game.players.length > 2)),
  minorStart(game, bid) {
    const par = phaseNumber(game) === 1 ? 50 : Math.min(100, Math.floor(bid / 20) * 10);
    return { par, cash: phaseNumber(game) < 3 ? 2 * par : bid };
  },
  exports(game, thisRound, left) {
    const minors = game.boxes.filter((lot) => cardOf(game, lot).kind === 'minor');
    const unsold = thisRound ? minors.filter((lot) => !leadingBid(game, lot)).length : Math.min(3, game.stockRound);
    // Early on, most minors still find a buyer before the round is over.
    const chance = Math.min(1, Math.max(0, game.stockRound - 1) / 3);
    return chance * ((phaseNumber(game) < 3 ? Math.min(left, unsold) : 0) + Math.min(1, unsold));
  },
  stopBonus: ({ kind }, hex, stop) => (kind === 'major' && hex.design.elevator && stop.kind === 'town' ? 10 : 0),
};

/** The scenarios have fewer trains and fewer corporations. */
export const knowledgeRegional: Knowledge = {
  ...knowledge1822CA,
  pileRounds: [4, 2.2, 1.8, 1.2, 1.2, 2],
  turnover: [160, 330, 750, 1150, 1700, 2300, 2900],
  addedRounds: 0,
};
