import type { Topic } from '../messages.ts';

export const saving: Topic<'saving'> = {
  saved: 'Salvata',
  saving: 'Salvataggio…',
  unsaved: 'Non salvata',
  failed: {
    heading: 'Le tue ultime mosse non sono salvate',
    text: 'La memoria del browser è piena o disattivata. Puoi continuare a giocare, ma scarica la partita prima di lasciare questa pagina.',
    retry: 'Riprova',
  },
  overtaken: {
    heading: 'Questa partita è andata avanti in un’altra scheda',
    text: 'Giocala in una scheda alla volta. Continua qui per riprenderla da dove l’ha lasciata l’altra scheda.',
    resume: 'Continua qui',
    download: 'Scarica la versione di questa scheda',
  },
  leaving: {
    heading: 'Uscire senza salvare?',
    text: 'Le mosse che non è stato possibile salvare andranno perse, se non scarichi la partita.',
    leave: 'Esci',
  },
  missing: {
    heading: 'Questa partita non è in questo browser',
    text: 'Una partita resta solo nel browser in cui è iniziata. Forse è stata eliminata. Per spostarla, scaricala lì e importa il file qui.',
  },
  unavailable: {
    heading: 'Non si riescono a leggere le partite salvate',
    text: 'La memoria del browser è disattivata, oppure vi ha scritto una versione più recente di Binario. Ricarica la pagina per riprovare.',
  },
  damaged: 'Questa partita salvata non si può aprire',
};
