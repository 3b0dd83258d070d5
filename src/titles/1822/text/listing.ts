import { registerListedMessages } from '../../../i18n/listings.ts';
import type { Translation } from '../../../i18n/messages.ts';

const haven = {
  tax_haven_multiple: {
    name: 'The Tax Haven goes on buying',
    about: 'It may buy a share in every stock round, with its own cash after the first, and not just one in the game.',
  },
};

const en = {
  '1822': {
    name: '1822',
    about: 'Great Britain, from the Highlands to the Channel. Bid for minors, concessions and privates in every round.',
    options: {
      plus_expansion: {
        name: '1822+',
        about:
          'Six more minors and three more privates. Each private bid box has its own stack, and three privates leave the game.',
      },
      plus_expansion_no_removals: {
        name: '1822+: all privates play',
        about: 'With 1822+, no private leaves the game.',
      },
      plus_expansion_single_stack: {
        name: '1822+: one stack of privates',
        about: 'With 1822+, the private bid boxes still fill from one pile.',
      },
      ...haven,
    },
  },
  '1822-MRS': {
    name: '1822 South',
    about: 'The Medium Regional Scenario (MRS): a shorter game in London, the Midlands and Wales.',
    options: {
      starter: { name: 'Starter', about: 'The privates are P1, P2 and P5 to P14, however many play.' },
      advanced: {
        name: 'Advanced',
        about: 'The privates are P1 to P12, and minor 14 is the first on offer. It overrides the starter game.',
      },
      ...haven,
    },
  },
  '1822-NRS': {
    name: '1822 North',
    about: 'The North Regional Scenario (NRS): a shorter game in Scotland and over the Pennines.',
    options: haven,
  },
};

const paradiso = {
  tax_haven_multiple: {
    name: 'Il paradiso fiscale continua a comprare',
    about:
      'Può comprare un’azione in ogni round azionario, dopo la prima con i propri soldi, e non una sola in tutta la partita.',
  },
};

const it: Translation<typeof en> = {
  '1822': {
    name: '1822',
    about: 'La Gran Bretagna, dalle Highlands alla Manica. In ogni round vanno all’asta minor, concessioni e private.',
    options: {
      plus_expansion: {
        name: '1822+',
        about:
          'Sei minor e tre private in più. Ogni casella delle private ha la sua pila, e tre private escono dal gioco.',
      },
      plus_expansion_no_removals: {
        name: '1822+: giocano tutte le private',
        about: 'Con il 1822+, nessuna privata esce dal gioco.',
      },
      plus_expansion_single_stack: {
        name: '1822+: una sola pila di private',
        about: 'Con il 1822+, le caselle delle private si riempiono ancora da un’unica pila.',
      },
      ...paradiso,
    },
  },
  '1822-MRS': {
    name: '1822 Sud',
    about: 'Lo scenario regionale medio (MRS): una partita più breve tra Londra, le Midlands e il Galles.',
    options: {
      starter: {
        name: 'Per cominciare',
        about: 'Le private sono la P1, la P2 e quelle da P5 a P14, con qualsiasi numero di giocatori.',
      },
      advanced: {
        name: 'Per esperti',
        about:
          'Le private sono quelle da P1 a P12, e la prima minor in vendita è la 14. Prevale sulla variante per cominciare.',
      },
      ...paradiso,
    },
  },
  '1822-NRS': {
    name: '1822 Nord',
    about: 'Lo scenario regionale del nord (NRS): una partita più breve in Scozia e attraverso i Pennini.',
    options: paradiso,
  },
};

export const ids = Object.keys(en);

registerListedMessages({ en, it });
