import { registerRooms } from '../../../engine/index.ts';
import { gists } from '../../../families/classic/text/gists-it.ts';
import { it as family } from '../../../families/classic/text/it.ts';
import type { Translation } from '../../../i18n/messages.ts';
import type { en } from './en.ts';
import { ids } from './listing.ts';

const it: Translation<typeof en> = {
  powers: {
    TR: {
      name: 'Nessuna abilità',
      about: 'Paga la sua rendita e, finché è di un giocatore, impedisce a Takamatsu di crescere.',
    },
    MF: {
      name: 'Piazza il porto',
      about:
        'Il giocatore che la possiede può piazzare una volta il porto, un paese da ¥30, in B11, G10, I12 o J9: in un round azionario, prima del turno di una compagnia, o mentre una delle sue posa i binari. È gratis e non serve un collegamento.',
    },
    ER: {
      name: 'Tessera verde a Ohzu',
      about:
        'Il giocatore che la vende a una compagnia può subito migliorare Ohzu (C4) al verde, gratis e senza collegamento.',
    },
    SMR: {
      name: 'Montagne gratis',
      about: 'La compagnia che la possiede costruisce gratis in montagna, tranne dove c’è anche un fiume.',
    },
    DR: {
      name: 'Scambio con un’azione IR',
      about:
        'Il giocatore che la possiede può cederla per un’azione del 10% della IR presa dall’IPO, in qualsiasi momento dopo l’asta.',
    },
    SIR: { name: 'Nessuna abilità', about: 'Porta solo la sua rendita.' },
    UTF: {
      name: 'Per un giocatore non chiude mai',
      about:
        'Se è di un giocatore quando si compra il primo treno 5, resta aperta e da allora paga ¥50, ma non si può più vendere.',
    },
  },
  refusals: {
    'port-only': 'La MF piazza solo il porto, la tessera 437.',
    'port-not-now':
      'Il porto si piazza in un round azionario, prima del turno di una compagnia, o mentre posa i binari una compagnia di chi possiede la MF.',
    'port-not-on-site':
      'Questa partita segue 18xx.games, che non ammette il porto in un turno in cui si è rinunciato alla tessera della ER.',
    'bank-after-sale': 'Il presidente ha venduto azioni per questo treno, che quindi va comprato dalla banca.',
  },
  doing: { seller_tile: 'deve decidere se migliorare Ohzu' },
  steps: {
    'seller-tile': {
      name: 'Tessera di Ohzu',
      prompt: 'Hai venduto la ER. Piazza ora una tessera verde a Ohzu (C4), gratis, o perdi l’occasione.',
      pass: 'Lascia Ohzu com’è',
    },
  },
  board: {
    hex: {
      portSite: 'Un posto per il porto della MF, tranne che nella partita per principianti',
      portTown: 'Il porto',
    },
  },
  workings: {
    rules: {
      ...gists,
      J1_1: 'Ognuno comincia con ¥420, o con ¥390 se si gioca in cinque o sei.',
      A2_9: 'La TR cala di ¥5 ogni volta che tutti passano prima che sia venduta.',
      A2_10: 'Venduta la TR, a ogni giro in cui tutti passano le private già vendute pagano.',
      J3_3: 'Con metà delle azioni fuori dall’IPO una compagnia fa float, e riceve dalla banca dieci volte il prezzo di emissione.',
      J4_1: 'Ogni compagnia che ha appena fatto float piazza la sede all’inizio del round operativo.',
    },
  },
};

for (const id of ids) registerRooms(id, { 'text/it': [family, it] });
