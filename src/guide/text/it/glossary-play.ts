import type { playTerms as english } from '../en/glossary-play.ts';
import type { Worded } from '../shape.ts';

export const playTerms: Worded<typeof english> = {
  '18xx': [
    '18xx',
    'Una famiglia di giochi di investimenti ferroviari nata dal 1829. Quasi tutti hanno per nome un anno.',
    '',
  ],
  auction: ['Asta', 'La vendita dei lotti al miglior offerente.', 'asta|aste'],
  bid: [
    'Offerta|rilanciare',
    'La cifra che proponi per un lotto. Impegna i tuoi soldi, ma la paghi solo se vince.',
    '',
  ],
  charter: [
    'Plancia',
    'La scheda di una compagnia, con tesoreria, treni, private e stazioni ancora da piazzare.',
    'plancia',
  ],
  closing: [
    'Chiudere',
    'Una privata che chiude esce dal gioco, con la sua rendita e il suo potere. Non c’è rimborso.',
    '',
  ],
  corporation: [
    'Compagnia|compagnia pubblica|corporazione',
    'Una ferrovia che costruisce binari e fa correre treni, posseduta dagli azionisti e guidata dal presidente.',
    '',
  ],
  ending: ['Fine della partita', 'La fa scattare la banca che salta.', ''],
  lot: ['Lotto|pila', 'Ciò che va all’asta, per esempio una privata.', 'lotto|lotti'],
  'operating-order': [
    'Ordine operativo|ordine di mercato',
    'Le compagnie giocano per quotazione, dalla più alta.',
    'ordine operativo|ordine di mercato',
  ],
  'operating-round': [
    'Round operativo|turno operativo',
    'Il round in cui ogni compagnia costruisce, fa correre i treni e ne compra di nuovi.',
    'round operativo|round operativi',
  ],
  order: ['Ordine di turno', 'L’ordine dei giocatori nel round azionario.', 'ordine di turno'],
  pass: ['Passare', 'Non fare nulla in un turno. Potrai agire più tardi, a meno che non passino tutti di seguito.', ''],
  power: [
    'Abilità|potere',
    'La mossa speciale che una privata concede al proprietario, per esempio una tessera gratuita.',
    '',
  ],
  priority: [
    'Priorità',
    'Il diritto di agire per primi nel prossimo round azionario. Decide chi può scaricare una compagnia su chi.',
    'priorità',
  ],
  private: [
    'Privata|compagnia privata',
    'Una piccola società senza binari né azioni. Rende una somma fissa e può avere un potere.',
    'privata|private',
  ],
  set: [
    'Serie di round operativi|blocco',
    'I round operativi tra due round azionari. Il loro numero dipende dalla fase.',
    'serie di round operativi',
  ],
  'stock-round': [
    'Round azionario|turno azionario',
    'Il round in cui i giocatori comprano e vendono azioni e fondano compagnie.',
    'round azionario|round azionari',
  ],
  turn: ['Turno', 'Il momento di un giocatore nel round azionario, o di una compagnia nel round operativo.', ''],
};
