import { registerFamilyRooms } from '../../../engine/index.ts';
import type { Translation } from '../../../i18n/messages.ts';
import type { en } from './en.ts';

export const it: Translation<typeof en> = {
  refusals: {
    'contest-only': 'Chi ha fatto offerte per {company} se la sta contendendo: rilancia su {company} oppure passa.',
    'only-first-is-bought': 'Solo la prima privata, {company}, si può comprare direttamente.',
    'first-takes-no-bids': '{company} è la prima della fila: si compra al suo prezzo, senza offerte.',
    'par-other': 'Questa privata avvia {corporation}, e nessun’altra.',
    'one-purchase':
      'In un turno si fa un solo acquisto. Solo una zona marrone della borsa permette più azioni di una compagnia.',
    'brown-pool-only': 'Per comprare più azioni marroni in un turno, devono venire tutte dal mercato aperto.',
    'no-sales-in-first-round': 'Nel primo round azionario non si vende nulla.',
    'must-sell-holding': '{player} ha più del 60% di {corporation} e deve prima vendere.',
    'no-trade-in-first-round': 'Nel primo round azionario i giocatori non possono scambiarsi private.',
    'no-trade-on-site':
      'Questa partita segue 18xx.games, che non saprebbe riprodurre una vendita di {company} tra giocatori.',
    'power-between-turns': '{company} si scambia nel turno azionario del proprietario, o tra un turno e l’altro.',
    'power-needs-player': 'Il potere di {company} funziona solo per un giocatore che la possiede.',
    'station-first': 'Prima bisogna piazzare la stazione gratuita, o rinunciarvi.',
    'exchange-other': '{company} si scambia solo con un’azione di {corporation}.',
    'not-bankrupt': '{player} può ancora raccogliere il prezzo di un treno.',
    'power-first': 'Prima bisogna risolvere il potere di {company}.',
    'one-tile': '{corporation} ha già piazzato la tessera di questo turno.',
    'upgrade-of-no-use':
      'Una miglioria deve servire, e {corporation} non raggiungerebbe nessun binario nuovo in {hex}.',
    'hex-blocked': 'Nessuno può costruire in {hex} finché {company} è di un giocatore.',
  },
  doing: {
    auction: 'deve comprare, offrire o passare',
    par: 'deve fissare un prezzo di emissione',
    power_station: 'deve decidere sulla stazione gratuita',
  },
  steps: {
    auction: {
      name: 'Asta',
      prompt: 'Compra la prima privata, fai un’offerta su una successiva, oppure passa.',
      pass: 'Passa',
    },
    par: {
      name: 'Prezzo di emissione',
      prompt: 'Scegli il prezzo da cui partono le azioni della compagnia.',
      pass: 'Passa',
    },
    'power-station': {
      name: 'Stazione gratuita',
      prompt: 'Piazza ora la stazione gratuita, o la perdi.',
      pass: 'Rinuncia alla stazione',
    },
    privates: {
      name: 'Private',
      prompt: 'L’ultima occasione del turno per comprare o usare una privata.',
      pass: 'Termina il turno',
    },
  },
  log: {
    events: {
      corporationDrawn: 'Viene estratta {corporation}: il suo certificato del presidente va con {company}',
      ipoReleased:
        '{shares, plural, one {L’ultima azione} other {Le ultime # azioni}} di {corporation} nell’IPO {shares, plural, one {passa} other {passano}} al mercato aperto',
      shareRemoved: 'Un’azione di {corporation} nel mercato aperto esce dal gioco',
      shareRemovedInstead:
        '{player} chiede un’azione di {corporation}, che esce dal gioco: non compra e non paga nulla',
      exported: 'Un treno {train} viene esportato',
      bidLapsed: '{player} non può pagare {price, number, money} per {company}, e l’offerta decade',
      priceCut: 'Il prezzo di {company} scende a {price, number, money}',
    },
  },
  workings: {
    priceCut: '{printed, number, money} stampati − {cut, number, money} = {price, number, money}',
  },
  panel: {
    contest: 'Rilancia, oppure passa e ritirati.',
    openContest: 'Rilancia, oppure passa. Se un altro rilancia, toccherà di nuovo a te.',
  },
};

registerFamilyRooms('classic', { 'text/it': [it] });
