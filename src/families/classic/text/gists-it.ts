/** What the rules that the classic titles share say, in brief. */
export const gists = {
  A2_6: 'La prima privata si vende al suo prezzo. Quando una delle successive diventa la prima, va al miglior offerente, dopo una contesa se sono più d’uno.',
  A2_14: 'La priorità va a chi siede dopo l’ultimo che ha comprato direttamente una privata.',
  A3_2: 'Chi non può né comprare né vendere passa.',
  A3_3: 'La priorità va a chi siede dopo l’ultimo che ha comprato o venduto.',
  A3_11: 'La quotazione scende di una riga per ogni azione venduta.',
  A4_4: 'Distribuire dà un decimo a ogni azione e sposta la quotazione a destra; le azioni sul mercato pagano la tesoreria, quelle nell’IPO nessuno. Trattenere la sposta a sinistra.',
  A4_5: 'Un turno senza ricavi sposta la quotazione di una casella a sinistra.',
  A4_7: 'Il primo treno 5 chiude tutte le private.',
  A7_11: 'Il presidente in bancarotta vende il vendibile, cede tutti i soldi, e la partita finisce.',
  A8_2: 'Quando la banca salta, si gioca fino alla fine di una serie di round operativi.',
  A8_3: 'Il punteggio somma i soldi, le azioni alla loro quotazione e le private al valore stampato.',
} as const;
