import { registerRooms } from '../../../engine/index.ts';
import { en as family } from '../../../families/classic/text/en.ts';
import { gists } from '../../../families/classic/text/gists-en.ts';
import type { FamilyMessages } from '../../../i18n/room.ts';
import type { Vocabulary1889 } from '../rules/vocabulary.ts';
import { ids } from './listing.ts';

export const en = {
  powers: {
    TR: { name: 'No power', about: 'Pays its income, and keeps Takamatsu from growing while a player owns it.' },
    MF: {
      name: 'Lay the port',
      about:
        'The player who owns it may once lay the port, a town worth ¥30, on B11, G10, I12 or J9: in a stock round, before any corporation’s turn, or in the track step of one of their own. It is free and needs no connection.',
    },
    ER: {
      name: 'Green tile in Ohzu',
      about:
        'The player who sells it to a corporation may at once upgrade Ohzu (C4) to green, free and with no connection.',
    },
    SMR: {
      name: 'Free mountains',
      about: 'The corporation that owns it builds on mountains for nothing, unless they have a river too.',
    },
    DR: {
      name: 'Exchange for an IR share',
      about:
        'The player who owns it may give it up for a 10% share of IR from the IPO, at any moment after the auction.',
    },
    SIR: { name: 'No power', about: 'Its income is all that it brings.' },
    UTF: {
      name: 'Never closes for a player',
      about:
        'If a player owns it when the first 5-train is bought, it stays open and pays ¥50 from then on, but can no longer be sold.',
    },
  },
  refusals: {
    'port-only': 'MF lays only the port, tile 437.',
    'port-not-now':
      'The port is laid in a stock round, before a corporation’s turn, or in the track step of a corporation that MF’s owner runs.',
    'port-not-on-site': 'This game follows 18xx.games, which allows no port in a turn in which ER’s tile was declined.',
    'bank-after-sale': 'The president has sold shares for this train, so it must come from the bank.',
  },
  doing: { seller_tile: 'must decide whether to upgrade Ohzu' },
  steps: {
    'seller-tile': {
      name: 'Ohzu',
      prompt: 'You have sold ER. Lay a green tile on Ohzu (C4) now, free, or lose the chance.',
      pass: 'Leave Ohzu as it is',
    },
  },
  board: { hex: { portSite: 'A site for MF’s port, except in the beginner game', portTown: 'The port' } },
  workings: {
    rules: {
      ...gists,
      J1_1: 'Each player starts with ¥420, or with ¥390 if five or six play.',
      A2_9: 'TR gets ¥5 cheaper each time that everybody passes before it is sold.',
      A2_10: 'Once TR is sold, a round of passes makes the privates that have owners pay.',
      J3_3: 'With half its shares out of the IPO a corporation floats, and the bank gives it ten times its par.',
      J4_1: 'Every newly floated corporation places its home as the operating round begins.',
    },
  },
} as const satisfies FamilyMessages<Vocabulary1889>;

declare module '../../../i18n/messages.ts' {
  interface RoomMessages {
    '1889': typeof en;
  }
}

for (const id of ids) registerRooms(id, { 'text/en': [family, en] });
