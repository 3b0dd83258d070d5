import { coach, terms } from '../../../../families/classic/guide/en.ts';
import type { Companion } from '../../../../guide/room.ts';
import { figuresIn } from '../figures.ts';

const { us } = figuresIn('en');

export const companion: Companion = {
  coach: (game) => ({
    ...coach(us),
    ...(game.stockRound === 1 && {
      stock: [
        `Start a corporation, or buy into somebody else’s. One floats when ${us.float} is sold: its president’s certificate and three more shares.`,
        'To float one alone you need five times its par, so divide your cash by five before you choose. Nothing can be sold in this round.',
      ],
    }),
    'seller-tile': [
      'Selling ER lets you upgrade Ohzu for nothing, even if the buyer is not your corporation.',
      'Point it towards your own track. Green cities are few, so the tile that you take may be missed elsewhere.',
    ],
  }),
  terms: {
    ...terms,
    'beginner-game': [
      'Beginner game',
      '1889 without its auction: each player is dealt one private, which has no power.',
      'beginner game',
    ],
  },
  remarks: {},
};
