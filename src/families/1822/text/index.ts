import { registerFamilyRooms, type Action, type Game } from '../../../engine/index.ts';
import { trainName } from '../../../i18n/advise.ts';
import type { Figures } from '../../../i18n/messages.ts';
import type { Words } from '../../../i18n/words.ts';
import { lines } from './lines.ts';
import { founding, hasWorkings, workings } from './workings.ts';

function moveFigures(words: Words, game: Game, action: Action): Figures | undefined {
  if (action.type === 'choose') return { option: words.option(action.option) };
  if (action.type === 'acquire-minor') return { minor: words.corporation(action.minor) };
  return action.type === 'convert-train' ? { name: trainName(game, action.train) } : undefined;
}

registerFamilyRooms('1822', {
  text: {
    unsold: 'treasury',
    lines,
    workings,
    hasWorkings,
    founding,
    moveFigures,
    untoldMoves: ['acquire-minor', 'pay-for-minor', 'repay'],
    asides: ['debt-changed'],
  },
});
