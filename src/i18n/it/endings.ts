import type { Topic } from '../messages.ts';

export const endings: Topic<'endings'> = {
  bank: 'La banca ha finito i soldi.',
  bankruptcy: 'Un presidente è andato in bancarotta.',
  market: 'Una quotazione ha raggiunto la fine del mercato.',
  agreement: 'I giocatori hanno deciso di fermarsi.',
  'round-limit': 'La partita ha raggiunto il limite di round.',
};
