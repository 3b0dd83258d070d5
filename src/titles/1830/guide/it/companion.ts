import { coach, terms } from '../../../../families/classic/guide/it.ts';
import type { Companion } from '../../../../guide/room.ts';
import { figuresIn } from '../figures.ts';

export const companion: Companion = {
  coach: () => coach(figuresIn('it').us),
  terms,
  remarks: {
    auction: 'Nel 1830 ce n’è una sola, per le private.',
    ending: 'Nel 1830 la fa scattare anche una bancarotta.',
    order: 'Nel 1830 segue i posti a sedere.',
    bankruptcy: 'Chiude una partita di 1830.',
    'stock-market': 'Nel 1830 è una griglia.',
    'best-run': 'Nel 1830 è obbligatoria.',
  },
};
