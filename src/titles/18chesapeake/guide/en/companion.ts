import { coach, terms } from '../../../../families/classic/guide/en.ts';
import type { Companion } from '../../../../guide/room.ts';
import { figuresIn } from '../figures.ts';

const { us, exported } = figuresIn('en');

export const companion: Companion = {
  coach: () => ({
    ...coach(us),
    'second-tile': [
      'The private lays two tiles, one straight after the other, and they must join.',
      'The other end of this one is free: point it at the city that you want to reach.',
    ],
  }),
  terms: {
    ...terms,
    'train-export': [
      'Export|exported train',
      `In 18Chesapeake, the depot’s next train leaves the game after each set of operating rounds, if it is a ${exported}. It starts a phase as a purchase would.`,
      'exported',
    ],
  },
  remarks: {},
};
