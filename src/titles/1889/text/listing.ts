import { registerListedMessages } from '../../../i18n/listings.ts';
import type { Translation } from '../../../i18n/messages.ts';

const en = {
  '1889': {
    name: '1889',
    about: 'Seven railways on the island of Shikoku. Small, short and the best first 18xx game.',
    options: {
      beginner_game: {
        name: 'The beginner game',
        about: 'No auction: each player is dealt one private, which has no power. There are seven more tiles.',
      },
      must_run_best_routes: {
        name: 'The best run is compulsory',
        about: 'No president may run the trains for less than they could earn.',
      },
    },
  },
};

const it: Translation<typeof en> = {
  '1889': {
    name: '1889',
    about: 'Sette ferrovie sull’isola di Shikoku. Piccolo, breve, il miglior 18xx per cominciare.',
    options: {
      beginner_game: {
        name: 'La partita per principianti',
        about: 'Niente asta: ognuno riceve a caso una privata, senza poteri. Ci sono sette tessere in più.',
      },
      must_run_best_routes: {
        name: 'La corsa migliore è obbligatoria',
        about: 'Nessun presidente può far correre i treni per meno di quanto potrebbero rendere.',
      },
    },
  },
};

export const ids = Object.keys(en);

registerListedMessages({ en, it });
