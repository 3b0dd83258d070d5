import { coach, terms } from '../../../../families/classic/guide/it.ts';
import type { Companion } from '../../../../guide/room.ts';
import { figuresIn } from '../figures.ts';

const { us } = figuresIn('it');

export const companion: Companion = {
  coach: (game) => ({
    ...coach(us),
    ...(game.stockRound === 1 && {
      stock: [
        `Fonda una compagnia, o entra in quella di un altro. Il float arriva con il ${us.float} venduto: il certificato del presidente e altre tre azioni.`,
        'Per arrivarci da solo ti serve cinque volte il prezzo di emissione: dividi i tuoi soldi per cinque prima di sceglierlo. In questo round non si vende.',
      ],
    }),
    'seller-tile': [
      'Vendendo la ER puoi migliorare Ohzu gratis, anche se a comprarla non è una tua compagnia.',
      'Orientala verso i tuoi binari. Le città verdi sono poche, e la tessera che prendi potrebbe mancare altrove.',
    ],
  }),
  terms: {
    ...terms,
    'beginner-game': [
      'Partita per principianti',
      'Il 1889 senza l’asta: ognuno riceve a caso una privata, priva di abilità.',
      'partita per principianti',
    ],
  },
  remarks: {},
};
