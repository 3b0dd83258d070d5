import { registerRooms } from '../../../engine/index.ts';
import { gistsIn, privatesIn } from '../../../families/1822/text/common-it.ts';
import { it as family } from '../../../families/1822/text/it.ts';
import type { Translation } from '../../../i18n/messages.ts';
import type { en } from './en.ts';
import { ids } from './listing.ts';

const common = privatesIn('$');

const largeMail = { ...common.mail, name: 'Contratto postale grande' };

const pullman = {
  name: 'Carrozza Pullman',
  about:
    'Diventa una carrozza Pullman. Il treno che la aggancia può fermare in paesi aggiuntivi, fino al doppio del suo numero.',
};

const smallMail = {
  name: 'Contratto postale piccolo',
  about: 'A ogni corsa porta alla tesoreria della sua major $20 per una rotta, $30 dalla fase 5 e $40 nella fase 7.',
};

const grainTrain = {
  name: 'Treno del grano',
  about:
    'Diventa un treno del grano. Il treno che lo aggancia passa per gli elevatori senza contarli, e incassa $20 per ogni costa a cui porta il grano.',
};

const townRemoval = {
  name: 'Rimuovi un paese',
  about:
    'Una volta, al posto delle pose ordinarie, sostituisce un paese singolo con binario semplice del colore successivo.',
};

const freeTiles = (city: string) => ({
  name: `Tessere gratuite a ${city}`,
  about: `Una volta per turno, la sua compagnia può posare o migliorare gratis la tessera di ${city}, oltre alle pose ordinarie.`,
});

const it: Translation<typeof en> = {
  powers: {
    P1: common.fiveTrain,
    P2: common.permanentLocal,
    P3: common.permanentTwo,
    P4: common.permanentTwo,
    P5: pullman,
    P6: pullman,
    P7: common.doubleCash,
    P8: common.phaseIncome(10),
    P9: common.phaseIncome(5),
    P10: {
      name: 'Stazione a Winnipeg',
      about:
        'La sua major può piazzare una volta una stazione di scambio in una qualsiasi città di Winnipeg, gratis, senza collegamento e senza occupare un posto.',
    },
    P11: {
      name: 'Paradiso fiscale',
      about:
        'Una volta per round azionario compra un’azione che non conta per alcun limite e non si vende mai. La prima la paga il proprietario, le altre i dividendi del paradiso fiscale.',
    },
    P12: {
      name: 'Miglioria anticipata',
      about:
        'Una volta, al posto delle pose ordinarie, migliora un binario semplice o un paese singolo con un colore in anticipo sulla fase.',
    },
    P13: {
      name: 'Segheria',
      about:
        'La sua major può costruire la segheria in un paese o in una città piccola. Aperta, aggiunge $20 a una rotta di ogni compagnia; chiusa, $10 solo a quella major.',
    },
    P14: freeTiles('Toronto'),
    P15: freeTiles('Ottawa'),
    P16: freeTiles('Montréal'),
    P17: freeTiles('Québec'),
    P18: freeTiles('Winnipeg'),
    P19: {
      name: 'Passo Crowsnest',
      about:
        'Una volta, al posto delle pose ordinarie, la sua major può posare una tessera in F16 senza pagare i $120.',
    },
    P20: {
      name: 'Passo Yellowhead',
      about:
        'Una volta, al posto delle pose ordinarie, la sua major può posare una tessera in E11 senza pagare i $120.',
    },
    P21: {
      name: 'Tre tessere gialle gratuite',
      about:
        'In un solo turno, la sua major può posare gratis fino a tre tessere gialle in più, ma non nelle grandi città né sulle montagne da $120.',
    },
    P22: largeMail,
    P23: largeMail,
    P24: smallMail,
    P25: smallMail,
    P26: grainTrain,
    P27: grainTrain,
    P28: common.stationSwap,
    P29: townRemoval,
    P30: townRemoval,
  },
  panel: {
    choose: {
      'open-sawmill': 'Segheria aperta: $20 per tutti',
      'closed-sawmill': 'Segheria chiusa: $10 solo per chi la costruisce',
    },
  },
  board: {
    hex: {
      elevator: 'Elevatore di grano',
      port: 'Porto della costa {coast, select, west {occidentale} other {orientale}}',
      marker:
        '{option, select, open {Segheria di {id}, aperta a tutti} closed {Segheria riservata a {id}} other {Segheria di {id}}}',
    },
  },
  run: {
    bonus: {
      sawmill: 'Segheria',
      port: 'Porto',
    },
  },
  workings: {
    rules: {
      ...gistsIn('$'),
      B2_14:
        'Se vende il presidente, la quotazione perde una casella per azione. Se vende un altro, una in tutto, o nessuna in due giocatori.',
      B4_8: 'Una major venduta del tutto alla fine del round azionario sale di una casella.',
      B4_9: 'Gioca per primo chi ha più soldi. Chi possiede P7 può contarli doppi.',
      B8_7: 'Una major che avrebbe due stazioni nella stessa città riprende quella in più.',
      B10_12:
        'Ogni contratto paga la tesoreria per una rotta: quello grande metà dei due capolinea, quello piccolo $20, $30 o $40 secondo la fase.',
      B14_2: 'Prima la quotazione perde una casella per ogni azione emessa, poi tutte sono pagate a quel prezzo.',
      B15_1: 'La fase 5 chiude le concessioni, la fase 7 chiude P8 e P9.',
      B15_3: 'La fase 3 apre la linea tra Detroit e Duluth.',
    },
  },
};

for (const id of ids) registerRooms(id, { 'text/it': [family, it] });
