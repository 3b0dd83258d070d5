import type { playTerms as english } from '../en/glossary-play.ts';
import type { Worded } from '../shape.ts';

export const playTerms: Worded<typeof english> = {
  '18xx': [
    '18xx',
    'Una famiglia di giochi di investimenti ferroviari nata dal 1829 e dal 1830. Quasi tutti hanno per nome un anno.',
    '',
  ],
  acquire: [
    'Assorbire una minor|fondersi|fusione',
    'Nel 1822CA una major compra una minor che raggiunge, e ne eredita cassa, treni, private e stazione.',
    'assorbire|assorbe|assorbono|assorbita|assorbendo',
  ],
  auction: [
    'Asta',
    'La vendita dei lotti al miglior offerente: una volta sola per le private del 1830, in ogni round azionario nel 1822CA.',
    'asta|aste',
  ],
  bid: [
    'Offerta|rilanciare',
    'La cifra che proponi per un lotto. Impegna i tuoi soldi, ma la paghi solo se vince.',
    '',
  ],
  'bid-box': [
    'Casella d’asta',
    'Uno degli spazi in cui stanno i lotti del 1822CA mentre accettano offerte.',
    'casella d’asta|caselle d’asta',
  ],
  'bidding-token': [
    'Gettone d’offerta',
    'Segna la tua offerta su un lotto e resta lì per tutto il round: i gettoni limitano quanti lotti puoi contendere.',
    'gettone d’offerta|gettoni d’offerta|gettone|gettoni',
  ],
  charter: [
    'Plancia',
    'La scheda di una compagnia, con tesoreria, treni, private e stazioni ancora da piazzare.',
    'plancia',
  ],
  closing: [
    'Chiudere',
    'Una privata o una concessione che chiude esce dal gioco, con la sua rendita e il suo potere. Non c’è rimborso.',
    '',
  ],
  concession: [
    'Concessione|convertire',
    'Il diritto esclusivo di fondare una major del 1822CA nelle fasi da 2 a 4. Convertirla paga una parte del certificato del direttore.',
    'concessione|concessioni',
  ],
  corporation: [
    'Compagnia|compagnia pubblica|corporazione',
    'Una ferrovia che costruisce binari e fa correre treni, posseduta dagli azionisti e guidata dal presidente.',
    '',
  ],
  ending: [
    'Fine della partita',
    'La fanno scattare la banca che salta, una bancarotta nel 1830 o la quotazione massima nel 1822CA.',
    '',
  ],
  lot: [
    'Lotto|pila',
    'Ciò che va all’asta: una privata, una concessione o una minor. I lotti aspettano il loro turno in pile scoperte.',
    'lotto|lotti',
  ],
  major: [
    'Major',
    'Una compagnia del 1822CA da dieci azioni, con una destinazione e il diritto di assorbire le minor.',
    'major',
  ],
  minor: [
    'Minor',
    'Una piccola compagnia del 1822CA, con un solo proprietario e una sola stazione. Divide sempre gli incassi con lui.',
    'minor',
  ],
  'operating-order': [
    'Ordine operativo|ordine di mercato',
    'Le compagnie giocano per quotazione, dalla più alta. Nel 1822CA tutte le minor precedono le major.',
    'ordine operativo|ordine di mercato',
  ],
  'operating-round': [
    'Round operativo|turno operativo',
    'Il round in cui ogni compagnia costruisce, fa correre i treni e ne compra di nuovi.',
    'round operativo|round operativi',
  ],
  order: [
    'Ordine di turno',
    'L’ordine dei giocatori nel round azionario: per posto nel 1830, per contanti nel 1822CA.',
    'ordine di turno',
  ],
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
