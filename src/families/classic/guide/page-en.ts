import type { Figures } from './figures.ts';

/** What the pages of the classic titles have in common. Each spreads it, and rewords what differs. */
export const classicPage = ({ us, holdingLimit, poolLimit }: Figures) =>
  ({
    lead: 'You are an investor, not a railroad. You buy shares, and whoever holds most of a corporation runs it as president. Its money and yours never mix, and only yours counts: the richest player wins.',
    loop: {
      operating: [
        'Privates pay their owners.',
        'In phases 3 and 4 a corporation may also buy privates from players.',
        'Each corporation takes a turn, the highest share price first:',
      ],
      end: [
        'When the bank runs out, the set of operating rounds is played to its end.',
        'A bankruptcy ends the game at once.',
        'Add your cash, your shares at their price and any open privates. The highest total wins.',
      ],
    },
    turn: [
      'Lay or upgrade one tile.',
      'Place one station.',
      'Run the trains on the best routes.',
      'Pay a dividend and rise, or withhold and fall.',
      'Buy trains. With a route and no train, it must.',
    ],
    elements: [
      [
        'Players',
        'Cash, shares and privates.',
        `As a rule, at most ${holdingLimit} of one corporation.`,
        `A certificate limit: ${us.limitOfFour} with four players.`,
      ],
      [
        'Corporations',
        `${us.shares} shares. The president’s certificate is ${us.presidency}.`,
        'A treasury, stations and trains.',
        `A train limit that shrinks: ${us.trainLimits}.`,
        'A home that is fixed on the map.',
      ],
      [
        'The bank',
        `${us.bank}, which is also the game’s clock.`,
        `The IPO, for shares never sold, and the open market, which holds at most ${poolLimit} of a corporation.`,
        'New trains in the depot, and used ones.',
      ],
      [
        'Privates',
        'A fixed income in every operating round.',
        'Some have a power: a tile, a station, a share.',
        'All close with the first 5-train.',
      ],
    ],
    flows: {
      buying: 'Privates in the auction, and every share, from the IPO or the open market.',
      capital: `${us.shares} times the par, once, on floating. Later, withheld revenue and the dividends of shares in the open market.`,
      income: 'Dividends, the income of privates, and the price of shares sold.',
      building: 'Trains, terrain and stations.',
      private: 'A player’s private, for half to twice its face value.',
      rescue: 'What the treasury lacks for a forced purchase. The president never gets it back.',
    },
    moneyNote:
      'One arrow that you might expect is missing. What you pay for a share goes to the bank and never to the corporation, even after it has floated.',
    phases: {
      '2': 'The game begins here.',
      '3': 'Corporations may buy privates.',
      '4': 'The train rush often starts here.',
      '5': 'All privates close. Off-board areas pay more.',
      '6': 'Diesels go on sale.',
      D: `A diesel has no limit on stops. It costs ${us.tradeInPrice} with a trade-in.`,
    },
    morals: [
      [
        'Capital comes once',
        'A corporation gets all its money on the day it floats. The par that you choose is its budget for a long time.',
      ],
      [
        'Selling hurts',
        'Every share sold drops the price a row. A president can empty a corporation, sell, and leave it to somebody else.',
      ],
      [
        'Trains die young',
        'Whoever buys the train that opens a phase can leave every rival without one. Count the trains left in the depot before each decision.',
      ],
    ],
    market: [
      ['Right', 'The corporation pays a dividend, however small. At the end of a row it goes up instead.'],
      ['Left', 'It withholds, or earns nothing. At the start of a row it goes down instead.'],
      ['Down', 'One row for each share that a player sells.'],
      ['Up', 'Players hold all its shares at the end of a stock round.'],
    ],
    capital: [
      [
        'Full capitalisation',
        `The bank pays a corporation ${us.shares} times its par in one sum, whoever has bought the shares so far.`,
      ],
      [
        'Floating',
        `Every corporation floats once ${us.float} has left the IPO. It operates from the next operating round.`,
      ],
      [
        'Two prices',
        `The IPO always sells at par: ${us.pars}. The open market buys and sells at the current share price.`,
      ],
      [
        'Who gets a dividend',
        'Each share earns a tenth of the revenue. Shares in the open market pay the corporation; those in the IPO pay nobody.',
      ],
    ],
    endings: [
      [
        'The bank breaks',
        'The current set of operating rounds is finished. If it breaks in a stock round, that round and the whole next set are played. Everybody is still paid in full.',
      ],
      [
        'A president goes bankrupt',
        'The game stops at once. The bankrupt loses all cash, and is scored on what could not be sold.',
      ],
      [
        'The score',
        'Cash, shares at their current price, and the face value of any private still open. Treasuries and trains count for nobody.',
      ],
    ],
    privates:
      'A private pays its owner at the start of each operating round. While a player owns it, nobody may build on its hexes. A corporation that buys one gets its income and its power, and the hexes open.',
    mechanics: [
      [
        'A market in two dimensions',
        'Dividends move a price sideways and trading moves it up and down. The price also sets the operating order, so a sale can change who reaches a train first.',
      ],
      [
        'The presidency changes hands',
        `Whoever holds more than the president takes over at once, willing or not. With ${us.presidency} of a corporation you can be handed it by a single sale.`,
      ],
      [
        'The game speeds up',
        `One operating round follows each stock round at first, and ${us.mostRounds} in the end. The later it is, the longer you are stuck with the shares that you hold.`,
      ],
      [
        'Trains between corporations',
        'Corporations may trade trains at any price on which their presidents agree. A president of two can move trains one way and cash the other.',
      ],
      [
        'Only the president is liable',
        'When a corporation cannot pay for the train that it needs, its president pays. The other shareholders never owe anything.',
      ],
    ],
    emergency: {
      heading: 'The emergency sale',
      lead: 'A corporation that has a route and no train must buy one. If it cannot pay, the money is found in this order.',
      steps: [
        ['The treasury', 'It is emptied first.'],
        [
          'The president’s cash',
          'It covers the rest of the bank’s cheapest train, or of another corporation’s at no more than its printed price.',
        ],
        [
          'The president’s shares',
          `Those of any corporation, sold at the current price, and no more than are needed. The open market’s limit of ${poolLimit} holds, and the corporation in trouble must keep its president.`,
        ],
        ['Bankruptcy', 'If even the shares bring too little, the president is bankrupt and the game is over.'],
      ],
    },
  }) as const;
