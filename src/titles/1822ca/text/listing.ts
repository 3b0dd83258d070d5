import { registerListedMessages } from '../../../i18n/listings.ts';
import type { Translation } from '../../../i18n/messages.ts';

const options = {
  acquire_minor_after_one_turn: {
    name: 'Minors can be acquired after one turn',
    about: 'A major may acquire a minor as soon as it has operated once, but never one from a bid box.',
  },
};

const en = {
  '1822CA': {
    name: '1822CA',
    about: 'Canada from coast to coast. Bid for minors, concessions and privates, and grow them into majors.',
    options,
  },
  '1822CA-ERS': {
    name: '1822CA East',
    about: 'The eastern scenario: a shorter game among the big cities, from Windsor to Halifax.',
    options,
  },
  '1822CA-WRS': {
    name: '1822CA West',
    about: 'The western scenario: a shorter game of grain, ports and mountain passes.',
    options,
  },
};

const opzioni = {
  acquire_minor_after_one_turn: {
    name: 'Le minor si assorbono dopo un turno',
    about: 'Una major può assorbire una minor appena questa ha operato una volta, ma mai da una casella d’asta.',
  },
};

const it: Translation<typeof en> = {
  '1822CA': {
    name: '1822CA',
    about: 'Il Canada da costa a costa. Aggiudicati minor, concessioni e private, e falle diventare delle major.',
    options: opzioni,
  },
  '1822CA-ERS': {
    name: '1822CA Est',
    about: 'Lo scenario orientale: una partita più breve tra le grandi città, da Windsor a Halifax.',
    options: opzioni,
  },
  '1822CA-WRS': {
    name: '1822CA Ovest',
    about: 'Lo scenario occidentale: una partita più breve fatta di grano, porti e passi di montagna.',
    options: opzioni,
  },
};

export const ids = Object.keys(en);

registerListedMessages({ en, it });
