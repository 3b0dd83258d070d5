import type { Topic } from '../messages.ts';

export const titles: Topic<'titles'> = {
  '1830': { name: '1830', about: 'Otto ferrovie nel nord-est americano, e una borsa senza pietà.' },
  '1822CA': {
    name: '1822CA',
    about: 'Il Canada da costa a costa. Aggiudicati minor, concessioni e private, e falle diventare delle major.',
  },
  '1822CA-ERS': {
    name: '1822CA Est',
    about: 'Lo scenario orientale: una partita più breve tra le grandi città, da Windsor a Halifax.',
  },
  '1822CA-WRS': {
    name: '1822CA Ovest',
    about: 'Lo scenario occidentale: una partita più breve fatta di grano, porti e passi di montagna.',
  },
};

export const options: Topic<'options'> = {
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
  acquire_minor_after_one_turn: {
    name: 'Le minor si assorbono dopo un turno',
    about: 'Una major può assorbire una minor appena questa ha operato una volta, ma mai da una casella d’asta.',
  },
};

export const endings: Topic<'endings'> = {
  bank: 'La banca ha finito i soldi.',
  bankruptcy: 'Un presidente è andato in bancarotta.',
  market: 'Una quotazione ha raggiunto la fine del mercato.',
  agreement: 'I giocatori hanno deciso di fermarsi.',
  'no-bids': 'Nessuno ha fatto offerte nel primo round azionario.',
  'round-limit': 'La partita ha raggiunto il limite di round.',
};
