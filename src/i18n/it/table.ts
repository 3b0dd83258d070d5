import type { Topic } from '../messages.ts';

export const table: Topic<'table'> = {
  pageTitle: '{title} · {round} · Binario', round: 'Round', roundOfSet: '{round} di {of, number}', over: 'Partita finita', phase: 'Fase', bank: 'Banca', priority: 'Priorità',
  operatingOrder: 'Ordine operativo', nobodyOperates: 'Nessuna compagnia ha fatto float',
  lastRound: '{why} La partita finisce dopo il RO {stockRound, number}.{number, number}.',
  lastSet: '{why} La partita finisce dopo i round operativi che seguono il RA {stockRound, number}.',
  undo: 'Annulla la mossa', redo: 'Ripristina la mossa', menu: 'Menu della partita', seed: 'Seme: {seed}',
  followsSite: 'Importata da 18xx.games, e giocata secondo l’interpretazione delle regole di quel sito.', endGame: 'Chiudi la partita di comune accordo',
  tileSupply: 'Tessere disponibili', views: 'Viste', players: 'Giocatori',
  tabs: { map: 'Mappa', lots: 'Aste', stock: 'Borsa', cards: 'Plance', trains: 'Treni', tiles: 'Tessere', log: 'Registro' },
  scores: {
    heading: 'Punteggi finali', winner: '{count, plural, one {Vince {names}} other {{names} vincono a pari merito}}', place: 'Posto', player: 'Giocatore', cash: 'Soldi', holdings: 'Partecipazioni', worth: 'Patrimonio',
  },
};
