import type { Topic } from '../messages.ts';

export const reasons: Topic<'reasons'> = {
  heading: 'Che cosa non si può fare, e perché',
  none: 'In questo passo non c’è nulla di precluso.',
  skipped: 'Passi saltati da {corporation}',
  noSkips: 'Nessun passo è stato saltato.',
  tiles: '{count, plural, one {Un’altra tessera non è ammessa} other {Altre # tessere non sono ammesse}}',
  tile: 'Tessera {tile}',
  block: '{shares, number} {corporation}',
  par: '{corporation} a {price, number, money}',
  train: 'Treno {train}',
  shares: '{shares, plural, =0 {Contanti} one {Un’azione} other {# azioni}}',
  kinds: {
    pass: 'Passare',
    bid: 'Offerte',
    'buy-company': 'Private',
    par: 'Avviare una compagnia',
    'buy-share': 'Comprare azioni',
    'sell-shares': 'Vendere azioni',
    'lay-tile': 'Binari',
    'place-station': 'Stazioni',
    'buy-train': 'Comprare treni',
    bankrupt: 'Bancarotta',
    power: 'Poteri',
  },
};
