import type { Topic } from '../messages.ts';

export const cards: Topic<'cards'> = {
  players: 'Giocatori', corporations: 'Compagnie', unstarted: 'Non ancora avviate', shares: 'Azioni', cash: 'Soldi', freeCash: 'Liberi', tokens: 'Gettoni',
  certificates: 'Cert.', outOf: '{count, number}/{limit, number}', worth: 'Patrimonio', debt: 'Debito', priority: 'Priorità', price: 'Prezzo',
  at: 'a {par, number, money}', ipo: 'IPO', ipoAt: 'IPO, a {par, number, money}', treasury: 'Tesoreria', pool: 'Mercato', trains: 'Treni',
  trainsOutOf: 'Treni (limite {limit, number})', stations: 'Stazioni', exchangeStations: '{count, number} + {exchange, number} di scambio',
  lastRun: { heading: 'Ultima corsa', line: 'Ultima corsa: <run></run>', payout: '{revenue, number, money}', part: '{revenue, number, money} divisi', withhold: '{revenue, number, money} trattenuti' },
  minors: 'Minor', privates: 'Private', presidentOf: '★ {percent, number}%', onPrivate: '+1 su {company}', sold: 'Venduta in questo round', soldShort: 'venduta',
  notFloated: 'Senza float', home: 'Sede: {hex}', destination: 'Destinazione: {hex}', destinationReached: 'Destinazione: {hex}, raggiunta',
  income: 'Reddito a ogni round operativo', onCard: 'Sulla carta: {amount, number, money}', sharesOnCard: 'Azioni: {corporations}',
  concession: 'Il diritto di avviare {corporation}.',
  takenBy: '{kinds, plural, one {Le major} other {Major e minor}} possono acquisirla dalla fase {phase}.',
  soldTo: 'Le compagnie possono comprarla dalla fase {phase}, a un prezzo tra {min, number, money} e {max, number, money}.',
  blocks: 'Finché è di un giocatore, nessuno costruisce in {hexes}.',
  depot: {
    heading: 'Treni', train: 'Treno', price: 'Prezzo', left: 'Rimasti', unlimited: '∞', rusts: 'Arrugginisce in fase', owners: 'Proprietari',
    availableFrom: 'dalla fase {phase}', tradeIn: '{price, number, money} con permuta ({trains})', pool: 'Nel mercato aperto',
  },
  phases: {
    heading: 'Fasi', phase: 'Fase', startedBy: 'Inizia con', limit: 'Limite di treni', limits: '{major, number} (minor {minor, number})', tiles: 'Tessere', rounds: 'RO',
    colors: { yellow: 'Gialle', green: 'Verdi', brown: 'Marroni', gray: 'Grigie' },
  },
};
