import { registerRooms } from '../../../engine/index.ts';
import { en as family } from '../../../families/1822/text/en.ts';
import { ids } from './listing.ts';

const permanentTwo = {
  name: 'Permanent 2-train',
  about:
    'Becomes a 2P, which never rusts and is outside the train limit. Its earnings may be paid or withheld apart from the rest.',
} as const;

const pullman = {
  name: 'Pullman',
  about: 'Becomes a Pullman. The train that takes it may call at extra towns, up to twice its number.',
} as const;

const largeMail = {
  name: 'Large mail contract',
  about:
    'Each run brings its major’s treasury half the value of the first and last stops of one route. Not for local trains.',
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
    P1: {
      name: '5P train',
      about: 'Becomes a 5-train that never rusts. It counts against the train limit like any other.',
    },
    P2: {
      name: 'Permanent L-train',
      about:
        'Becomes the LP, a local train that never rusts and is outside the train limit. It does not meet the duty to own a train.',
    },
    P3: permanentTwo,
    P4: permanentTwo,
    P5: pullman,
    P6: pullman,
    P7: {
      name: 'Double cash for turn order',
      about:
        'The cash of the player who owns it may count double for the new order of play. It pays a major $20, $40 from phase 5 and $60 in phase 7.',
    },
    P8: {
      name: '$10 × phase, and credit',
      about:
        'Pays a player $10 times the phase each round, and as much again piles up on the card for the corporation that acquires it. Closes in phase 7.',
    },
    P9: {
      name: '$5 × phase, and credit',
      about:
        'Pays a player $5 times the phase each round, and as much again piles up on the card for the corporation that acquires it. Closes in phase 7.',
    },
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
    P28: {
      name: 'Move a station on the charter',
      about: 'Its major may once turn an exchange station into an available one, or the other way round.',
    },
    P29: townRemoval,
    P30: townRemoval,
  },
} as const;

declare module '../../../i18n/messages.ts' {
  interface RoomMessages {
    '1822ca': typeof en;
  }
}

for (const id of ids) registerRooms(id, { 'text/en': [family, en] });
