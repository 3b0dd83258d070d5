import type { Topic } from '../messages.ts';

export const files: Topic<'files'> = {
  atAction: 'La partita si ferma all’azione {at}. {cause}',

  noMap:
    'Questa partita è stata tenuta accanto a un tabellone vero. Ha costi e ricavi ma né tessere né percorsi, e 18xx.games ne ha bisogno.',

  'too-large': 'Il file supera i {megabytes} MB, molto più di quanto serva a qualsiasi partita.',
  'too-long':
    'Il file contiene più di {actions, number, grouped} azioni, molte più di quante ne servano a qualsiasi partita.',
  'web-page':
    'Questa è una pagina web salvata, che non contiene le mosse. Su 18xx.games apri la scheda «Tools» della partita e premi il pulsante «Copy», poi usa «Incolla una partita» qui.',
  address:
    'Questo è l’indirizzo di una partita, mentre a Binario serve la partita stessa. Su 18xx.games apri la scheda «Tools» della partita e premi il pulsante «Copy», poi usa «Incolla una partita» qui.',
  empty: 'Il file è vuoto.',
  'not-json': 'Il file non è JSON, quindi non è né un salvataggio di Binario né una partita di 18xx.games.',
  'rails-save':
    'Questa è una partita salvata da Rails, che solo quel programma sa leggere. Binario apre i propri salvataggi e le partite di 18xx.games.',
  'text-log':
    'Questo è il registro di una partita: è scritto per le persone e tralascia ciò che serve a rigiocarla. Su 18xx.games apri la scheda «Tools» della partita e premi il pulsante «Copy», poi usa «Incolla una partita» qui.',
  'not-utf8': 'Il file non è un testo in UTF-8. Se è una partita, aprilo con un editor e salvalo in UTF-8.',
  'broken-json':
    'Il file è danneggiato alla riga {line, number, grouped}, colonna {column, number, grouped}, dove smette di essere JSON. Se è stato modificato a mano, cerca lì una virgola di troppo o delle virgolette mancanti.',
  'cut-short':
    'Il file è troncato: finisce alla riga {line, number, grouped}, colonna {column, number, grouped}, prima della fine della partita. Copialo o scaricalo di nuovo.',
  'cut-at-hash':
    'Il file finisce a metà di un testo, dopo «{words}». Il pulsante «Download» di 18xx.games tronca una partita al primo «#», nel nome o nella chat. Premi invece il pulsante «Copy» nella scheda «Tools» della partita, poi usa «Incolla una partita» qui, oppure incollala in un file.',
  'too-complex':
    'Il file contiene molte più liste, o liste dentro altre liste, di quante ne servano a qualsiasi partita.',
  'not-a-game': 'Il file è JSON, ma non è né un salvataggio di Binario né una partita di 18xx.games.',
  'newer-format': 'Il file è un salvataggio in formato {version}: serve una versione più recente di Binario.',
  'bad-field': 'Il campo «{field}» manca, o non contiene quello che dovrebbe.',
  'bad-setup': 'Non si può preparare la partita. {reason}',
  archived: 'Questa partita è stata archiviata su 18xx.games, e il suo file non contiene più le mosse.',
  'same-id': 'Due giocatori hanno l’identificativo «{id}».',
  'stops-early':
    'Il file dice che la partita è finita, ma le sue mosse si fermano prima della fine. Potrebbe mancarne qualcuna.',
  'other-result':
    'Il file dice che {who} ha finito con {stated, number, money}, ma le sue mosse portano a {total, number, money}.',
  pinned: '18xx.games aveva fissato questa partita a una versione precedente delle sue regole, che Binario non segue.',
  'no-seed':
    'Il file non ha né un seme né un identificativo, quindi Binario non può sapere come la partita è stata mescolata. Riprendilo da 18xx.games, per intero.',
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
  'share-with-player':
    '18xx.games non permette di vendere {company} tra giocatori finché un giocatore possiede {certificate}.',
  'legs-apart': 'I tratti di una rotta non formano una linea sola.',
  'ancient-route': 'Una rotta non indica né i suoi binari né i suoi esagoni.',
};
