import { coach, terms } from '../../../../families/classic/guide/it.ts';
import type { Companion } from '../../../../guide/room.ts';
import { adviceNow, type Moments } from '../coach.ts';
import { figuresIn } from '../figures.ts';

const steps = coach(figuresIn('it').us);

const moments: Moments = {
  contestAsPrinted: [
    'Più giocatori hanno offerto per questa privata, e se la contendono in senso orario.',
    'Passare non ti esclude: dopo un rilancio tocca di nuovo a te. Ma se passano anche gli altri, la prende chi è in testa. Fino ad allora la tua offerta resta impegnata.',
  ],
  contestOnSite: [
    'Più giocatori hanno offerto per questa privata, e se la contendono a partire dall’offerta più bassa.',
    'Questa partita si gioca come su 18xx.games: chi passa è fuori, e la sua offerta si libera.',
  ],
  shortAsPrinted: [
    'La compagnia deve avere un treno, e la tesoreria non basta nemmeno con i tuoi soldi. Vendi azioni, oppure offri una privata a un altro giocatore.',
    'Una vendita svaluta le azioni che ti restano. Nessuno è obbligato a comprare la tua privata, e tu non devi offrirla prima di fallire.',
  ],
};

export const companion: Companion = {
  coach: (game) => ({ ...steps, ...adviceNow(game, moments) }),
  terms: {
    ...terms,
    contest: [
      'Contesa',
      'I rilanci per una privata del 1830 tra chi vi ha già fatto un’offerta. Da regolamento chi passa può rilanciare più tardi; su 18xx.games è fuori.',
      'contesa',
    ],
    'as-printed': [
      'Come da regolamento|18xx.games',
      'Una partita di 1830 giocata secondo il regolamento stampato, come ogni nuova partita se non scegli di giocare come su 18xx.games. Le differenze sono nove, da AP1 ad AP9 nell’elenco delle regole.',
      '',
    ],
  },
  remarks: {
    auction: 'Nel 1830 ce n’è una sola, per le private.',
    emergency: 'Nel 1830, da regolamento, si può vendere anche una privata a un altro giocatore.',
    ending: 'Nel 1830 la fa scattare anche una bancarotta.',
    order: 'Nel 1830 segue i posti a sedere.',
    bankruptcy: 'Chiude una partita di 1830.',
    'stock-market': 'Nel 1830 è una griglia.',
    'best-run': 'Nel 1830 è obbligatoria.',
  },
};
