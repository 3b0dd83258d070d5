import { registerRooms, type Title } from '../../../engine/index.ts';
import type { Knowledge } from '../../../bots/knowledge.ts';
import { classicKnowledge } from '../../../families/classic/bot/index.ts';
import { listing } from '../listing.ts';
import { CLOSING_PHASE, UNSOLD_AT_FLOAT } from '../rules/index.ts';
import { dougoExchange, portForShares, sellerTile } from './privates.ts';
import weights from './weights.json' with { type: 'json' };

function bot(title: Title): Knowledge {
  const classic = classicKnowledge(title);
  return {
    ...classic,
    weights,
    pileRounds: [2.2, 2.8, 1.8, 1.8, 1.8, 2],
    turnover: [170, 500, 750, 1100, 1400, 1600],
    promise: { IR: 1.04, SR: 1.04, KO: 1.04, AR: 0.98, TR: 0.98, UR: 0.92, KU: 0.8 },
    auctionLimits: { TR: 20, MF: 40, ER: 50, SMR: 70, DR: 80, SIR: 100, UTF: 200 },
    freeLays: ['MF'],
    closingPhase: CLOSING_PHASE,
    floatsAt: () => 10 - UNSOLD_AT_FLOAT,
    steps: { ...classic.steps, 'seller-tile': sellerTile },
    freeMoves: (game, choices) => [
      ...classic.freeMoves(game, choices),
      ...dougoExchange(game, choices),
      ...portForShares(game, choices),
    ],
  };
}

registerRooms(listing.id, { bot });
