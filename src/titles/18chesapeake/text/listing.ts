import { registerListedMessages } from '../../../i18n/listings.ts';
import type { Translation } from '../../../i18n/messages.ts';

const en = {
  '18Chesapeake': {
    name: '18Chesapeake',
    about: 'A gentler, shorter 1830 around Chesapeake Bay, with a game of its own for two.',
    options: {
      must_run_best_routes: {
        name: 'The best run is compulsory',
        about: 'A corporation must run for the highest revenue that it can.',
      },
    },
  },
};

const it: Translation<typeof en> = {
  '18Chesapeake': {
    name: '18Chesapeake',
    about: 'Un 1830 più mite e più breve attorno alla baia di Chesapeake, con regole apposite per due.',
    options: {
      must_run_best_routes: {
        name: 'La corsa migliore è obbligatoria',
        about: 'Una compagnia deve correre per i ricavi più alti possibili.',
      },
    },
  },
};

export const ids = Object.keys(en);

registerListedMessages({ en, it });
