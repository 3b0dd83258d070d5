import { coach, terms } from '../../../../families/classic/guide/it.ts';
import type { Companion } from '../../../../guide/room.ts';
import { figuresIn } from '../figures.ts';

const { us, exported } = figuresIn('it');

export const companion: Companion = {
  coach: () => ({
    ...coach(us),
    'second-tile': [
      'La privata posa due tessere, una subito dopo l’altra, e devono unirsi.',
      'L’altro capo di questa è libero: puntalo verso la città che vuoi raggiungere.',
    ],
  }),
  terms: {
    ...terms,
    'train-export': [
      'Esportazione|treno esportato',
      `In 18Chesapeake, dopo ogni serie di round operativi il prossimo treno del deposito esce dal gioco, se è un ${exported}. Apre una fase come farebbe un acquisto.`,
      'esportato|esportati|esportazione',
    ],
  },
  remarks: {},
};
