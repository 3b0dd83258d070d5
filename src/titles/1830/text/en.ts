import { registerRooms } from '../../../engine/index.ts';
import { en as family } from '../../../families/classic/text/en.ts';
import { gists } from '../../../families/classic/text/gists-en.ts';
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
        'The player who owns it may give it up for a 10% share of NYC, in their own stock turn or between any two turns (as 18xx.games plays it, at any moment).',
    },
    CA: {
      name: 'Comes with a PRR share',
      about: 'Its first buyer gets a 10% share of PRR for free.',
    },
    BO: {
      name: 'Comes with B&O’s presidency',
      about:
        'Its buyer sets B&O’s par and takes the president’s certificate. No corporation may buy it, and it closes when B&O buys its first train.',
    },
  },
  workings: {
    rules: {
      ...gists,
      A1_1: 'The bank shares $2,400 equally among the players.',
      A2_9: 'Each time that everybody passes before SV is sold, it gets $5 cheaper.',
      A2_10: 'When everybody passes after SV is sold, the privates that have owners pay their income.',
      A3_6: 'With 60% out of the IPO a corporation floats, and the bank gives it ten times its par.',
    },
  },
} as const;

declare module '../../../i18n/messages.ts' {
  interface RoomMessages {
    '1830': typeof en;
  }
}

for (const id of ids) registerRooms(id, { 'text/en': [family, en] });
