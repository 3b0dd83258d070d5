import { coach, terms } from '../../../../families/classic/guide/en.ts';
import type { Companion } from '../../../../guide/room.ts';
import { adviceNow, type Moments } from '../coach.ts';
import { figuresIn } from '../figures.ts';

const steps = coach(figuresIn('en').us);

const moments: Moments = {
  contestAsPrinted: [
    'Several players have bid on this private, and settle it among themselves, clockwise.',
    'A pass is not final: you are asked again after a raise. But if all the others pass too, the leader has it. Your bid stays tied up until then.',
  ],
  contestOnSite: [
    'Several players have bid on this private, and settle it among themselves, the lowest bid first.',
    'This game is played as 18xx.games plays it, so a pass is final. It frees your bid.',
  ],
  shortAsPrinted: [
    'The corporation must have a train, and its treasury and your cash together are too little. Sell shares, or offer a private to another player.',
    'A sale lowers the price of the shares that you keep. Nobody has to buy your private, and you need not offer it before going bankrupt.',
  ],
};

export const companion: Companion = {
  coach: (game) => ({ ...steps, ...adviceNow(game, moments) }),
  terms: {
    ...terms,
    contest: [
      'Contest',
      'The bidding for a private of 1830 among those who have already bid on it. As printed, one who passes may raise later; on 18xx.games a pass is final.',
      'contest|contests',
    ],
    'as-printed': [
      'As printed|rulebook|18xx.games',
      'A game of 1830 by its rulebook, as a new one is unless you choose “as 18xx.games plays it”. The two differ in nine points, AP1 to AP9 of the rules reference.',
      '',
    ],
  },
  remarks: {
    auction: '1830 has one, for its privates.',
    emergency: 'In 1830 as printed, a private may be sold to another player too.',
    ending: 'In 1830 a bankruptcy ends it too.',
    order: 'In 1830 it goes by seat.',
    bankruptcy: 'It ends a game of 1830.',
    'stock-market': 'In 1830 it is a grid.',
    'best-run': 'It is compulsory in 1830.',
  },
};
