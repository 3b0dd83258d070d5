import type { Figures } from '../figures.ts';
import type { FlowId } from '../profile.ts';
import type { GuideText } from '../../../../guide/text/shape.ts';

export const page = ({ ca, holdingLimit, poolLimit, raise }: Figures) =>
  ({
    tagline:
      'The system of 1822, stretched across Canada: the widest and longest game of its family, with an auction in every stock round.',
    lead: 'You start small. You bid for a minor, build its first line and live on half its earnings. Then you found a major, fold your minors into it and drive it across the continent. Only your own wealth counts at the end.',
    next: [
      { title: '1822', why: 'The game from which it comes, on a crowded map where every line leads to London.' },
      { title: '1830', why: 'The opposite temper: the stock market is a weapon, and a president can go bankrupt.' },
    ],
    loop: {
      setup: [
        'The map is all of Canada, from the Pacific to Halifax.',
        `The bank begins with ${ca.bank}. Four players get ${ca.cashOfFour} each; ${ca.fewest} get ${ca.cashOfFewest}, and ${ca.most} get ${ca.cashOfMost}.`,
        'Three piles are shuffled face up: minors with M6 on top, concessions with CPR’s, and privates with P1.',
        `The bid boxes take ${ca.minorBoxes} minors, ${ca.concessionBoxes} concessions and ${ca.privateBoxes} privates.`,
        `Each player gets bidding tokens, ${ca.tokensOfFour} with four. The first order of play is drawn.`,
      ],
      stock: [
        'On your turn, sell shares of majors and repay loans if you wish.',
        `Then do one thing: buy one share; or convert a concession, from phase 2; or make up to ${ca.bidsPerTurn} bids.`,
        'The round ends when all pass in a row. Each lot then goes to its highest bidder, who pays.',
        'The new order of play goes by cash, the richest first.',
      ],
      operating: [
        `Privates and concessions pay their owners, most of them ${ca.income('C1')}.`,
        'All minors take a turn, then all majors, the highest share price first:',
      ],
      end: [
        'When the bank runs out, the set of operating rounds is finished, with one round more.',
        `A share price of ${ca.endPrice} ends the game after that operating round.`,
        'If nobody bids in the first stock round, the game ends there.',
        'Add your cash, shares and minors, less any debt. The highest total wins.',
      ],
    },
    turn: [
      'Acquire privates from players.',
      'Lay track: one tile, or for a major from phase 3 two yellow tiles or one upgrade.',
      `A major checks its destination, and may place a station for ${ca.station(1)}.`,
      'Run the trains. A minor splits its revenue in half; a major pays all, half or nothing.',
      'Buy trains. With none, it must.',
      'A major may acquire a minor, then issue or redeem shares.',
    ],
    elements: [
      [
        'Players',
        'Cash and bidding tokens.',
        'Concessions, minors, and shares of majors.',
        `Any of ${ca.privates} privates, with no face value but an income or a power: trains, mail, grain, mountain passes.`,
        `Emergency loans, at ${ca.interest} interest.`,
      ],
      [
        'Minors',
        `${ca.minors} of them, each with one owner and one station.`,
        `In phase 1 they start at ${ca.minorPar}, with ${ca.minorCapital}.`,
        'One tile a turn, yellow or green.',
        'Revenue is always split with the owner.',
      ],
      [
        'Majors',
        `${ca.majors} of them, each with a destination. CPR has a station in its own from the start.`,
        `Founded from a concession in phases 2 to 4, and by selling ${ca.float} after that.`,
        'Paid share by share, or in full from phase 6.',
        'They acquire minors, with their cash, trains and station.',
      ],
      [
        'The bank',
        `${ca.bank}, in Canadian dollars.`,
        'New trains in the depot, and used ones in the open market.',
        'It pays all revenue, and the income of privates and concessions.',
      ],
      [
        'The map',
        'Toronto, Montréal, Ottawa, Québec and Winnipeg have tiles of their own.',
        `Grain elevators stand on the prairies. The ports are ${ca.places(({ port }) => port !== undefined)}.`,
        'The line from Detroit to Duluth opens with the first 3-train.',
      ],
    ],
    purses: { corporations: 'Minors', successors: 'Majors' },
    flows: {
      bids: 'Winning bids, shares from the open market, and loans repaid.',
      income: 'Dividends, half of a minor’s revenue, the income of privates and concessions, and shares sold.',
      minorCapital: 'Its starting capital, which from phase 3 is the whole bid, and the other half of its revenue.',
      minorBuilding: 'Trains and terrain.',
      shares: 'The founder’s part of a conversion, and each share bought from the treasury.',
      takeover: 'The cash part of the price of a minor.',
      majorIncome: `${ca.price('C1')} for the concession, withheld revenue, dividends on treasury shares, mail, and shares issued.`,
      majorBuilding: 'Trains, terrain, stations, and shares redeemed.',
      inheritance: 'All the minor’s cash, when it is acquired.',
    },
    moneyNote:
      'Revenue always comes from the bank: paying a dividend takes nothing out of a treasury. And unlike in 1830, what you pay for a treasury share goes to the major.',
    phases: {
      '1': `Minors start at ${ca.minorPar} with ${ca.minorCapital}, whatever the bid.`,
      '2': 'Concessions can be converted. A minor’s price follows its bid.',
      '3': 'Corporations may trade trains. Detroit–Duluth opens.',
      '4': 'A minor may keep only one train.',
      '5': `Concessions close. New majors float at ${ca.float}.`,
      '6': 'New majors get full capitalisation.',
      '7': 'P8 and P9 close.',
    },
    morals: [
      [
        '1822 on a continent',
        'The auctions, minors and concessions are those of 1822. The distances and the grain of the prairies are Canada’s own.',
      ],
      [
        'The clock runs by itself',
        'Each minor that gets no bid takes an L-train out of the depot. If it stood in the first box, one more train of any kind goes with it, and that can start a phase.',
      ],
      [
        'Minors do not last',
        'They cannot afford the later trains. Build each one towards the major that will acquire it.',
      ],
    ],
    market: [
      [
        'Right',
        'A minor earns anything. A major pays out at least its share price, or is sold out at the end of a stock round. Paying twice the price moves it two cells.',
      ],
      ['No move', 'A major pays out less than its share price.'],
      [
        'Left',
        'A corporation pays nothing. A president’s sale or an issue costs a cell for each share; anybody else’s sale costs one cell in all, and none with two players.',
      ],
    ],
    capital: [
      [
        'Incremental capitalisation',
        'A major holds its unsold shares. It gets the current share price for each one that a player buys, and their dividends until then.',
      ],
      [
        'Minors',
        `A minor floats as soon as it is won. It gets ${ca.minorCapital} in phase 1, twice its price in phase 2, and the whole bid from phase 3.`,
      ],
      [
        'Majors, phases 2 to 4',
        `The owner of the concession picks a par of ${ca.pars}, and pays twice that less ${ca.price('C1')}, which the bank adds. The major floats at once, with ${ca.presidency} sold. CPR’s president’s certificate is a single share, and costs nothing more.`,
      ],
      [
        'Majors, from phase 5',
        `Anybody may start one, and it floats with ${ca.float} sold. From phase 6 the bank takes the players’ money, and pays ${ca.shares} times the price on floating.`,
      ],
    ],
    limits: [
      [
        'Holding limit',
        `A player may buy up to ${holdingLimit} of a major. Shares received for a minor may go beyond that. A minor has one certificate, worth twice its price, which is never sold.`,
      ],
      [
        'Certificate limit',
        `Share certificates, minors, concessions, privates and leading bids count one each. The Tax Haven does not, nor does anything priced at ${ca.topOfYellow} or less.`,
      ],
      [
        'The open market',
        `It takes at most ${poolLimit} of a major. Shares can be sold only once the major has operated.`,
      ],
    ],
    endings: [
      [
        'The bank breaks',
        'In an operating round, the set is finished and gains one more round. In a stock round, one operating round follows.',
      ],
      [
        `A price reaches ${ca.endPrice}`,
        'The game ends after that operating round. If it happens at the end of a stock round, one operating round follows. Whichever ending comes first stands.',
      ],
      ['Nobody bids', 'A first stock round without a bid ends the game. There is no bankruptcy.'],
      [
        'The score',
        `Cash, shares at their price, minors at twice theirs, concessions at ${ca.price('C1')} and all that the Tax Haven holds, less debt. Other privates and treasuries count for nothing.`,
      ],
    ],
    trains: {
      L: `One city with its owner’s station, and perhaps one town. Becomes a 2 for ${ca.conversion}.`,
      '2': 'The other side of the L’s card.',
      '3': 'The first opens Detroit–Duluth.',
      '5': 'The first closes the concessions.',
      '6': 'The first brings full capitalisation.',
      E: 'The other side of the 7’s card. Any distance between two of its owner’s stations; only cities with those stations pay, and they pay double.',
      '2P': 'A permanent 2-train, outside the limit. From P3 or P4.',
      LP: 'A permanent L-train, outside the limit. From P2.',
      '5P': 'An ordinary 5-train, free with P1.',
      P: 'The Pullman lets another train call at extra towns. From P5 or P6.',
      G: 'The grain train lets another train pass elevators without counting them. From P26 or P27.',
    },
    privates:
      'Privates have no price: they are won in the bid boxes. A player gets the income, but nearly every power works only for a corporation, which acquires the private for nothing.',
    corporations: `Each major has ${ca.shares} shares, a concession, a home and a destination. The minors are scattered from the Atlantic to the Pacific, and each may end up inside a major.`,
    mechanics: [
      [
        'Bidding',
        `Bids and share dealing mix through the whole stock round. Bids go in steps of ${raise}. Each lot on which you bid takes a token until the round ends, even once you are outbid; only a leading bid ties up money.`,
      ],
      [
        'From L to 2',
        `An L-train earns little and rusts with the first 3-train. For ${ca.conversion} its owner turns it into a 2, and the first 2 opens phase 2.`,
      ],
      [
        'Destinations',
        'Once its track joins its home to its destination, a major gets a free station there. One route that visits both then counts the destination twice.',
      ],
      [
        'Acquiring a minor',
        `A major that reaches a minor’s station may buy it for twice its price, in cash and up to two shares. It inherits cash, trains, privates and station, and lays a bonus tile. Neither may be in its first operating round. From phase 5 a minor in a bid box costs ${ca.boxPrice}.`,
      ],
      [
        'Grain',
        `A major’s ordinary train earns ${ca.elevator} more at each grain elevator, and ${ca.port} for each coast to whose port it brings the grain. With the grain train, elevators do not count as stops and add nothing to their own value, but a coast pays ${ca.portWithGrain}.`,
      ],
      [
        'Mail',
        `A large mail contract pays the treasury half the value of one route’s two ends; a small one pays ${ca.smallMail} as the phases pass. A major may hold both kinds, one contract to a route.`,
      ],
    ],
    emergency: {
      heading: 'The emergency sale and the loan',
      lead: 'Every corporation must end its turn with a train, even one that has no route. If it cannot pay for the bank’s cheapest, the money is found in this order, as in 1822.',
      steps: [
        ['The treasury', 'It is emptied first. A major cannot issue shares for the purpose.'],
        ['The president’s cash', 'It covers the rest, as a gift.'],
        [
          'The president’s shares',
          'Sold under the usual rules, and no more than are needed. The corporation in trouble must keep its president.',
        ],
        [
          'A loan',
          `The bank lends what is still missing. The debt grows by ${ca.interest} at once, and again at the end of every stock round. A player in debt can neither buy nor bid.`,
        ],
      ],
    },
    comparisons: {
      comparison: {
        heading: '1822CA and 1830',
        points: [
          [
            'The map',
            `1830 covers one corner of the United States. 1822CA covers a continent, larger even than the Britain of 1822, and seats up to ${ca.most}.`,
          ],
          [
            'Auctions all game long',
            '1830 auctions its privates once. Here every stock round offers minors, concessions and privates side by side, and tokens limit how many you can chase.',
          ],
          [
            'Mergers',
            'No corporation of 1830 ever disappears. Here majors grow by acquiring minors, and inherit the lines that they built. A minor never turns into a major by itself.',
          ],
          [
            'Local trains',
            `1830 begins with 2-trains. 1822CA begins with the L, at ${ca.train('L')}, which must be converted before it rusts.`,
          ],
          [
            'Grain',
            'Elevators, ports and grain trains reward a route for what it carries. Neither 1830 nor 1822 has anything like it.',
          ],
          [
            'The order of play',
            'In 1830 the priority goes to the player after the last who bought or sold. Here the whole order follows cash in hand.',
          ],
          [
            'A larger cast',
            `${ca.privates} privates, ${ca.minors} minors and ${ca.majors} majors, more than in 1822, against the 6 privates and 8 corporations of 1830.`,
          ],
          [
            'Debt, not ruin',
            'A president who cannot pay for a train ends a game of 1830. Here the bank lends the money and the game goes on.',
          ],
        ],
      },
    },
  }) as const satisfies GuideText<FlowId>;
