import { coach, terms } from '../../../../families/classic/guide/en.ts';
import type { Companion } from '../../../../guide/room.ts';
import { figuresIn } from '../figures.ts';

export const companion: Companion = {
  coach: () => coach(figuresIn('en').us),
  terms,
  remarks: {
    auction: '1830 has one, for its privates.',
    ending: 'In 1830 a bankruptcy ends it too.',
    order: 'In 1830 it goes by seat.',
    bankruptcy: 'It ends a game of 1830.',
    'stock-market': 'In 1830 it is a grid.',
    'best-run': 'It is compulsory in 1830.',
  },
};
