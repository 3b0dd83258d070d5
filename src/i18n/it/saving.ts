import type { Topic } from '../messages.ts';

export const saving: Topic<'saving'> = {
  saved: 'Salvata',
  saving: 'Salvataggio…',
  unsaved: 'Non salvata',
  failed: {
    heading: 'Le tue ultime mosse non sono salvate',
    full: 'La memoria del browser è piena. Puoi continuare a giocare, ma scarica la partita prima di lasciare questa pagina.',
    failed:
      'La memoria del browser non è raggiungibile. Puoi continuare a giocare, ma scarica la partita prima di lasciare questa pagina.',
    retry: 'Riprova',
  },
  interrupted: {
    overtaken: {
      heading: 'Questa partita è andata avanti altrove',
      text: 'È stata giocata in un’altra scheda o su un altro dispositivo. Continua qui per riprenderla da dove è rimasta.',
      goOn: 'Continua qui',
    },
    forked: {
      heading: 'Questa partita ha preso due strade',
      text: 'Su un altro dispositivo sono state fatte mosse diverse. Restano entrambe le linee, come due partite del tuo elenco.',
      goOn: 'Continua questa linea',
    },
    deleted: {
      heading: 'Questa partita è stata eliminata',
      text: 'È successo in un’altra scheda o su un altro dispositivo. Ripristinala per continuare a giocare.',
      goOn: 'Tutte le partite',
    },
    erased: {
      heading: 'Questa partita è stata cancellata per sempre',
      text: 'È successo in un’altra scheda. Ne resta solo ciò che è in questa pagina.',
      goOn: 'Tutte le partite',
    },
    download: 'Scarica la versione di questa scheda',
  },
  leaving: {
    heading: 'Uscire senza salvare?',
    text: 'Le mosse che non è stato possibile salvare andranno perse, se non scarichi la partita.',
    leave: 'Esci',
  },
  missing: {
    heading: 'Questa partita non è in questo browser',
    text: 'Se è stata giocata su un altro dispositivo, accedi qui come la stessa persona, oppure scaricala lì e importa il file. Potrebbe anche essere stata eliminata.',
  },
  private: {
    heading: 'Questa partita è di un’altra persona',
    text: 'È al sicuro in questo browser, e si riapre quando accede chi l’ha giocata.',
  },
  unavailable: {
    heading: 'Non si riescono a leggere le partite salvate',
    text: 'La memoria del browser è disattivata. Ricarica la pagina per riprovare.',
  },
  newer: {
    heading: 'Questa partita richiede un Binario più recente',
    text: 'Le partite di questo browser sono state salvate da una versione più recente, e restano intatte. Ricarica la pagina per avere quella versione.',
  },
  quick: {
    heading: 'Gioca contro i bot',
    about: 'Tu e {count, number} avversari automatici, direttamente nel browser.',
    level: 'Livello dei bot',
    novice: 'Principiante',
    club: 'Club',
    master: 'Maestro',
    play: 'Gioca a {title}',
    first: 'La mia prima partita, con un allenatore',
    me: 'Giocatore',
  },
  deleted: {
    heading: 'Questa partita è stata eliminata',
    text: 'È ancora in questo browser, e si può ripristinare.',
  },
  newGame: {
    heading: 'Nuova partita',
    title: 'Gioco',
    seats: 'Da {min, number} a {max, number} giocatori',
    players: 'Giocatori',
    player: 'Giocatore {seat, number}',
    playedBy: 'Chi gioca al posto {seat, number}',
    add: 'Aggiungi un giocatore',
    remove: 'Togli il giocatore {seat, number}',
    scenario: 'Scenario',
    fullGame: 'Il gioco completo',
    seating: 'Posti',
    drawn: 'Estratti a sorte',
    chosen: 'In quest’ordine',
    options: 'Opzioni',
    rules: 'Regole',
    byRules: 'Secondo le regole',
    byRulesAbout:
      'Senza le poche sviste di 18xx.games. L’esportazione verso quel sito può fermarsi a una mossa che rifiuterebbe.',
    physical: {
      name: 'Gioca su un tabellone vero',
      about: 'La mappa resta sul vostro tavolo. Binario fa da banchiere: tiene soldi, azioni, treni e turni.',
    },
    asSite: 'Come su 18xx.games',
    asSiteAbout:
      'Con le letture delle regole di quel sito. Solo così, e senza regole della casa, la partita si può sempre esportare lì.',
    houseRule: 'Regola della casa',
    seed: 'Seme',
    seedAbout: 'Il seme decide tutto ciò che si mescola o si estrae. Lo stesso seme dà lo stesso risultato.',
    freshSeed: 'Nuovo seme',
    badSeed: 'Il seme deve essere un numero intero tra 0 e {max, number}.',
    start: 'Inizia la partita',
  },
  games: {
    heading: 'Le tue partite',
    none: 'Le partite che inizi o importi restano qui, in questo browser.',
    unavailable:
      'Questo browser non permette a Binario di conservare le partite. Puoi giocare lo stesso, e scaricare la partita come file.',
    newer:
      'Le partite di questo browser sono state salvate da una versione più recente di Binario, e restano intatte. Ricarica la pagina per avere quella versione.',
    standing: '{round}, fase {phase}',
    over: 'Finita',
    download: 'Scarica {game}',
    delete: 'Elimina {game}',
    name: '{title} con {players}',
    bot: '{name} (bot)',
    wasDeleted: 'Hai eliminato {game}.',
    deleted: 'Partite eliminate ({count, number})',
    restore: 'Ripristina',
    restoreNamed: 'Ripristina {game}',
    erase: 'Cancella per sempre {game}',
    confirmHeading: 'Cancellare per sempre questa partita?',
    confirmText: '{game} sparirà per sempre da questo browser.',
    confirm: 'Cancella',
    failed: 'Non ha funzionato: la memoria del browser non è raggiungibile. La partita è rimasta com’era.',
    place: {
      here: 'Solo in questo browser',
      copied: 'In questo browser e sul server',
      behind: 'Ultime mosse solo in questo browser',
    },
    forked: 'Seconda linea, proseguita a parte',
    atRisk:
      'Questo browser non ha promesso di conservare le tue partite, e può cancellarle dopo una settimana senza visite. Scarica quelle a cui tieni.',
    downloadShort: 'Scarica',
  },
  copies: {
    none: 'Le partite che inizi o importi si giocano in questo browser, e il server ne tiene una copia privata per te.',
    label: 'Tieni copie private sul server',
    on: 'Ti riportano le partite se il browser le cancella, e le portano sugli altri dispositivi da cui accedi. Usati {used, number} MB su {megabytes, number}, per un massimo di {games, number} partite.',
    off: 'Le tue partite restano solo nei browser che le hanno già.',
    confirmHeading: 'Disattivare le copie?',
    confirmText:
      'Il server elimina tutte le tue copie e non ne tiene altre, da nessuno dei tuoi dispositivi. Le partite restano in questo browser.',
    confirm: 'Elimina le copie',
    refused: 'Non tutte le partite sono state copiate',
    orphans:
      'In questo browser {count, plural, one {c’è una partita iniziata} other {ci sono # partite iniziate}} da qualcuno che ora non ha fatto l’accesso, e non {count, plural, one {viene copiata} other {vengono copiate}} per te.',
    adopt: '{count, plural, one {È mia} other {Sono mie}}',
    hidden: 'Le partite di altre persone in questo browser restano nascoste finché non accedono di nuovo.',
  },
  damaged: 'Questa partita salvata non si può aprire',
};
