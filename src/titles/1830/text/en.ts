import { registerRooms } from '../../../engine/index.ts';
import { en as family } from '../../../families/classic/text/en.ts';
import { ids } from './listing.ts';

export const en = {
  powers: {
    SV: {
      name: 'No power',
      about: 'Pays its income and does nothing else.',
    },
    CS: {
      name: 'Extra tile on B20',
      about:
        'The corporation that owns it may once lay a free extra tile on B20, at any point of its turn and with no connection.',
    },
    DH: {
      name: 'Tile and free station on F16',
      about:
        'The corporation that owns it may lay tile 57 on F16 as its tile of the turn, for $120 and with no connection. It may then place a station there for free.',
    },
    MH: {
      name: 'Exchange for an NYC share',
      about:
        'The player who owns it may give it up for a 10% share of NYC, at any moment of a stock or operating round.',
    },
    CA: {
      name: 'Comes with a PRR share',
      about: 'Its first buyer gets a 10% share of PRR for free.',
    },
    BO: {
      name: 'Comes with B&O’s presidency',
      about:
        'Its buyer sets B&O’s par and takes the president’s certificate. It can never be sold, and closes when B&O buys its first train.',
    },
  },
} as const;

declare module '../../../i18n/messages.ts' {
  interface RoomMessages {
    '1830': typeof en;
  }
}

for (const id of ids) registerRooms(id, { 'text/en': [family, en] });
