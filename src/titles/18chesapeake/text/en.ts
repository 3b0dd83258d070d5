import { registerRooms } from '../../../engine/index.ts';
import { en as family } from '../../../families/classic/text/en.ts';
import { gists } from '../../../families/classic/text/gists-en.ts';
import type { FamilyMessages } from '../../../i18n/room.ts';
import type { ChesapeakeVocabulary } from '../rules/vocabulary.ts';
import { ids } from './listing.ts';

const linkedTiles = (hexes: string) => ({
  name: `Two free tiles on ${hexes}`,
  about: `The corporation that owns it may once lay two free tiles that join each other, 8s or 9s, on ${hexes}: in its tile step, besides its ordinary tile, and with no connection. An ordinary tile on either hex ends the power.`,
});

export const en = {
  refusals: {
    'one-purchase': 'A turn allows one purchase, which ends it.',
    'linked-tiles-only': '{company} lays only tiles 8 and 9.',
    'tiles-must-join': 'The two tiles of {company} must join: this one has to point at {hex}.',
    'linked-hex-built': '{company} lost its power when a tile was laid on {hex}.',
  },
  doing: { second_tile: 'must lay the private’s second tile' },
  steps: {
    'second-tile': { name: 'Second tile', prompt: 'Lay the private’s second tile, joined to the first.', pass: 'Pass' },
  },
  powers: {
    'D&R': { name: 'No power', about: 'Pays its income and does nothing else.' },
    'C-P': linkedTiles('H2 and I3'),
    'B&S': linkedTiles('F4 and G5'),
    'C&OC': {
      name: 'Tile and free station on D2',
      about:
        'The corporation that owns it may lay tile 57 on D2 as its tile of the turn, for $80 and with no connection. It may then place a station there for free.',
    },
    'B&OR': {
      name: 'Comes with a B&O share',
      about: 'Its first buyer gets a 10% share of B&O for free. It pays no income.',
    },
    CV: {
      name: 'Comes with a drawn presidency',
      about:
        'Its buyer sets the par of the corporation drawn before the auction, and takes its 20% president’s certificate. No corporation may buy it, and it closes when the drawn one buys its first train.',
    },
  },
  chesapeake: {
    exportDue: 'When this set of operating rounds ends, the next train is exported if it is a 2, 3 or 4.',
    drawn: 'Drawn for CV',
    comesWith: 'CV comes with the presidency of',
    presidency: 'The president’s certificate is {percent, number}%.',
    removed: '{percent, number}% has left the game.',
    removal:
      'Buying a share of your rival’s corporation from the open market first removes one there. If it was the last, you get nothing.',
  },
  workings: {
    rules: {
      ...gists,
      A1_1: 'The bank shares $2,400 equally among the players.',
      A3_6: 'With 60% out of the IPO a corporation floats, and the bank gives it ten times its par.',
      A2_9: 'Each time that everybody passes before D&R is sold, it gets $5 cheaper.',
      A2_10:
        'When everybody passes after D&R is sold, the privates that have owners pay their income, and a train is exported.',
      K1_2: 'One corporation is drawn before the auction, and its presidency comes with CV.',
      K5_2: 'After each set of operating rounds, and when all pass in the auction, the next train is exported if it is a 2, 3 or 4.',
      K7_3: 'With two players, the rest of the IPO goes to the open market when a corporation floats.',
      K7_4: 'With two players, a share in the open market leaves the game when the president’s rival buys there (as 18xx.games plays it, from the IPO too).',
    },
  },
} as const satisfies FamilyMessages<ChesapeakeVocabulary>;

declare module '../../../i18n/messages.ts' {
  interface RoomMessages {
    '18Chesapeake': typeof en;
  }
}

for (const id of ids) registerRooms(id, { 'text/en': [family, en] });
