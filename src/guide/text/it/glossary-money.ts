import type { moneyTerms as english } from '../en/glossary-money.ts';
import type { Worded } from '../shape.ts';

export const moneyTerms: Worded<typeof english> = {
  bank: [
    'Banca',
    'Tiene tutti i soldi che non sono di nessuno e paga tutti i ricavi. Quando li finisce salta, e comincia la fine della partita.',
    'banca salta|banca si svuota',
  ],
  bankruptcy: ['Bancarotta', 'La sorte del presidente che non riesce a pagare un treno obbligatorio.', 'bancarotta'],
  cash: [
    'Soldi|denaro|contanti',
    'Il denaro personale di un giocatore, sempre distinto dalle tesorerie delle compagnie che guida.',
    '',
  ],
  cell: [
    'Casella|riga',
    'Uno spazio del mercato azionario. Più caselle possono avere lo stesso prezzo, ma vicine diverse.',
    '',
  ],
  certificate: [
    'Certificato',
    'Una carta che attesta una proprietà. Di solito vale un’azione; quello del presidente, due.',
    'certificato|certificati',
  ],
  'certificate-limit': [
    'Limite di certificati',
    'Quanti certificati può avere un giocatore, private comprese. Verso la fine rende le azioni care migliori di quelle economiche.',
    'limite di certificati',
  ],
  dividend: [
    'Dividendo|pagare dividendi|distribuire',
    'I ricavi consegnati agli azionisti, un decimo per azione. Di solito pagarlo fa salire la quotazione.',
    'dividendo|dividendi',
  ],
  dump: [
    'Scaricare una compagnia|dump',
    'Vendere finché un altro giocatore diventa presidente, in genere di una compagnia che sta per aver bisogno di un treno fuori portata.',
    'scaricare|scaricata|scaricarti|scaricartela',
  ],
  emergency: [
    'Vendita d’emergenza',
    'La vendita di azioni a cui è costretto un presidente, in un round operativo, per pagare un treno obbligatorio.',
    'vendita d’emergenza|vendite d’emergenza',
  ],
  'face-value': [
    'Valore nominale|valore',
    'Il prezzo stampato su una privata o su un altro lotto, a prescindere da quanto è stato pagato.',
    'valore nominale',
  ],
  float: [
    'Fare float|flottare',
    'Una compagnia fa float, e comincia a operare, quando ha venduto abbastanza azioni.',
    'float',
  ],
  forced: [
    'Treno obbligatorio',
    'Una compagnia senza treni deve comprarne uno, e il presidente mette ciò che manca alla tesoreria.',
    'treno obbligatorio',
  ],
  'full-capitalisation': [
    'Capitalizzazione piena',
    'La compagnia incassa il prezzo di tutte le azioni insieme, al float.',
    'capitalizzazione piena',
  ],
  'holding-limit': [
    'Limite di possesso',
    'La quota massima di una compagnia che un giocatore può comprare.',
    'limite di possesso',
  ],
  income: [
    'Reddito|rendita',
    'La somma fissa che una privata versa al proprietario all’inizio di ogni round operativo.',
    '',
  ],
  incremental: [
    'Capitalizzazione incrementale',
    'La compagnia incassa ogni azione quando la vende, alla quotazione del momento.',
    'capitalizzazione incrementale',
  ],
  'open-market': [
    'Mercato aperto|pool|treni usati|mercato dell’usato',
    'Dove le azioni vendute e i treni scartati aspettano un nuovo compratore.',
    'mercato aperto',
  ],
  par: [
    'Prezzo di emissione',
    'Il prezzo iniziale delle azioni di una compagnia, scelto dal fondatore. Decide quanto capitale riceverà.',
    'prezzo di emissione',
  ],
  president: [
    'Presidente|direttore',
    'Il maggiore azionista, che prende ogni decisione per la compagnia e risponde del suo treno.',
    'presidente|presidenti|presidenza|direttore',
  ],
  'presidents-certificate': [
    'Certificato del presidente|certificato del direttore',
    'Il primo certificato di una compagnia, di solito da due azioni. Passa di mano con la presidenza e non si vende mai.',
    'certificato del presidente|certificato del direttore',
  ],
  share: [
    'Azione|azionista',
    'Un decimo di una compagnia. Incassa un decimo di ogni dividendo e vale quanto la quotazione.',
    '',
  ],
  'share-price': [
    'Quotazione|prezzo di mercato',
    'Quanto vale adesso un’azione: lo indica il segnalino della compagnia sul mercato azionario.',
    'quotazione|quotazioni',
  ],
  'sold-out': [
    'Venduta del tutto',
    'Tutte le azioni sono in mano ai giocatori. A fine round azionario la quotazione sale.',
    'venduta del tutto|vendute del tutto',
  ],
  'stock-market': ['Mercato azionario|borsa', 'La tabella su cui si muovono le quotazioni.', 'mercato azionario|borsa'],
  treasury: [
    'Tesoreria',
    'I soldi di una compagnia. A fine partita non contano per nessun giocatore.',
    'tesoreria|tesorerie',
  ],
  withhold: [
    'Trattenere',
    'Tenere i ricavi in tesoreria. Gli azionisti non ricevono nulla e la quotazione scende.',
    'trattenere|trattiene|trattieni|trattenuti',
  ],
  worth: [
    'Patrimonio|punteggio',
    'I tuoi soldi più il valore di tutto ciò che possiedi. Alla fine vince il patrimonio più alto.',
    'patrimonio',
  ],
  'yellow-zone': [
    'Zona gialla',
    'Le quotazioni basse in cui le azioni non contano per il limite di certificati.',
    'zona gialla',
  ],
};
