import { registerRooms, type Title } from '../../../engine/index.ts';
import type { Knowledge } from '../../../bots/knowledge.ts';
import { classicKnowledge } from '../../../families/classic/bot/index.ts';
import { listing } from '../listing.ts';
import { exportsNext } from '../rules/exports.ts';
import { candidates } from './stock.ts';
import { secondTile, track } from './track.ts';
import weights from './weights.json' with { type: 'json' };

function bot(title: Title): Knowledge {
  const family = classicKnowledge(title);
  return {
    ...family,
    weights,
    pileRounds: [2, 2.4, 1.8, 1.6, 1.6, 2],
    turnover: [200, 650, 1000, 1450, 1900, 2400],
    auctionLimits: { 'D&R': 20, 'C-P': 55, 'B&S': 65, 'C&OC': 105, 'B&OR': 135, CV: 215 },
    freeLays: ['C&OC'],
    closingPhase: '5',
    steps: { ...family.steps, track, 'second-tile': secondTile },
    candidates,
    // A train is exported before each stock round, and so not at the end of one.
    exports: (game) => Number(game.round.kind === 'operating' && exportsNext(game)),
  };
}

registerRooms(listing.id, { bot });
