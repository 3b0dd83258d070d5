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
        'Il giocatore che la possiede può cederla per un’azione del 10% di NYC, in qualsiasi momento di un round azionario o operativo.',
    },
    CA: { name: 'Include un’azione PRR', about: 'Chi la compra per primo riceve gratis un’azione del 10% di PRR.' },
    BO: {
      name: 'Include la presidenza di B&O',
      about:
        'Chi la compra fissa il prezzo di emissione di B&O e prende il certificato del presidente. Non si può vendere, e chiude quando B&O compra il primo treno.',
    },
  },
};

for (const id of ids) registerRooms(id, { 'text/it': [family, it] });
