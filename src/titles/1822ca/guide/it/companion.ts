import { coach, remarks, terms } from '../../../../families/1822/guide/it.ts';
import type { Companion } from '../../../../guide/room.ts';
import { figuresIn } from '../figures.ts';

export const companion: Companion = {
  coach: () => coach(figuresIn('it').ca),
  terms: {
    ...terms,
    'bonus-tile': [
      'Tessera bonus',
      'La tessera o la miglioria in più che spetta a una major dopo aver assorbito una minor.',
      'tessera bonus',
    ],
    'big-city': [
      'Grande città',
      'Toronto, Ottawa, Montréal, Québec o Winnipeg: un esagono con più città e tessere proprie, tutte a pagamento.',
      'grande città|grandi città',
    ],
    elevator: [
      'Elevatore di grano',
      'Un paese delle praterie che dà un bonus al treno di una major, e un altro se la rotta tocca anche un porto.',
      'elevatore di grano|elevatori di grano|elevatore|elevatori',
    ],
    'grain-train': [
      'Treno del grano',
      'Si aggancia a un altro treno, che così attraversa gli elevatori senza contarli come fermate.',
      'treno del grano|treni del grano',
    ],
    'mountain-pass': [
      'Passo di montagna',
      'Crowsnest o Yellowhead: esagoni costosi delle Montagne Rocciose, che una privata rende gratuiti.',
      'passo di montagna|passi di montagna',
    ],
    port: ['Porto', 'Una città del 1822CA che dà un bonus alla rotta passata da un elevatore di grano.', 'porto|porti'],
    sawmill: [
      'Segheria',
      'Un segnalino che si piazza con la P13. Aggiunge un bonus a una rotta che si ferma lì.',
      'segheria',
    ],
  },
  remarks: {
    ...remarks,
    'stock-market': 'Nel 1822CA è una sola riga.',
  },
};
