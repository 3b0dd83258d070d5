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
      B1_1: 'Starting cash goes by the number of players.',
      B2_4: 'A debtor can only sell or repay, and is passed when unable to do either.',
      B2_14:
        'A president’s sale costs one step a share. Anybody else’s costs one step in all, or none with two players.',
      B3_2: 'A concession counts for up to $100 of the president’s certificate, and the major floats at once.',
      B3_4: 'From phase 5, a major floats once half of its shares are sold.',
      B3_6: 'From phase 6, a major that floats trades its cash and its unsold shares for ten times its price.',
      B4_2: 'When the stock round ends, each lot goes to its highest bidder.',
      B4_3: 'In phase 1 a minor starts at $50. Later its price is half the bid, in whole tens and at most $100. Its treasury is twice that, or from phase 3 the whole bid.',
      B4_4: 'Each minor without a bid takes an L out of the depot. If the one in box 1 has none, the next train goes too, whatever it is.',
      B4_5: 'The minor in box 1 leaves the game if nobody bid on it, and takes the next train with it.',
      B4_7: 'Debts grow by half at the end of each stock round, rounded up.',
      B4_8: 'A major that is sold out at the end of a stock round rises one step.',
      B4_9: 'Whoever has most cash goes first. The owner of P7 may count it double.',
      B8_7: 'A major that would have two stations in one city gets the spare one back.',
      B9_2: 'A major whose home is joined to its destination places that station, free.',
      B10_12:
        'Each contract pays the treasury for one route: a large one half of its two ends, a small one $20, $30 or $40 by phase.',
      B11_1: 'A turn without revenue moves the price one step left.',
      B11_2: 'A minor splits its revenue equally with its president, and rises one step.',
      B11_3:
        'A major pays out all, half or nothing; the half that is kept is rounded down to tens. Treasury shares pay the treasury, those in the market nobody.',
      B11_5:
        'Paying nothing moves the price one step left. Paying at least the price moves it one right, and at least twice the price two.',
      B12_15: 'A president with nothing left to sell borrows what is missing, and owes half as much again.',
      B13_5: 'A minor costs twice its price, or $200 from a bid box. Cash settles what the shares do not.',
      B14_2: 'The price first falls one step for each share issued, and all of them fetch that lower price.',
      B15_1: 'Phase 5 closes the concessions, and phase 7 closes P8 and P9.',
      B15_3: 'Phase 3 opens the line between Detroit and Duluth.',
      B16_1: 'A broken bank, or a price at the end of the market, fixes the game’s last operating round.',
      B16_4: 'The score is cash and holdings at their prices, less any debt.',
      BP8_1: 'While a player owns it, it gathers as much credit as it pays, for the corporation that acquires it.',
    },
  },
} as const;

declare module '../../../i18n/messages.ts' {
  interface RoomMessages {
    '1822ca': typeof en;
  }
}

for (const id of ids) registerRooms(id, { 'text/en': [family, en] });
