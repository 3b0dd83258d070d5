import type * as english from './common-en.ts';

export const privatesIn: typeof english.privatesIn = (sign) => ({
  permanentTwo: {
    name: 'Treno 2 permanente',
    about:
      'Diventa un 2P, che non arrugginisce e non conta per il limite di treni. I suoi incassi si possono distribuire o trattenere a parte.',
  },
  mail: {
    name: 'Contratto postale',
    about:
      'A ogni corsa porta alla tesoreria della sua major metà del valore della prima e dell’ultima fermata di una rotta. Non vale per i treni locali.',
  },
  fiveTrain: {
    name: 'Treno 5P',
    about: 'Diventa un treno 5 che non arrugginisce. Conta per il limite di treni come ogni altro.',
  },
  permanentLocal: {
    name: 'Treno L permanente',
    about:
      'Diventa l’LP, un treno locale che non arrugginisce e non conta per il limite di treni. Non soddisfa l’obbligo di possedere un treno.',
  },
  doubleCash: {
    name: 'Soldi doppi per l’ordine di turno',
    about: `I soldi del giocatore che la possiede possono contare doppio per il nuovo ordine di turno. A una major rende ${sign}20, ${sign}40 dalla fase 5 e ${sign}60 nella fase 7.`,
  },
  stationSwap: {
    name: 'Sposta una stazione sulla plancia',
    about: 'La sua major può trasformare una volta una stazione di scambio in una disponibile, o viceversa.',
  },
  phaseIncome: (rate: number) => ({
    name: `${sign}${String(rate)} × fase, e credito`,
    about: `A ogni round rende a un giocatore ${sign}${String(rate)} per il numero della fase, e altrettanto si accumula sulla carta per la compagnia che la acquisirà. Chiude nella fase 7.`,
  }),
});

export const gistsIn: typeof english.gistsIn = (sign) => ({
  B1_1: 'I soldi iniziali dipendono dal numero dei giocatori.',
  B2_4: 'Chi ha debiti può solo vendere o restituire, e passa se non può fare nessuna delle due cose.',
  B3_2: `La concessione vale fino a ${sign}100 del certificato del presidente, e la major fa subito float.`,
  B3_4: 'Dalla fase 5, una major fa float quando è venduta metà delle sue azioni.',
  B3_6: 'Dalla fase 6, una major che fa float cede i soldi e le azioni invendute in cambio di dieci volte la quotazione.',
  B4_2: 'Alla fine del round azionario ogni lotto va al miglior offerente.',
  B4_3: `Nella fase 1 una minor parte da ${sign}50. Poi la quotazione è metà dell’offerta, in decine intere e al massimo ${sign}100. La tesoreria è il doppio, o dalla fase 3 l’intera offerta.`,
  B4_4: 'Ogni minor senza offerte toglie un treno L dal deposito. Se non ne ha quella nella casella 1, esce anche il treno successivo, qualunque sia.',
  B4_5: 'La minor nella casella 1 esce dal gioco se nessuno ha offerto, e porta via con sé il prossimo treno.',
  B4_7: 'Alla fine di ogni round azionario i debiti crescono della metà, per eccesso.',
  B9_2: 'Una major che collega la sede alla destinazione vi piazza gratis quella stazione.',
  B11_1: 'Un turno senza ricavi sposta la quotazione di una casella a sinistra.',
  B11_2: 'Una minor divide a metà i ricavi con il suo presidente, e sale di una casella.',
  B11_3:
    'Una major distribuisce tutto, metà o niente; la metà trattenuta si arrotonda alla decina inferiore. Le azioni in tesoreria pagano la tesoreria, quelle sul mercato nessuno.',
  B11_5:
    'Se non distribuisce nulla, la quotazione va a sinistra di una casella. Se distribuisce almeno la quotazione va a destra di una, se almeno il doppio di due.',
  B12_15: 'Il presidente che non ha più nulla da vendere prende in prestito quanto manca, e deve la metà in più.',
  B13_5: `Una minor costa il doppio della quotazione, o ${sign}200 da una casella d’asta. La differenza con le azioni si salda in contanti.`,
  B16_1: 'La banca che salta, o una quotazione in fondo alla Borsa, fissa l’ultimo round operativo.',
  B16_4: 'Il punteggio somma i soldi e i titoli alla loro quotazione, meno i debiti.',
  BP8_1: 'Finché è di un giocatore accumula un credito pari alla rendita, per la compagnia che la acquisirà.',
});
