import { registerRooms } from '../../../engine/index.ts';
import { gistsIn, privatesIn } from '../../../families/1822/text/common-it.ts';
import { it as family } from '../../../families/1822/text/it.ts';
import type { Translation } from '../../../i18n/messages.ts';
import type { en } from './en.ts';
import { ids } from './listing.ts';

const common = privatesIn('£');

const pullman = {
  name: 'Carrozza Pullman',
  about:
    'Diventa una carrozza Pullman, per una major o una minor. Il treno che la aggancia può fermare in quanti paesi vuole.',
};

const it: Translation<typeof en> = {
  powers: {
    P1: common.fiveTrain,
    P2: {
      name: 'Rimuovi un paese',
      about:
        'Una volta, come una delle pose ordinarie, sostituisce un paese singolo con binario semplice del colore successivo.',
    },
    P3: common.permanentTwo,
    P4: common.permanentTwo,
    P5: {
      name: 'Stazione nella Manica',
      about:
        'Una volta, la sua major piazza una stazione di scambio nella Manica, gratis e senza collegamento, dopo averla migliorata se è piena. Oppure rende disponibile una stazione di scambio.',
    },
    P6: common.mail,
    P7: common.mail,
    P8: {
      name: 'Colline meno care',
      about:
        'La sua compagnia sceglie una volta per tutte: una tessera gratuita su una collina o montagna, oppure £20 di sconto su ogni collina da £60 e ogni montagna.',
    },
    P9: common.doubleCash,
    P10: {
      name: 'Fiumi ed estuari meno cari',
      about:
        'Ogni fiume costa alla sua compagnia £10 in meno. Due volte può anche scontare £40 da una tessera che tocca un estuario; alla seconda chiude.',
    },
    P11: {
      name: 'Miglioria anticipata',
      about:
        'Una volta, come miglioria del turno, migliora un binario semplice o un paese singolo con un colore in anticipo sulla fase.',
    },
    P12: {
      name: 'Tessere in più',
      about:
        'Una volta, prima o dopo le pose ordinarie, dà una miglioria o una tessera gialla in più; a una major anche due gialle.',
    },
    P13: pullman,
    P14: pullman,
    P15: common.phaseIncome(10),
    P16: {
      name: 'Paradiso fiscale',
      about:
        'Il proprietario può comprargli un’azione, che non conta per alcun limite e non si vende mai. Un’opzione gliene fa comprare altre con i suoi dividendi, una per round azionario.',
    },
    P17: {
      name: 'Sposta un lotto',
      about:
        'Una volta, la sua major sposta un lotto in attesa in fondo alla sua pila, oppure subito dietro le caselle d’asta.',
    },
    P18: common.stationSwap,
    P19: common.permanentLocal,
    P20: common.phaseIncome(5),
    P21: {
      name: 'Ponte sull’Humber',
      about:
        'Al posto delle pose ordinarie, una compagnia con una stazione a Hull o a Grimsby posa gratis una tessera su una delle due o su entrambe, attraverso l’estuario.',
    },
  },
  panel: {
    choose: {
      'free-hill': 'Una tessera gratuita su una collina o montagna',
      'cheaper-hills': '£20 di sconto su ogni collina da £60 e ogni montagna',
    },
  },
  board: {
    hex: {
      approach: 'La prima tessera deve portare a Londra',
      heldApproach:
        'Accesso a Londra di {id}: per la prima tessera serve il consenso del titolare; se non c’è, deve portare lì',
      gate: 'Una rotta che passa di qui deve finire in Francia. Le due contano come una sola fermata',
      exclusive: 'In una corsa si può usare solo una delle due linee per Merthyr Tydfil',
    },
  },
  workings: {
    rules: {
      ...gistsIn('£'),
      G1_1: 'I soldi iniziali dipendono dal numero dei giocatori.',
      G2_2: 'Una major venduta del tutto a fine round azionario sale di una riga o, se è in cima, scende a destra sulla stessa quotazione.',
      G2_3: 'Ogni azione venduta o emessa fa scendere la quotazione di una riga. Una vendita si paga prima del calo, un’emissione dopo.',
      G6_1: 'La banca che salta chiude la partita con questa serie di round operativi, la quotazione massima con questo round.',
      B4_9: 'Gioca per primo chi ha più soldi. Chi possiede P9 può contarli doppi.',
      B10_12: 'Ogni contratto postale paga alla tesoreria metà dei due capolinea di una rotta.',
      B15_1: 'La fase 5 chiude le concessioni, la fase 7 chiude P15 e P20.',
    },
  },
};

for (const id of ids) registerRooms(id, { 'text/it': [family, it] });
