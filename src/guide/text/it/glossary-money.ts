import type { moneyTerms as english } from '../en/glossary-money.ts';
import type { Worded } from '../shape.ts';

export const moneyTerms: Worded<typeof english> = {
  bank: [
    'Banca',
    'Tiene tutti i soldi che non sono di nessuno e paga tutti i ricavi. Quando li finisce salta, e comincia la fine della partita.',
    'banca salta|banca si svuota',
  ],
  bankruptcy: [
    'Bancarotta',
    'La sorte del presidente che non riesce a pagare un treno obbligatorio. Chiude una partita di 1830; nel 1822CA ci sono invece i prestiti.',
    'bancarotta',
  ],
  'brown-zone': [
    'Zona marrone',
    'Le quotazioni più basse del 1830. Per queste azioni non vale alcun limite, e dal mercato aperto puoi comprarne più d’una a turno.',
    'zona marrone',
  ],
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
  'half-pay': [
    'Mezzo dividendo',
    'Una major del 1822CA può distribuire metà degli incassi e trattenere il resto.',
    'mezzo dividendo',
  ],
  'holding-limit': [
    'Limite di possesso',
    'La quota massima di una compagnia che un giocatore può comprare.',
    'limite di possesso',
  ],
  income: [
    'Reddito|rendita',
    'La somma fissa che una privata o una concessione versa al proprietario all’inizio di ogni round operativo.',
    '',
  ],
  incremental: [
    'Capitalizzazione incrementale',
    'La compagnia incassa ogni azione quando la vende, alla quotazione del momento.',
    'capitalizzazione incrementale',
  ],
  ipo: [
    'IPO|offerta pubblica iniziale',
    'Le azioni di una compagnia del 1830 che nessuno ha ancora comprato. Si vendono al prezzo di emissione.',
    'IPO',
  ],
  issue: [
    'Emettere azioni',
    'Una major vende al mercato aperto azioni della tesoreria. Fa cassa, e la quotazione scende.',
    'emettere|emesse',
  ],
  loan: [
    'Prestito|debito|interessi',
    'Ciò che la banca presta a un direttore del 1822CA che non può pagare un treno obbligatorio. Il debito cresce in fretta e vieta acquisti e offerte.',
    'prestito|prestiti',
  ],
  'open-market': [
    'Mercato aperto|pool|treni usati|mercato dell’usato',
    'Dove le azioni vendute e i treni scartati aspettano un nuovo compratore.',
    'mercato aperto',
  ],
  'orange-zone': [
    'Zona arancione',
    'Le quotazioni basse del 1830 in cui le azioni sfuggono sia al limite di certificati sia a quello di possesso.',
    'zona arancione',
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
  redeem: [
    'Riacquistare azioni',
    'Una major ricompra le proprie azioni dal mercato aperto.',
    'riacquistare|riacquistate|riacquisto',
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
  'stock-market': [
    'Mercato azionario|borsa',
    'La tabella su cui si muovono le quotazioni: una griglia nel 1830, una riga nel 1822CA.',
    'mercato azionario|borsa',
  ],
  'tax-haven': [
    'Paradiso fiscale|Tax Haven',
    'La P11 del 1822CA: una privata che compra e tiene azioni fuori da ogni limite, per conto del proprietario.',
    'paradiso fiscale',
  ],
  treasury: [
    'Tesoreria',
    'I soldi di una compagnia, e nel 1822CA le sue azioni invendute. A fine partita non contano per nessun giocatore.',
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
