import type { Topic } from '../messages.ts';

export const hints: Topic<'hints'> = {
  ask: 'Suggerimento',
  heading: 'Che cosa valuterebbe il computer',
  thinking: 'Ci penso…',
  failed: 'Non è stato possibile caricare i suggerimenti.',
  play: 'Gioca',
  playLabel: 'Gioca questa mossa: {move}',
};
