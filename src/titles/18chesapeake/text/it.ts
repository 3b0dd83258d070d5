import { registerRooms } from '../../../engine/index.ts';
import { it as family } from '../../../families/classic/text/it.ts';
import { gists } from '../../../families/classic/text/gists-it.ts';
import type { Translation } from '../../../i18n/messages.ts';
import type { en } from './en.ts';
import { ids } from './listing.ts';

const linkedTiles = (hexes: string) => ({
  name: `Due tessere gratuite in ${hexes}`,
  about: `La compagnia che la possiede può posare una volta due tessere gratuite unite tra loro, 8 o 9, in ${hexes}: nel passo delle tessere, oltre a quella normale e senza collegamento. Una tessera normale in uno dei due esagoni annulla l’abilità.`,
});

const it: Translation<typeof en> = {
  refusals: {
    'one-purchase': 'In un turno si fa un solo acquisto, che lo conclude.',
    'linked-tiles-only': '{company} posa soltanto le tessere 8 e 9.',
    'tiles-must-join': 'Le due tessere di {company} devono unirsi: questa deve puntare verso {hex}.',
    'linked-hex-built': '{company} ha perso la sua abilità quando è stata posata una tessera in {hex}.',
  },
  doing: { second_tile: 'deve posare la seconda tessera della privata' },
  steps: {
    'second-tile': {
      name: 'Seconda tessera',
      prompt: 'Posa la seconda tessera della privata, unita alla prima.',
      pass: 'Passa',
    },
  },
  powers: {
    'D&R': { name: 'Nessuna abilità', about: 'Paga il suo reddito e non fa altro.' },
    'C-P': linkedTiles('H2 e I3'),
    'B&S': linkedTiles('F4 e G5'),
    'C&OC': {
      name: 'Tessera e stazione gratuita in D2',
      about:
        'La compagnia che la possiede può posare la tessera 57 in D2 come tessera del turno, per $80 e senza collegamento. Poi può piazzarvi gratis una stazione.',
    },
    'B&OR': {
      name: 'Include un’azione B&O',
      about: 'Chi la compra per primo riceve gratis un’azione del 10% di B&O. Non dà reddito.',
    },
    CV: {
      name: 'Include una presidenza estratta',
      about:
        'Chi la compra fissa il prezzo di emissione della compagnia estratta prima dell’asta, e ne prende il certificato del presidente del 20%. Nessuna compagnia può comprarla, e chiude quando quella estratta compra il primo treno.',
    },
  },
  chesapeake: {
    exportDue:
      'Alla fine di questa serie di round operativi, il prossimo treno viene esportato se è un 2, un 3 o un 4.',
    drawn: 'Estratta per la CV',
    comesWith: 'La CV include la presidenza di',
    presidency: 'Il certificato del presidente vale il {percent, number}%.',
    removed: 'Il {percent, number}% è uscito dal gioco.',
    removal:
      'Se compri dal mercato aperto un’azione di una compagnia del rivale, prima ne esce una dal gioco. Se era l’ultima, non ricevi nulla.',
  },
  workings: {
    rules: {
      ...gists,
      A1_1: 'La banca divide $2.400 in parti uguali tra i giocatori.',
      A3_6: 'Con il 60% fuori dall’IPO una compagnia fa float, e riceve dalla banca dieci volte il prezzo di emissione.',
      A2_9: 'Ogni volta che tutti passano prima che D&R sia venduta, il suo prezzo cala di $5.',
      A2_10:
        'Quando tutti passano dopo la vendita di D&R, le private già vendute pagano il reddito, e viene esportato un treno.',
      K1_2: 'Prima dell’asta si estrae una compagnia, la cui presidenza va con la CV.',
      K5_2: 'Dopo ogni serie di round operativi, e quando tutti passano nell’asta, il prossimo treno viene esportato se è un 2, un 3 o un 4.',
      K7_3: 'In due, quando una compagnia fa float il resto dell’IPO passa al mercato aperto.',
      K7_4: 'In due, un’azione del mercato aperto esce dal gioco quando il rivale del presidente compra lì (come su 18xx.games, anche dall’IPO).',
    },
  },
};

for (const id of ids) registerRooms(id, { 'text/it': [family, it] });
