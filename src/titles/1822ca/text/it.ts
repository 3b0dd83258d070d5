import { registerRooms } from '../../../engine/index.ts';
import { it as family } from '../../../families/1822/text/it.ts';
import type { Translation } from '../../../i18n/messages.ts';
import type { en } from './en.ts';
import { ids } from './listing.ts';

const permanentTwo = {
  name: 'Treno 2 permanente',
  about:
    'Diventa un 2P, che non arrugginisce e non conta per il limite di treni. I suoi incassi si possono distribuire o trattenere a parte.',
};

const pullman = {
  name: 'Carrozza Pullman',
  about:
    'Diventa una carrozza Pullman. Il treno che la aggancia può fermare in paesi aggiuntivi, fino al doppio del suo numero.',
};

const largeMail = {
  name: 'Contratto postale grande',
  about:
    'A ogni corsa porta alla tesoreria della sua major metà del valore della prima e dell’ultima fermata di una rotta. Non vale per i treni locali.',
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
    P1: {
      name: 'Treno 5P',
      about: 'Diventa un treno 5 che non arrugginisce. Conta per il limite di treni come ogni altro.',
    },
    P2: {
      name: 'Treno L permanente',
      about:
        'Diventa l’LP, un treno locale che non arrugginisce e non conta per il limite di treni. Non soddisfa l’obbligo di possedere un treno.',
    },
    P3: permanentTwo,
    P4: permanentTwo,
    P5: pullman,
    P6: pullman,
    P7: {
      name: 'Soldi doppi per l’ordine di turno',
      about:
        'I soldi del giocatore che la possiede possono contare doppio per il nuovo ordine di turno. A una major rende $20, $40 dalla fase 5 e $60 nella fase 7.',
    },
    P8: {
      name: '$10 × fase, e credito',
      about:
        'A ogni round rende a un giocatore $10 per il numero della fase, e altrettanto si accumula sulla carta per la compagnia che la acquisirà. Chiude nella fase 7.',
    },
    P9: {
      name: '$5 × fase, e credito',
      about:
        'A ogni round rende a un giocatore $5 per il numero della fase, e altrettanto si accumula sulla carta per la compagnia che la acquisirà. Chiude nella fase 7.',
    },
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
    P28: {
      name: 'Sposta una stazione sulla plancia',
      about: 'La sua major può trasformare una volta una stazione di scambio in una disponibile, o viceversa.',
    },
    P29: townRemoval,
    P30: townRemoval,
  },
};

for (const id of ids) registerRooms(id, { 'text/it': [family, it] });
