import type { Topic } from '../messages.ts';

export const seats: Topic<'seats'> = {
  objection: {
    'no-seat': 'Stai guardando questa partita: non hai un posto al tavolo.',
    'not-your-seat': 'Questo spetta a {player}.',
    'bot-seat': 'Per {player} gioca un bot. Prima riprendi il posto.',
    'one-at-a-time': 'Un accordo o una corsa vanno inviati come mossa a sé.',
    'already-refused': 'Questa offerta è già stata rifiutata.',
    'no-proposal': 'Questa richiesta non è più aperta.',
    'proposal-pending': 'Una richiesta di {player} attende ancora risposta.',
    'nothing-to-undo': 'Non hai mosse da annullare.',
    'nothing-to-redo': 'Non hai mosse da ripristinare.',
    'no-such-moment': 'La partita non ha questa mossa.',
    'amend-needs-consent': 'Questo accordo richiede il consenso di {player}, quindi non si può fare in una correzione.',
    'cannot-run-out': 'Si può portare a termine solo una partita in corso in cui qualche compagnia ha un treno.',
    'bad-order': 'Ora non puoi dare questo ordine.',
    'help-is-off': 'A questo tavolo le rotte si trovano a mano.',
    finished: 'La partita è finita.',
  },
};
