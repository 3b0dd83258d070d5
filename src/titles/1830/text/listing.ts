import { registerListedMessages } from '../../../i18n/listings.ts';
import type { Translation } from '../../../i18n/messages.ts';

const en = {
  '1830': {
    name: '1830',
    about: 'Eight railroads in the American north-east, and a stock market without mercy.',
    rules: {
      name: 'As printed',
      about:
        'The rulebook of Lookout’s edition, which differs from 18xx.games in nine points. An export to that site may stop at one of them.',
    },
    options: {
      must_run_best_routes: {
        name: 'The best run is compulsory',
        about: 'A corporation must run for the highest revenue that it can.',
      },
      multiple_brown_from_ipo: {
        name: 'Several brown shares from the IPO',
        about: 'In the brown zone, a player may buy several shares a turn from the IPO as well as from the market.',
      },
      optional_6_train: {
        name: 'A third 6-train',
        about: 'The depot holds three 6-trains instead of two.',
      },
      emergency_sales_ignore_pool_limit: {
        name: 'Emergency sales ignore the market’s limit',
        about: 'A president who raises money for a train may take the open market above 50%.',
      },
    },
  },
};

const it: Translation<typeof en> = {
  '1830': {
    name: '1830',
    about: 'Otto ferrovie nel nord-est americano, e una borsa senza pietà.',
    rules: {
      name: 'Come da regolamento',
      about:
        'Il regolamento dell’edizione Lookout, che differisce da 18xx.games in nove punti. L’esportazione verso quel sito può fermarsi a uno di questi.',
    },
    options: {
      must_run_best_routes: {
        name: 'La corsa migliore è obbligatoria',
        about: 'Una compagnia deve correre per i ricavi più alti possibili.',
      },
      multiple_brown_from_ipo: {
        name: 'Più azioni marroni dall’IPO',
        about: 'Nella zona marrone si possono comprare più azioni per turno anche dall’IPO, oltre che dal mercato.',
      },
      optional_6_train: { name: 'Un terzo treno 6', about: 'Il deposito contiene tre treni 6 invece di due.' },
      emergency_sales_ignore_pool_limit: {
        name: 'Le vendite d’emergenza ignorano il limite del mercato',
        about: 'Un presidente che raccoglie soldi per un treno può portare il mercato aperto oltre il 50%.',
      },
    },
  },
};

export const ids = Object.keys(en);

registerListedMessages({ en, it });
