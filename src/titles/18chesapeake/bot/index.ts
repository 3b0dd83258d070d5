import { registerRooms, type Title } from '../../../engine/index.ts';
import type { Knowledge } from '../../../bots/knowledge.ts';
import { CORE_STEPS } from '../../../bots/steps.ts';
import { classicKnowledge } from '../../../families/classic/bot/index.ts';
import { listing } from '../listing.ts';
import { exportsNext } from '../rules/exports.ts';
import { stock } from './stock.ts';
import { secondTile, track } from './track.ts';

function bot(title: Title): Knowledge {
  const family = classicKnowledge(title);
  return {
    ...family,
    pileRounds: [2, 2.4, 1.8, 1.6, 1.6, 2],
    stopRevenue: [26, 34, 37, 44, 46, 54],
    returns: [0.1, 0.13, 0.15, 0.12, 0.05, 0.02],
    turnover: [200, 650, 1000, 1450, 1900, 2400],
    auctionLimits: { 'D&R': 20, 'C-P': 55, 'B&S': 65, 'C&OC': 105, 'B&OR': 135, CV: 215 },
    freeLays: ['C&OC'],
    closingPhase: '5',
    steps: { ...family.steps, stock, track: { ...CORE_STEPS.track, ...track }, 'second-tile': secondTile },
    // A train is exported before each stock round, and so not at the end of this one.
    exports: (game, thisRound) => Number(!thisRound && exportsNext(game)),
  };
}

registerRooms(listing.id, { bot });
