import type { Topic } from '../messages.ts';

export const files: Topic<'files'> = {
  atAction: 'La partita si ferma all’azione {at}. {cause}',

  'too-large': 'Il file supera i {megabytes} MB, molto più di quanto serva a qualsiasi partita.',
  'too-long':
    'Il file contiene più di {actions, number, grouped} azioni, molte più di quante ne servano a qualsiasi partita.',
  'web-page':
    'Questa è una pagina web salvata, che non contiene le mosse. Su 18xx.games apri la scheda «Tools» della partita e scaricane i dati.',
  address:
    'Questo è l’indirizzo di una partita, mentre a Binario serve la partita stessa. Su 18xx.games apri la scheda «Tools» della partita e scaricane i dati.',
  empty: 'Il file è vuoto.',
  'not-json': 'Il file non è JSON, quindi non è né un salvataggio di Binario né una partita di 18xx.games.',
  'broken-json':
    'Il file è troncato o danneggiato: comincia come JSON, ma non si legge fino in fondo. Se è stato modificato a mano, cerca una virgola di troppo o delle virgolette mancanti.',
  'not-a-game': 'Il file è JSON, ma non è né un salvataggio di Binario né una partita di 18xx.games.',
  'newer-format': 'Il file è un salvataggio in formato {version}: serve una versione più recente di Binario.',
  'bad-field': 'Il campo «{field}» manca, o non contiene quello che dovrebbe.',
  'bad-setup': 'Non si può preparare la partita. {reason}',
  archived: 'Questa partita è stata archiviata su 18xx.games, e il suo file non contiene più le mosse.',
  'same-id': 'Due giocatori hanno l’identificativo «{id}».',
  'bad-numbering': 'Il suo numero non segue quello precedente.',
  'undo-unknown': 'Annulla fino all’azione {id}, che non la precede.',
  'nothing-to-redo': 'Ripristina una mossa, ma nessuna è stata annullata.',
  'no-such-line': 'Ripristina mosse che la partita non contiene, o più di quante ne siano ammesse.',
  'no-such-action': 'Il file non ha un’azione {id}.',
  'illegal-move': '{reason}',
  'unknown-action': '«{type}» non è una mossa possibile qui.',
  'unknown-id': '«{id}» non indica nulla in questo momento della partita.',
  'one-certificate': 'Si compra un certificato alla volta.',
  'certificate-not-on-sale': 'Il certificato {certificate} non è un’azione ordinaria in vendita.',
  'certificate-not-held': 'Il certificato {certificate} non appartiene a chi lo vende.',
  'certificates-mismatch': 'I certificati indicati non formano un blocco del {percent}%.',
  'stated-price': 'Indica un prezzo di {stated, number, money}, che non è quello dato dalle regole.',
  'tile-copy': 'La copia {copy} di quella tessera è già sulla mappa, oppure non esiste.',
  'share-with-player': '18xx.games non permette di vendere CA tra giocatori finché un giocatore possiede PRR_1.',
  'legs-apart': 'I tratti di una rotta non formano una linea sola.',
  'ancient-route': 'Una rotta è scritta in una forma anteriore al 2021, che non dice quali binari usa.',
};
