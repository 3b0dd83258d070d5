import type { Topic } from '../messages.ts';

export const server: Topic<'server'> = {
  errors: {
    'bad-request': 'In «{field}» qualcosa manca, è troppo lungo o non è ammesso.',
    'bad-link': 'Questo link personale è incompleto o è stato sostituito da uno più recente.',
    'not-signed-in': 'Prima scrivi il tuo nome o accedi.',
    'wrong-password': 'Il nome utente o la password non sono corretti.',
    'wrong-origin':
      'La richiesta arriva da un altro sito. Se il server è dietro un proxy, chi lo gestisce deve impostare --public-url.',
    'not-a-player': 'Può farlo solo chi gioca questa partita.',
    'not-your-seat': 'Questa decisione spetta a un altro giocatore.',
    'host-only': 'Può farlo solo chi organizza la partita.',
    'invitation-needed': 'Per prendere questo posto serve il link d’invito.',
    removed: 'Chi organizza ha riassegnato il tuo posto. Per tornare ti serve un nuovo invito.',
    closed: 'Questo server è riservato ai suoi membri. Accedi, o chiedi a uno di loro l’invito a una partita.',
    'not-found': 'A questo indirizzo non c’è nulla.',
    'no-such-game': 'Questa partita non esiste, oppure serve un invito per vederla.',
    'no-such-seat': 'In questa partita quel posto non c’è.',
    'no-such-person': 'Quella persona non è a questo tavolo.',
    'username-taken': 'Questo nome utente è già in uso.',
    'name-taken': 'A questo tavolo c’è già qualcuno che si chiama {name}.',
    'seat-taken': 'Questo posto è già stato preso.',
    'table-full': 'Tutti i posti sono occupati.',
    'seats-empty': 'Per cominciare servono altri giocatori.',
    'seat-in-use': 'Un posto si può riassegnare solo se chi lo occupa lo ha lasciato o risulta assente.',
    'holder-present': 'Chi occupa questo posto ha la partita aperta, quindi non lo si può reclamare.',
    'nobody-to-ask': 'A questo tavolo non c’è nessun altro che possa confermare chi sei.',
    'already-seated': 'Hai già un posto a questo tavolo. Prima lascia quello.',
    'no-vote': 'Quella richiesta non è più aperta.',
    'not-started': 'La partita non è ancora cominciata.',
    'already-started': 'La partita è già cominciata.',
    'not-finished': 'La partita non è ancora finita.',
    'game-over': 'La partita è finita.',
    stale: 'La partita è andata avanti prima che arrivasse la tua mossa, che quindi non è stata fatta. Ricontrolla.',
    outdated: 'Binario è stato aggiornato. Ricarica la pagina prima di muovere.',
    'id-reused': 'Questo identificativo è già stato usato per un altro comando.',
    'changed-elsewhere': 'Nel frattempo è stata fatta una modifica da un altro dispositivo.',
    'copies-off': 'Hai disattivato le copie.',
    'copies-full':
      'Le tue copie hanno raggiunto il limite di {games, number} partite o {megabytes, number} MB. Elimina una partita per fare spazio.',
    'no-room-for-copies': 'Il server non ha spazio per altre copie.',
    'same-table':
      'Tu e questo ospite sedete allo stesso tavolo, quindi le sue partite non possono diventare tue. Accedi senza portarle con te.',
    'too-large': 'È troppo grande: il limite è di {kilobytes, number} kB.',
    refused: '{reason}',
    'bad-file': '{reason}',
    'bad-name':
      'Il nome del giocatore {seat, number} non si può mostrare online. Deve essere una sola riga di testo visibile, senza caratteri di controllo, e diverso dagli altri nomi.',
    'webhook-address': 'Un webhook richiede un indirizzo http o https pubblico, senza nome utente né password.',
    'webhook-host': 'Impossibile trovare l’indirizzo {host}.',
    'webhook-mention':
      'Su Discord l’ID membro è un numero, non un nome. Attiva lì la Modalità sviluppatore e scegli Copia ID utente sul tuo nome.',
    'push-address': 'Questo non è l’indirizzo di un servizio di notifiche pubblico.',
    'limit-reached':
      '{what, select, games {Organizzi già {most, number} partite non concluse: è il massimo.} chat {Questa chat ha raggiunto il limite di {most, number} messaggi.} other {Questa partita ha raggiunto il limite di {most, number} mosse.}}',
    'too-fast': 'Troppe richieste. Riprova tra {seconds, plural, one {# secondo} other {# secondi}}.',
    internal: 'Qualcosa è andato storto sul server.',
    busy: 'Il server è occupato. Riprova tra un momento.',
    'database-away':
      'Il server non riesce a raggiungere il database. Nessuna mossa confermata è andata persa: si riprende appena torna disponibile.',
    'database-full':
      'Il database del server è pieno. Nessuna mossa confermata è andata persa: si riprende appena chi lo gestisce libera spazio.',
  },
  notices: {
    game: '{title}: {name}',
    turn: '{player}, tocca a te.',
    answer: '{player}, il tavolo aspetta una tua risposta.',
    finished: 'La partita è finita. {count, plural, one {Vince {winners}} other {Vincono a pari merito {winners}}}.',
    absent: '{player}, il tavolo ha aspettato così a lungo che risulti assente, e il tuo posto può essere riassegnato.',
    timedOut: '{player}, il tuo tempo è scaduto e un bot muove per te finché non torni.',
    replaced: 'Il tuo posto è stato assegnato a qualcun altro.',
    rematch: '{player}, c’è un posto per te nella rivincita.',
    lostWebhook:
      'Il tuo webhook è stato eliminato e non ti avvisa più quando tocca a te. Impostane un altro nella pagina del tuo account.',
    test: 'Binario ti avviserà così quando tocca a te.',
  },
};
