import type { Topic } from '../messages.ts';

export const lots: Topic<'lots'> = {
  minor: 'Minor',
  concession: 'Concessioni',
  private: 'Private',
  terms: '{price, number, money}, rende {revenue, number, money}',
  income: 'rende {revenue, number, money}',
  towards: '→ {destination}',
  bid: '{player} {price, number, money}',
  next: 'In arrivo',
  more: 'Ancora {count, number}',
  fewer: 'Meno',
  outlook: 'Se il round finisse ora',
  trainsRemoved: 'Treni rimossi',
  minorRemoved: 'Minor rimossa',
  nothing: 'Nulla',
  depot: 'Deposito attuale',
  trains: 'Treno {train}, {count, plural, one {# rimasto} other {# rimasti}}',
  nextOrder: 'Prossimo ordine di turno',
};
