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
      B1_1: 'I soldi iniziali dipendono dal numero dei giocatori.',
      B2_4: 'Chi ha debiti può solo vendere o restituire, e passa se non può fare nessuna delle due cose.',
      B2_14:
        'Se vende il presidente, la quotazione perde una casella per azione. Se vende un altro, una in tutto, o nessuna in due giocatori.',
      B3_2: 'La concessione vale fino a $100 del certificato del presidente, e la major fa subito float.',
      B3_4: 'Dalla fase 5, una major fa float quando è venduta metà delle sue azioni.',
      B3_6: 'Dalla fase 6, una major che fa float cede i soldi e le azioni invendute in cambio di dieci volte la quotazione.',
      B4_2: 'Alla fine del round azionario ogni lotto va al miglior offerente.',
      B4_3: 'Nella fase 1 una minor parte da $50. Poi la quotazione è metà dell’offerta, in decine intere e al massimo $100. La tesoreria è il doppio, o dalla fase 3 l’intera offerta.',
      B4_4: 'Ogni minor senza offerte toglie un treno L dal deposito. Se non ne ha quella nella casella 1, esce anche il treno successivo, qualunque sia.',
      B4_5: 'La minor nella casella 1 esce dal gioco se nessuno ha offerto, e porta via con sé il prossimo treno.',
      B4_7: 'Alla fine di ogni round azionario i debiti crescono della metà, per eccesso.',
      B4_8: 'Una major venduta del tutto alla fine del round azionario sale di una casella.',
      B4_9: 'Gioca per primo chi ha più soldi. Chi possiede P7 può contarli doppi.',
      B8_7: 'Una major che avrebbe due stazioni nella stessa città riprende quella in più.',
      B9_2: 'Una major che collega la sede alla destinazione vi piazza gratis quella stazione.',
      B10_12:
        'Ogni contratto paga la tesoreria per una rotta: quello grande metà dei due capolinea, quello piccolo $20, $30 o $40 secondo la fase.',
      B11_1: 'Un turno senza ricavi sposta la quotazione di una casella a sinistra.',
      B11_2: 'Una minor divide a metà i ricavi con il suo presidente, e sale di una casella.',
      B11_3:
        'Una major distribuisce tutto, metà o niente; la metà trattenuta si arrotonda alla decina inferiore. Le azioni in tesoreria pagano la tesoreria, quelle sul mercato nessuno.',
      B11_5:
        'Se non distribuisce nulla, la quotazione va a sinistra di una casella. Se distribuisce almeno la quotazione va a destra di una, se almeno il doppio di due.',
      B12_15: 'Il presidente che non ha più nulla da vendere prende in prestito quanto manca, e deve la metà in più.',
      B13_5:
        'Una minor costa il doppio della quotazione, o $200 da una casella d’asta. La differenza con le azioni si salda in contanti.',
      B14_2: 'Prima la quotazione perde una casella per ogni azione emessa, poi tutte sono pagate a quel prezzo.',
      B15_1: 'La fase 5 chiude le concessioni, la fase 7 chiude P8 e P9.',
      B15_3: 'La fase 3 apre la linea tra Detroit e Duluth.',
      B16_1: 'La banca che salta, o una quotazione in fondo alla Borsa, fissa l’ultimo round operativo.',
      B16_4: 'Il punteggio somma i soldi e i titoli alla loro quotazione, meno i debiti.',
      BP8_1: 'Finché è di un giocatore accumula un credito pari alla rendita, per la compagnia che la acquisirà.',
    },
  },
};

for (const id of ids) registerRooms(id, { 'text/it': [family, it] });
