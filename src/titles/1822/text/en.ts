import { registerRooms } from '../../../engine/index.ts';
import { gistsIn, privatesIn } from '../../../families/1822/text/common-en.ts';
import { en as family } from '../../../families/1822/text/en.ts';
import { ids } from './listing.ts';

const common = privatesIn('£');

const pullman = {
  name: 'Pullman',
  about: 'Becomes a Pullman, for a major or a minor. The train that takes it may call at any number of extra towns.',
} as const;

export const en = {
  powers: {
    P1: common.fiveTrain,
    P2: {
      name: 'Remove a town',
      about: 'Once, as one of the ordinary lays, replaces a single town with plain track of the next colour.',
    },
    P3: common.permanentTwo,
    P4: common.permanentTwo,
    P5: {
      name: 'Station in the Channel',
      about:
        'Once, its major places an exchange station in the English Channel, free and unconnected, upgrading it first if it is full. Or it makes an exchange station available.',
    },
    P6: common.mail,
    P7: common.mail,
    P8: {
      name: 'Cheaper hills',
      about:
        'Its corporation chooses for good: one free tile on a hill or mountain, or £20 off every £60 hill and every mountain.',
    },
    P9: common.doubleCash,
    P10: {
      name: 'Cheaper rivers and estuaries',
      about:
        'Every river costs its corporation £10 less. Twice it may also take £40 off a tile that reaches an estuary; the second time closes it.',
    },
    P11: {
      name: 'Early upgrade',
      about: 'Once, as the upgrade of the turn, upgrades plain track or a single town one colour ahead of the phase.',
    },
    P12: {
      name: 'Extra tiles',
      about:
        'Once, before or after the ordinary lays, gives one more upgrade or yellow tile, or for a major two yellow tiles.',
    },
    P13: pullman,
    P14: pullman,
    P15: common.phaseIncome(10),
    P16: {
      name: 'Tax Haven',
      about:
        'Its owner may buy one share for it, which counts against no limit and is never sold. An option lets it buy more from its dividends, one a stock round.',
    },
    P17: {
      name: 'Move a lot',
      about: 'Once, its major moves a lot that waits in a pile to the bottom, or to just behind the bid boxes.',
    },
    P18: common.stationSwap,
    P19: common.permanentLocal,
    P20: common.phaseIncome(5),
    P21: {
      name: 'Humber bridge',
      about:
        'In place of the ordinary lays, a corporation with a station in Hull or Grimsby lays a free tile on either or both, across the estuary.',
    },
  },
  panel: {
    choose: {
      'free-hill': 'One free tile on a hill or mountain',
      'cheaper-hills': '£20 off every £60 hill and every mountain',
    },
  },
  board: {
    hex: {
      approach: 'The first tile must lead into London',
      heldApproach:
        'Approach to London of {id}: the first tile needs its holder’s consent, or without a holder must lead there',
      gate: 'A route through here must end in France. The two count as one stop',
      exclusive: 'One run may use only one of the two lines to Merthyr Tydfil',
    },
  },
  workings: {
    rules: {
      ...gistsIn('£'),
      G1_1: 'Starting cash goes by the number of players.',
      G2_2: 'A major that is sold out at the end of a stock round goes up a row, or at the top down and right, to the same price.',
      G2_3: 'Each share that is sold or issued moves the price down a row. A sale is paid before the fall, and an issue after it.',
      G6_1: 'A broken bank ends the game with this set of operating rounds, and the top price with this round.',
      B4_9: 'Whoever has most cash goes first. The owner of P9 may count it double.',
      B10_12: 'Each mail contract pays the treasury half of the two ends of one route.',
      B15_1: 'Phase 5 closes the concessions, and phase 7 closes P15 and P20.',
    },
  },
} as const;

declare module '../../../i18n/messages.ts' {
  interface RoomMessages {
    britain: typeof en;
  }
}

for (const id of ids) registerRooms(id, { 'text/en': [family, en] });
