import { registerRooms } from '../../../engine/index.ts';
import { it as family } from '../../../families/classic/text/it.ts';
import type { Translation } from '../../../i18n/messages.ts';
import type { en } from './en.ts';
import { ids } from './listing.ts';

const it: Translation<typeof en> = {
  powers: {
    SV: { name: 'Nessuna abilità', about: 'Paga il suo reddito e non fa altro.' },
    CS: {
      name: 'Tessera in più in B20',
      about:
        'La compagnia che la possiede può posare una volta una tessera in più in B20, gratis, in qualsiasi momento del suo turno e senza collegamento.',
    },
    DH: {
      name: 'Tessera e stazione gratuita in F16',
      about:
        'La compagnia che la possiede può posare la tessera 57 in F16 come tessera del turno, per $120 e senza collegamento. Poi può piazzarvi gratis una stazione.',
    },
    MH: {
      name: 'Scambio con un’azione NYC',
      about:
        'Il giocatore che la possiede può cederla per un’azione del 10% di NYC, nel proprio turno azionario o tra due turni qualsiasi (come su 18xx.games, in ogni momento).',
    },
    CA: { name: 'Include un’azione PRR', about: 'Chi la compra per primo riceve gratis un’azione del 10% di PRR.' },
    BO: {
      name: 'Include la presidenza di B&O',
      about:
        'Chi la compra fissa il prezzo di emissione di B&O e prende il certificato del presidente. Nessuna compagnia può comprarla, e chiude quando B&O compra il primo treno.',
    },
  },
  workings: {
    rules: {
      A1_1: 'La banca divide $2.400 in parti uguali tra i giocatori.',
      A2_6: 'La prima privata si vende al suo prezzo. Quando una delle successive diventa la prima, va al miglior offerente, dopo una contesa se sono più d’uno.',
      A2_9: 'Ogni volta che tutti passano prima che SV sia venduta, il suo prezzo cala di $5.',
      A2_10: 'Quando tutti passano dopo la vendita di SV, le private già vendute pagano la loro rendita.',
      A2_14: 'La priorità va a chi siede dopo l’ultimo che ha comprato direttamente una privata.',
      A3_2: 'Chi non può né comprare né vendere passa.',
      A3_3: 'La priorità va a chi siede dopo l’ultimo che ha comprato o venduto.',
      A3_6: 'Con il 60% fuori dall’IPO una compagnia fa float, e riceve dalla banca dieci volte il prezzo di emissione.',
      A3_11: 'La quotazione scende di una riga per ogni azione venduta.',
      A4_4: 'Distribuire dà un decimo a ogni azione e sposta la quotazione a destra; le azioni sul mercato pagano la tesoreria, quelle nell’IPO nessuno. Trattenere la sposta a sinistra.',
      A4_5: 'Un turno senza ricavi sposta la quotazione di una casella a sinistra.',
      A4_7: 'Il primo treno 5 chiude tutte le private.',
      A7_11: 'Il presidente in bancarotta vende il vendibile, cede tutti i soldi, e la partita finisce.',
      A8_2: 'Quando la banca salta, si gioca fino alla fine di una serie di round operativi.',
      A8_3: 'Il punteggio somma i soldi, le azioni alla loro quotazione e le private al valore stampato.',
    },
  },
};

for (const id of ids) registerRooms(id, { 'text/it': [family, it] });
