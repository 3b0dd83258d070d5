import { coach, remarks, terms } from '../../../../families/1822/guide/it.ts';
import type { Companion } from '../../../../guide/room.ts';
import { figuresIn } from '../figures.ts';

export const figures = figuresIn('it', 'Londra');

export const companion: Companion = {
  coach: () => coach(figures.box),
  terms: {
    ...terms,
    estuary: [
      'Estuario',
      'Un braccio d’acqua tra due esagoni del 1822. I binari lo pagano da ciascuna sponda.',
      'estuario|estuari',
    ],
    channel: [
      'Manica|Francia',
      'Una città del 1822 che da sola non vale nulla, ma è l’unica via per la Francia. Le due contano come una fermata.',
      'Manica',
    ],
  },
  remarks,
};
