import type { Topic } from '../messages.ts';

export const account: Topic<'account'> = {
  heading: 'Il tuo account',
  stranger: 'Per giocare non serve un account: scrivi un nome e prendi posto.',
  guest: 'Stai giocando come ospite. Questo browser ricorda le tue partite.',
  member: 'Hai fatto l’accesso come {username}.',
  name: 'Il tuo nome',
  username: 'Nome utente',
  usernameHint: 'Da {min, number} a {max, number} lettere o cifre, senza spazi.',
  password: 'Password',
  passwordHint: 'Almeno {min, number} caratteri.',
  profile: {
    heading: 'Nome e lingua',
    rename: 'Cambia il nome',
    language: 'La lingua delle tue partite e delle notifiche. Ogni giocatore ha la sua.',
  },
  signIn: {
    heading: 'Accedi',
    instead: 'Ho già un account',
  },
  guestGames: {
    label: 'Sono anche l’ospite {name}',
    left: '{name} tiene le sue partite e i suoi appunti, e ritrova questo browser quando esci.',
    brought: 'Tutte le partite e gli appunti di {name} diventano tuoi. Non si può tornare indietro.',
  },
  register: {
    heading: 'Un account, se vuoi',
    about: 'Conserva tutte le tue partite e le porta su ogni dispositivo da cui accedi.',
    submit: 'Crea un account',
  },
  change: {
    heading: 'Nome utente e password',
    open: 'Cambiali',
    current: 'Password attuale',
    new: 'Nuova password',
    submit: 'Salva la modifica',
    done: 'Nome utente e password sono stati salvati.',
  },
  devices: {
    heading: 'Altri dispositivi',
    about:
      'Un link personale ti fa accedere da un altro dispositivo, con tutte le tue partite. Viene mostrato una volta sola.',
    link: 'Link personale',
    secret: 'Chi ha questo link può muovere al posto tuo. Non mandarlo agli altri giocatori.',
    make: 'Crea un link personale',
    renew: 'Sostituisci il link',
    drop: 'Revoca il link',
    signOutElsewhere: 'Esci dagli altri dispositivi',
    alone:
      'Tutti gli altri dispositivi e gli script sono stati disconnessi e non ricevono più notifiche. Nessun link personale è più valido.',
    script: {
      heading: 'Fai giocare uno script',
      about: 'Con un token, uno script può tenere i tuoi posti tramite l’API HTTP, descritta in /api/openapi.json.',
      make: 'Crea un token',
      token: 'Token',
    },
  },
  link: {
    heading: 'Porta qui le tue partite',
    about:
      'Questo link personale fa accedere il dispositivo a nome del suo proprietario. Continua solo se l’hai creato tu.',
    already: 'Ora questo browser è connesso come {name}, che uscirà dal suo account.',
    follow: 'Accedi con questo link',
  },
  leaving: {
    heading: 'Uscita',
    signOut: 'Esci',
    guestHeading: 'Uscire come ospite?',
    guestWithLink: 'Solo il tuo link personale potrà riportarti alle tue partite.',
    guestWithout: 'Non potrai più tornare alle tue partite. Crea prima un account o un link personale.',
    delete: 'Elimina il mio account',
    deleteHeading: 'Eliminare il tuo account?',
    deleteText:
      'I tuoi messaggi, gli appunti, gli ordini, l’indirizzo e i risultati saranno eliminati, con le tue partite in questo browser e le loro copie sul server. I tuoi posti resteranno liberi, e le partite online rimangono agli altri giocatori, con un numero al posto del tuo nome. Non si può tornare indietro.',
    deleteForGood: 'Elimina per sempre',
  },
  turn: {
    heading: 'Quando tocca a te',
    sound: 'Avviso sonoro',
    soundHint: 'Su questo dispositivo, finché Binario è aperto. Titolo e icona della scheda cambiano sempre.',
    push: {
      label: 'Notifica su questo dispositivo',
      hint: 'Anche quando Binario è chiuso.',
      blocked: 'Le notifiche di questo sito sono bloccate. Consentile nelle impostazioni del browser.',
      insecure: 'I browser lo consentono solo con HTTPS. Un webhook funziona anche qui.',
      unsupported: 'Questo browser non lo permette. Su iPhone, aggiungi prima Binario alla schermata Home.',
      failed: 'Il browser non ha raggiunto il suo servizio di notifiche. Riprova più tardi o usa un webhook.',
      devices: 'Dispositivi che ricevono le notifiche',
      own: '{name} (questo)',
      unnamed: 'Un dispositivo',
      remove: 'Rimuovi',
    },
    webhook: {
      heading: 'Un messaggio su Discord o Slack',
      url: 'Indirizzo del webhook',
      urlHint: 'Su Discord: impostazioni del canale, Integrazioni, Webhook. Su Slack: un webhook in entrata.',
      form: 'Servizio',
      mention: 'Il tuo ID membro (facoltativo)',
      mentionHint: {
        discord:
          'Se lo indichi, il messaggio ti menziona. Su Discord attiva la Modalità sviluppatore e scegli Copia ID utente sul tuo nome.',
        slack: 'Se lo indichi, il messaggio ti menziona. Nel tuo profilo Slack scegli Copia ID membro.',
      },
      notMember: {
        discord: 'Su Discord è un lungo numero, non il tuo nome.',
        slack: 'Su Slack ha solo lettere e cifre, come U012AB3CD.',
      },
      save: 'Salva il webhook',
      saved: 'Salvato',
      drop: 'Rimuovilo',
    },
    test: {
      push: 'Manda una notifica di prova',
      webhook: 'Manda un messaggio di prova',
      mail: 'Invia un’e-mail di prova',
      sending: 'Invio in corso…',
    },
    delivery: {
      none: 'Non è ancora stato inviato nulla.',
      delivered: 'Consegna riuscita: {when}.',
      failed: 'Consegna non riuscita: {when}. {why}',
      push: 'Si riattiva alla prossima apertura delle partite online di Binario.',
      webhook: 'Questo webhook non esiste più. Creane uno nuovo e indica qui il suo indirizzo.',
      mail: 'Il server di posta rifiuta questo indirizzo. Indicane un altro.',
    },
    silenced: {
      webhook: 'Il tuo webhook è stato eliminato e non ti avvisa più quando tocca a te.',
      push: 'Questo dispositivo non riceve più le notifiche del tuo turno.',
      mend: 'Impostalo di nuovo',
      giveUp: 'Fanne a meno',
    },
  },
};
