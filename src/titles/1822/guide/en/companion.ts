import { coach, remarks, terms } from '../../../../families/1822/guide/en.ts';
import type { Companion } from '../../../../guide/room.ts';
import { figuresIn } from '../figures.ts';

export const figures = figuresIn('en', 'London');

export const companion: Companion = {
  coach: () => coach(figures.box),
  terms: {
    ...terms,
    estuary: [
      'Estuary',
      'A stretch of water between two hexes of 1822. Track pays for it from each side.',
      'estuary|estuaries',
    ],
    channel: [
      'English Channel|France',
      'A city of 1822 that is worth nothing itself, but is the only way to France. The two count as one stop.',
      'English Channel',
    ],
  },
  remarks,
};
