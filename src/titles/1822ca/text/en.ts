import { registerRooms } from '../../../engine/index.ts';
import { gistsIn, privatesIn } from '../../../families/1822/text/common-en.ts';
import { en as family } from '../../../families/1822/text/en.ts';
import { ids } from './listing.ts';

const common = privatesIn('$');

const largeMail = { ...common.mail, name: 'Large mail contract' };

const pullman = {
  name: 'Pullman',
  about: 'Becomes a Pullman. The train that takes it may call at extra towns, up to twice its number.',
} as const;

const smallMail = {
  name: 'Small mail contract',
  about: 'Each run brings its major’s treasury $20 for one route, $30 from phase 5 and $40 in phase 7.',
} as const;

const grainTrain = {
  name: 'Grain train',
  about:
    'Becomes a grain train. The train that takes it passes elevators without counting them, and earns $20 for each coast to which it brings grain.',
} as const;

const townRemoval = {
  name: 'Remove a town',
  about: 'Once, in place of the ordinary lays, replaces a single town with plain track of the next colour.',
} as const;

export const en = {
  powers: {
    P1: common.fiveTrain,
    P2: common.permanentLocal,
    P3: common.permanentTwo,
    P4: common.permanentTwo,
    P5: pullman,
    P6: pullman,
    P7: common.doubleCash,
    P8: common.phaseIncome(10),
    P9: common.phaseIncome(5),
    P10: {
      name: 'Station in Winnipeg',
      about:
        'Its major may once place an exchange station in any city of Winnipeg, for free, with no connection and without taking a slot.',
    },
    P11: {
      name: 'Tax Haven',
      about:
        'Once a stock round, buys a share that counts against no limit and is never sold. The owner pays for the first, and the haven’s dividends for the rest.',
    },
    P12: {
      name: 'Early upgrade',
      about:
        'Once, in place of the ordinary lays, upgrades plain track or a single town one colour ahead of the phase.',
    },
    P13: {
      name: 'Sawmill',
      about:
        'Its major may build the sawmill in a town or small city. Open, it adds $20 to a route of every corporation; closed, $10 for that major alone.',
    },
    P14: {
      name: 'Free tiles in Toronto',
      about: 'Once in each turn, its corporation may lay or upgrade Toronto for free, on top of its ordinary lays.',
    },
    P15: {
      name: 'Free tiles in Ottawa',
      about: 'Once in each turn, its corporation may lay or upgrade Ottawa for free, on top of its ordinary lays.',
    },
    P16: {
      name: 'Free tiles in Montréal',
      about: 'Once in each turn, its corporation may lay or upgrade Montréal for free, on top of its ordinary lays.',
    },
    P17: {
      name: 'Free tiles in Québec',
      about: 'Once in each turn, its corporation may lay or upgrade Québec for free, on top of its ordinary lays.',
    },
    P18: {
      name: 'Free tiles in Winnipeg',
      about: 'Once in each turn, its corporation may lay or upgrade Winnipeg for free, on top of its ordinary lays.',
    },
    P19: {
      name: 'Crowsnest Pass',
      about: 'Once, in place of the ordinary lays, its major may lay a tile on F16 without paying the $120.',
    },
    P20: {
      name: 'Yellowhead Pass',
      about: 'Once, in place of the ordinary lays, its major may lay a tile on E11 without paying the $120.',
    },
    P21: {
      name: 'Three free yellow tiles',
      about:
        'In one turn, its major may lay up to three extra yellow tiles for free, but not in big cities or on the $120 mountains.',
    },
    P22: largeMail,
    P23: largeMail,
    P24: smallMail,
    P25: smallMail,
    P26: grainTrain,
    P27: grainTrain,
    P28: common.stationSwap,
    P29: townRemoval,
    P30: townRemoval,
  },
  panel: {
    choose: {
      'open-sawmill': 'An open sawmill: $20 for everybody',
      'closed-sawmill': 'A closed sawmill: $10 for its builder alone',
    },
  },
  board: {
    hex: {
      elevator: 'Grain elevator',
      port: '{coast, select, west {West} other {East}} coast port',
      marker:
        '{option, select, open {Sawmill of {id}, open to all} closed {Sawmill for {id} alone} other {Sawmill of {id}}}',
    },
  },
  run: {
    bonus: {
      sawmill: 'Sawmill',
      port: 'Port',
    },
  },
  workings: {
    rules: {
      ...gistsIn('$'),
      B2_14:
        'A president’s sale costs one step a share. Anybody else’s costs one step in all, or none with two players.',
      B4_8: 'A major that is sold out at the end of a stock round rises one step.',
      B4_9: 'Whoever has most cash goes first. The owner of P7 may count it double.',
      B8_7: 'A major that would have two stations in one city gets the spare one back.',
      B10_12:
        'Each contract pays the treasury for one route: a large one half of its two ends, a small one $20, $30 or $40 by phase.',
      B14_2: 'The price first falls one step for each share issued, and all of them fetch that lower price.',
      B15_1: 'Phase 5 closes the concessions, and phase 7 closes P8 and P9.',
      B15_3: 'Phase 3 opens the line between Detroit and Duluth.',
    },
  },
} as const;

declare module '../../../i18n/messages.ts' {
  interface RoomMessages {
    '1822ca': typeof en;
  }
}

for (const id of ids) registerRooms(id, { 'text/en': [family, en] });
