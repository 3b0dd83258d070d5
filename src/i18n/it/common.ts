import type { Topic } from '../messages.ts';

export const common: Topic<'common'> = {
  brand: 'Binario',
  bank: 'La banca',
  namedHex: '{name} ({hex})',
  percent: '{percent, number}%',
  none: '–',
  cancel: 'Annulla',
  close: 'Chiudi',
  allGames: 'Tutte le partite',
  download: 'Scarica la partita',
  round: {
    auction: 'Asta',
    stock: 'Round azionario {stockRound, number}',
    choices: 'Dopo il round azionario {stockRound, number}',
    operating: 'Round operativo {stockRound, number}.{number, number}',
  },
  shortRound: {
    auction: 'Asta',
    stock: 'RA {stockRound, number}',
    choices: 'RA {stockRound, number}',
    operating: 'RO {stockRound, number}.{number, number}',
  },
  site: {
    label: 'Sezioni',
    play: 'Gioca',
    online: 'Online',
    learn: 'Impara',
    language: 'Lingua',
  },
  theme: { toLight: 'Passa al tema chiaro', toDark: 'Passa al tema scuro' },
  update: { ready: 'È pronta una nuova versione di Binario.', now: 'Ricarica', later: 'Più tardi' },
  crash: {
    heading: 'Qualcosa è andato storto',
    text: 'Un difetto di Binario ha impedito di mostrare questa pagina. Tutte le mosse salvate sono ancora in questo browser.',
    reload: 'Ricarica la pagina',
  },
  noPage: { heading: 'Questa pagina non esiste', text: 'Controlla l’indirizzo, oppure torna alle tue partite.' },
};
