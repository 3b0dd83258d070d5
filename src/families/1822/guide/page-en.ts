import type { FamilyFigures } from './figures.ts';

/** What the page of every title of the family says alike. */
export const page1822 = ({ box, names, holdingLimit, poolLimit, raise }: FamilyFigures) =>
  ({
    sections: {
      turn: [
        'Acquire privates from players.',
        'Lay track: one tile, or for a major from phase 3 two yellow tiles or one upgrade.',
        `A major checks its destination, and may place a station for ${box.station(1)}.`,
        'Run the trains. A minor splits its revenue in half; a major pays all, half or nothing.',
        'Buy trains. With none, it must.',
        'A major may acquire a minor, then issue or redeem shares.',
      ],
      purses: { corporations: 'Minors', successors: 'Majors' },
      flows: {
        bids: 'Winning bids, shares from the open market, and loans repaid.',
        income: 'Dividends, half of a minor’s revenue, the income of privates and concessions, and shares sold.',
        minorCapital: 'Its starting capital, which from phase 3 is the whole bid, and the other half of its revenue.',
        minorBuilding: 'Trains and terrain.',
        shares: 'The founder’s part of a conversion, and each share bought from the treasury.',
        takeover: 'The cash part of the price of a minor.',
        majorIncome: `${box.price('C1')} for the concession, withheld revenue, dividends on treasury shares, mail, and shares issued.`,
        majorBuilding: 'Trains, terrain, stations, and shares redeemed.',
        inheritance: 'All the minor’s cash, when it is acquired.',
      },
      moneyNote:
        'Revenue always comes from the bank: paying a dividend takes nothing out of a treasury. And unlike in 1830, what you pay for a treasury share goes to the major.',
      capital: [
        [
          'Incremental capitalisation',
          'A major holds its unsold shares. It gets the current share price for each one that a player buys, and their dividends until then.',
        ],
        [
          'Minors',
          `A minor floats as soon as it is won. It gets ${box.minorCapital} in phase 1, twice its price in phase 2, and the whole bid from phase 3.`,
        ],
        [
          'Majors, phases 2 to 4',
          `The owner of the concession picks a par of ${box.pars}, and pays twice that less ${box.price('C1')}, which the bank adds. The major floats at once, with ${box.presidency} sold. ${names.lead}’s president’s certificate is a single share, and costs nothing more.`,
        ],
        [
          'Majors, from phase 5',
          `Anybody may start one, and it floats with ${box.float} sold. From phase 6 the bank takes the players’ money, and pays ${box.shares} times the price on floating.`,
        ],
      ],
      limits: [
        [
          'Holding limit',
          `A player may buy up to ${holdingLimit} of a major. Shares received for a minor may go beyond that. A minor has one certificate, worth twice its price, which is never sold.`,
        ],
        [
          'Certificate limit',
          `Share certificates, minors, concessions, privates and leading bids count one each. The Tax Haven does not, nor does anything in the yellow zone.`,
        ],
        [
          'The open market',
          `It takes at most ${poolLimit} of a major. Shares can be sold only once the major has operated.`,
        ],
      ],
      privates:
        'Privates have no price: they are won in the bid boxes. A player gets the income, but nearly every power works only for a corporation, which acquires the private for nothing.',
      emergency: {
        heading: 'The emergency sale and the loan',
        lead: 'Every corporation must end its turn with a train, even one that has no route. If it cannot pay for the bank’s cheapest, the money is found in this order.',
        steps: [
          ['The treasury', 'It is emptied first. A major cannot issue shares for the purpose.'],
          ['The president’s cash', 'It covers the rest, as a gift.'],
          [
            'The president’s shares',
            'Sold under the usual rules, and no more than are needed. The corporation in trouble must keep its president.',
          ],
          [
            'A loan',
            `The bank lends what is still missing. The debt grows by ${box.interest} at once, and again at the end of every stock round. A player in debt can neither buy nor bid.`,
          ],
        ],
      },
    },
    loop: {
      stock: [
        'On your turn, sell shares of majors and repay loans if you wish.',
        `Then do one thing: buy one share; or convert a concession, from phase 2; or make up to ${box.bidsPerTurn} bids.`,
        'The round ends when all pass in a row. Each lot then goes to its highest bidder, who pays.',
        'The new order of play goes by cash, the richest first.',
      ],
      operating: [
        `Privates and concessions pay their owners, most of them ${box.income('C1')}.`,
        'All minors take a turn, then all majors, the highest share price first:',
      ],
    },
    points: {
      clock: [
        'The clock runs by itself',
        'Each minor that gets no bid takes an L-train out of the depot. If it stood in the first box, one more train of any kind goes with it, and that can start a phase.',
      ],
      shortLived: [
        'Minors do not last',
        'They cannot afford the later trains. Build each one towards the major that will acquire it.',
      ],
      noBids: ['Nobody bids', 'A first stock round without a bid ends the game. There is no bankruptcy.'],
      score: [
        'The score',
        `Cash, shares at their price, minors at twice theirs, concessions at ${box.price('C1')} and all that the Tax Haven holds, less debt. Other privates and treasuries count for nothing.`,
      ],
      bidding: [
        'Bidding',
        `Bids and share dealing mix through the whole stock round. Bids go in steps of ${raise}. Each lot on which you bid takes a token until the round ends, even once you are outbid; only a leading bid ties up money.`,
      ],
      conversion: [
        'From L to 2',
        `An L-train earns little and rusts with the first 3-train. For ${box.conversion} its owner turns it into a 2, and the first 2 opens phase 2.`,
      ],
      destinations: [
        'Destinations',
        'Once its track joins its home to its destination, a major gets a free station there. One route that visits both then counts the destination twice.',
      ],
      minors: [
        'Minors',
        `${box.minors} of them, each with one owner and one station.`,
        `In phase 1 they start at ${box.minorPar}, with ${box.minorCapital}.`,
        'One tile a turn, yellow or green.',
        'Revenue is always split with the owner.',
      ],
    },
    phases: {
      '1': `Minors start at ${box.minorPar} with ${box.minorCapital}, whatever the bid.`,
      '2': 'Concessions can be converted. A minor’s price follows its bid.',
      '4': 'A minor may keep only one train.',
      '5': `Concessions close. New majors float at ${box.float}.`,
      '6': 'New majors get full capitalisation.',
      '7': `${names.income[0]} and ${names.income[1]} close.`,
    },
    trains: {
      L: `One city with its owner’s station, and perhaps one town. Becomes a 2 for ${box.conversion}.`,
      '2': 'The other side of the L’s card.',
      '5': 'The first closes the concessions.',
      '6': 'The first brings full capitalisation.',
      E: 'The other side of the 7’s card. Any distance between two of its owner’s stations; only cities with those stations pay, and they pay double.',
      '2P': 'A permanent 2-train, outside the limit. From P3 or P4.',
      LP: `A permanent L-train, outside the limit. From ${names.permanentLocal}.`,
      '5P': 'An ordinary 5-train, free with P1.',
    },
  }) as const;
