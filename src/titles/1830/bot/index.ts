import { nextTrain, operating, registerRooms, type Game, type Title } from '../../../engine/index.ts';
import type { Knowledge } from '../../../bots/knowledge.ts';
import { classicKnowledge } from '../../../families/classic/bot/index.ts';
import { exchanges } from '../../../families/classic/bot/privates.ts';
import { asPrinted } from '../rules/printed.ts';

/** As printed, MH cannot be exchanged once a turn has begun, so the cash that its train will take is not counted on. */
function reserveOf(game: Game): number {
  const needsTrain = asPrinted(game) && game.round.kind === 'operating' && operating(game).trains.length === 0;
  return needsTrain ? (nextTrain(game)?.price ?? 0) : 0;
}

function bot(title: Title): Knowledge {
  const classic = classicKnowledge(title);
  return {
    ...classic,
    // With the family's taste, presidencies change hands twice as often as among people, and no more games are won.
    taste: { ...classic.taste, 'sell-shares': -62, 'lose-presidency': -500, 'win-presidency': -220 },
    pileRounds: [2.2, 2.8, 1.8, 1.8, 1.8, 2],
    turnover: [200, 650, 1000, 1450, 1900, 2200],
    promise: { NYNH: 1.08, 'B&O': 1.05, 'B&M': 1.02, NYC: 1.02, PRR: 1, 'C&O': 0.92, ERIE: 0.8, CPR: 0.65 },
    // A little above what four players pay on average: $47, $86, $134 and $208 for CS, DH, MH and CA.
    auctionLimits: { SV: 20, CS: 50, DH: 88, MH: 140, CA: 215, BO: 220 },
    freeLays: ['CS'],
    closingPhase: '5',
    freeMoves: (game, choices) => exchanges(game, choices, reserveOf(game)),
  };
}

registerRooms('1830', { bot });
