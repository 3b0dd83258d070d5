import type { Translation } from '../messages.ts';
import type { en } from './en.ts';

type Part<Name extends keyof typeof en.companion> = Translation<(typeof en.companion)[Name]>;

const lastRounds: Part<'lastRounds'> = {
  rounds: 'Round operativi rimasti',
  roundsInSet: 'Round operativi rimasti in questa serie',
  untilBank: 'Continua finché salta la banca',
  untilBankHint: 'Nei round azionari intermedi passano tutti.',
  bank: 'Soldi in banca',
  roundsPerSet: 'Round nelle serie seguenti',
  detailed: 'Private e altri dividendi',
  players: 'Giocatori',
  player: 'Giocatore {seat, number}',
  privatesHint:
    'Il reddito è ciò che le private pagano a ogni round. Le azioni su una privata, e i loro dividendi, contano come del proprietario.',
  corporations: 'Compagnie',
  sharesHint:
    'Scrivi le azioni di ciascuno: 6 per il 60%. Una cifra o Invio porta al campo seguente. Le righe vuote non contano.',
  add: 'Aggiungi un’altra compagnia',
  owner: 'Proprietario',
  columns: {
    name: 'Nome',
    cash: 'Soldi',
    income: 'Reddito',
    privates: 'Valore private',
    owed: 'Dovuto',
    shares: 'Azioni',
    price: 'Prezzo',
    row: 'Riga del mercato',
    revenue: 'Ricavi',
    dividend: 'Dividendo',
    pool: 'Azioni nel mercato',
  },
  field: '{name} ({of})',
  sharesOf: 'Azioni {corporation} di {player}',
  whichRow: 'Riga di {corporation} dall’alto, e prezzo seguente',
  rowThen: '{row, number}\n→{price, number}',
  missing: 'Ancora da compilare: {fields}{more, plural, =0 {} one {, più un altro campo} other {, più altri # campi}}.',
  mistake:
    '{field}: {fault, select, price {il mercato non ha questo prezzo} tens {i ricavi sono multipli di 10} shares {ce ne sono solo {most, number}} other {scrivi un numero intero, di sette cifre al massimo}}.',
  endless: 'Con queste cifre la banca non salta.',
  sums: {
    cash: 'Soldi',
    stake: '{corporation}: {shares, number} × {price, number, money}',
    paying: '{corporation}: {shares, number} × ({price, number, money} + {perShare, number, money} di dividendi)',
    income: 'Reddito: {rounds, number} × {income, number, money}',
    other: 'Private, meno il dovuto',
  },
  prices: {
    heading: 'Prezzi',
    now: 'Ora',
    round: 'RO {number, number}',
    laterRound: 'RO +{set, number}.{number, number}',
    bank: 'Banca',
  },
  clear: 'Svuota il foglio',
  restore: 'Ripristina il foglio',
};

const bestRun: Part<'bestRun'> = {
  hint: 'Scegli un esagono per metterci tessera e stazioni. Premi di nuovo una tessera per ruotarla. La mappa resta su questo dispositivo.',
  noStation: 'Scegli una città sulla mappa e dai una stazione a {corporation}.',
  noTrain: 'Dai un treno a {corporation}.',
  corporation: 'Compagnia',
  addTrain: 'Aggiungi un treno {train}',
  removeTrain: 'Togli un treno {train}',
  tile: 'Tessera {tile}',
  noTile: 'Nessuna tessera',
  city: 'Stazioni nella città {number, number}{count, plural, =0 {} other {, verso {hexes}}}',
  kinds: { home: 'Sede', destination: 'Destinazione', ordinary: 'Ordinaria', slotless: 'Senza posto' },
  spareSlot: 'Ha un posto in più, ancora libero',
  marker: 'Messo qui da {corporation}',
  done: 'Fatto',
  use: 'Usala',
  clear: 'Svuota la mappa',
  link: {
    linked: 'Questa posizione viene da un link. La tua mappa non è cambiata.',
    keep: 'Usala come mia mappa',
    leave: 'Torna alla mia',
    misfit: 'Il link è danneggiato, o è di un altro titolo: «{item}» non va bene. Questa è la tua mappa.',
  },
};

const chips: Part<'chips'> = {
  strip: 'Mostra ogni dividendo appena è pagato',
  nothing: 'Non c’è ancora stato un round operativo.',
  way: 'Come regolare i conti',
  netted: 'A saldo',
  each: 'Ogni dividendo',
  rounds: 'Round',
  set: 'Round operativi dopo il RA {stockRound, number}',
  income: 'Private',
  earned: 'Incassi',
  other: 'Altro',
  net: 'Saldo',
  takes: 'prende {amount, number, money}',
  pays: 'paga {amount, number, money}',
  nettedHint:
    'Ognuno regola i conti con la banca una volta sola. Gli «incassi» sono i dividendi e il reddito delle private: se il resto è stato pagato subito, consegna solo quelli.',
};

const putAway: Part<'putAway'> = {
  heading: '{title}: come rimettere la partita sul tavolo',
  map: 'Fotografa la mappa, per le tessere e le stazioni.',
  print: 'Stampa',
  players: 'Giocatori, in ordine di turno',
  turn: 'Tocca a',
  cards: '{train} ({left, plural, =0 {tutte le altre} one {# carta} other {# carte}})',
  lots: 'Da vendere, in ordine',
  cell: '{price, number, money}:',
  cellOfGrid: '{price, number, money}, riga {row, number}, colonna {column, number}:',
  stack: '{corporations}{count, plural, one {} other { (dall’alto in basso)}}',
  president: 'Presidente',
  par: 'Prezzo iniziale',
  shares: '{count, plural, one {# azione} other {# azioni}}',
  holding: '{corporation}\u00a0×{count, number}',
  presidency: '{corporation}\u00a0×{count, number} (presidente)',
};

export const it: Translation<typeof en> = {
  companion: {
    toTable: 'Torna al tavolo',
    owned: 'Possiede',
    leadingBids: 'Offerte in testa',
    lastRounds,
    bestRun,
    chips,
    putAway,
  },
};
