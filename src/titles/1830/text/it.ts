import { registerRooms } from '../../../engine/index.ts';
import { it as family } from '../../../families/classic/text/it.ts';
import type { Translation } from '../../../i18n/messages.ts';
import type { en } from './en.ts';
import { gists } from '../../../families/classic/text/gists-it.ts';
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
      ...gists,
      A1_1: 'La banca divide $2.400 in parti uguali tra i giocatori.',
      A2_9: 'Ogni volta che tutti passano prima che SV sia venduta, il suo prezzo cala di $5.',
      A2_10: 'Quando tutti passano dopo la vendita di SV, le private già vendute pagano la loro rendita.',
      A3_6: 'Con il 60% fuori dall’IPO una compagnia fa float, e riceve dalla banca dieci volte il prezzo di emissione.',
    },
  },
};

for (const id of ids) registerRooms(id, { 'text/it': [family, it] });
