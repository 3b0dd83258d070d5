import type { Topic } from '../messages.ts';

export const exchange: Topic<'exchange'> = {
  in: {
    heading: 'Importa partite',
    about:
      'Partite di 18xx.games o di Binario. Ogni mossa viene controllata. Trascina i file in un punto qualsiasi della pagina, oppure incolla una partita.',
    choose: 'Scegli i file',
    paste: 'Incolla una partita',
    pasteLabel: 'Il JSON della partita',
    pasted: 'Il testo incollato',
    submit: 'Importa',
    drop: 'Rilascia i file per importarli',
    progress: 'Importazione',
    count: '{done, number} di {total, number}',
    imported: '{count, plural, one {È stata importata una partita} other {Sono state importate # partite}}',
    refused: 'Importazione non riuscita: {file}',
    doubted: '{file} potrebbe non corrispondere alla partita giocata',
    anyway: 'Importala comunque',
    unreadable: 'Il browser non è riuscito a leggere il file.',
    notStored: 'La partita è valida, ma la memoria del browser è piena o disattivata.',
    open: 'Aprila lo stesso',
    keep: 'Tieni {moves, plural, one {la mossa precedente} other {le # mosse precedenti}}',
    lenient: 'Prosegui come ha fatto 18xx.games',
  },
  out: {
    menu: 'Esporta…',
    heading: 'Esporta',
    save: { name: 'Salvataggio di Binario', about: 'Tutta la partita, comprese le mosse annullate.' },
    site: { name: 'Partita per 18xx.games', about: 'Caricala sul sito con «Import hotseat game».' },
    log: { name: 'Registro', about: 'Tutte le mosse, come testo semplice.' },
    ledger: { name: 'Libro mastro', about: 'Tutti i pagamenti, in CSV.' },
    sheet: { name: 'Tabella', about: 'Partecipazioni, soldi e treni in questo momento, in CSV.' },
    svg: { name: 'Mappa in SVG', about: 'La mappa in questo momento, nitida a ogni dimensione.' },
    png: { name: 'Mappa in PNG', about: 'La stessa, come immagine da condividere.' },
    map: 'La mappa come sarà esportata',
    departureHeading: '18xx.games non può rigiocare tutta questa partita',
    departure:
      'Al sito manca una regola usata in questa partita, per la prima volta alla mossa {moment, number}: {move}. Il file si ferma subito prima di quella mossa.',
    partial: 'Scaricala fino a lì',
    failed: 'Non è stato possibile creare il file. La partita è rimasta com’era.',
  },
};
