import { classicPage } from '../../../../families/classic/guide/page-en.ts';
import type { Figures } from '../figures.ts';
import type { FlowId } from '../../../../families/classic/guide/flows.ts';
import type { GuideText } from '../../../../guide/text/shape.ts';

export function page(figures: Figures) {
  const { us, holdingLimit, poolLimit } = figures;
  const shared = classicPage(figures);
  return {
    ...shared,
    tagline:
      'The classic by which every 18xx game is measured: the American north-east, a fierce stock market, trains that rust, and bankruptcy.',
    next: [
      {
        title: '1822',
        why: 'Another kind of game: you bid for small companies and grow them into large ones, and nobody goes bankrupt.',
      },
      {
        title: '1822CA',
        why: 'The same bidding for small companies across a whole continent, for a long day or two shorter scenarios.',
      },
      {
        title: '18Chesapeake',
        why: 'The same rules in a shorter and kinder evening, when there are newcomers at the table or only two of you.',
      },
    ],
    loop: {
      ...shared.loop,
      setup: [
        `${us.fewest} to ${us.most} players share ${us.allCash} equally: ${us.cashOfFour} each with four.`,
        `The bank begins with ${us.bank}.`,
        `The ${us.privates} privates are auctioned. All must be sold before the first stock round.`,
        'CA comes with a share of PRR, and BO with the president’s certificate of B&O.',
        `${us.majors} corporations wait to be started, each with its own home.`,
      ],
      stock: [
        'On your turn, buy at most one certificate. Sell as many shares as you like, before or after, but none in the first round.',
        `Whoever buys a president’s certificate sets the par, from ${us.lowestPar} to ${us.highestPar}.`,
        'Each share sold drops the share price one row.',
        `With ${us.float} sold a corporation floats, and receives ${us.shares} times its par.`,
        'The round ends when all pass in a row. Corporations that are sold out then rise.',
      ],
    },
    elements: [
      ...shared.elements,
      [
        'The map',
        'The north-east of the United States and the south-east of Canada.',
        `Terrain costs ${us.terrain('I17')} for water and ${us.terrain('G13')} for mountains.`,
        'Off-board areas pay their low value through phase 4, and their high one from phase 5.',
      ],
    ],
    limits: [
      [
        'Holding limit',
        `A player may hold ${holdingLimit} of a corporation, or all of it while its price is in the orange or brown zone.`,
      ],
      [
        'Certificate limit',
        'Each private and each certificate counts as one, the president’s too. Shares in the yellow, orange and brown zones do not count.',
      ],
      ['The open market', `It takes at most ${poolLimit} of a corporation, and never the president’s certificate.`],
    ],
    trains: {
      '5': 'The first closes all privates.',
      '6': 'An option adds one more.',
      D: `Any number of stops. ${us.tradeInPrice} with a ${us.tradeIns} in trade.`,
    },
    corporations: `All have ${us.shares} shares and follow the same rules. They differ in where they start and in how many stations they have. The home is free, the next station costs ${us.station(1)}, and any further one ${us.station(2)}.`,
    mechanics: [
      ...shared.mechanics,
      [
        'The best run is compulsory',
        'A president may not run badly to spite the other shareholders. Binario finds the best run for you.',
      ],
    ],
    emergency: {
      heading: 'The emergency sale',
      lead: 'A corporation that has a route and no train must buy one. If it cannot pay, the money is found in this order. Most later 18xx games describe their own rule by how it differs from this one.',
      steps: [
        ['The treasury', 'It is emptied first.'],
        [
          'The president’s cash',
          'If the treasury cannot pay for the bank’s cheapest train, it covers the rest of that one, or of another corporation’s at no more than its printed price.',
        ],
        [
          'The president’s shares',
          `Those of any corporation, sold at the current price although it is not a stock round, and no more than are needed. The open market’s limit of ${poolLimit} holds, and the corporation in trouble must keep its president. A private may be sold too, to a player who agrees.`,
        ],
        [
          'Bankruptcy',
          'If even the shares bring too little, the president is bankrupt and the game is over. No corporation ever closes.',
        ],
      ],
    },
    comparisons: {
      printed: {
        heading: 'The rulebook and 18xx.games',
        points: [
          [
            'Two ways to play',
            'A new game is played as printed in the rulebook, and so this guide teaches it. You may choose “as 18xx.games plays it” instead, which is also how imported games are played. Only such a game can always be exported to that site. The two differ in nine points, AP1 to AP9 of the rules reference.',
          ],
          [
            'A contest for a private',
            'As printed, the turn goes clockwise among the bidders, and one who has passed may raise again. On 18xx.games the lowest bid always acts, and a pass is final.',
          ],
          [
            'When all pass in the auction',
            'As printed, the holder of the priority goes on. On 18xx.games the next player does.',
          ],
          [
            'Privates between players',
            'As printed, they are traded on the buyer’s stock turn or the seller’s, BO included. On 18xx.games only on the buyer’s, and never BO.',
          ],
          [
            'The forced purchase',
            'As printed, the president may sell a private to another player, but may add money only if the treasury cannot pay for the bank’s cheapest train. On 18xx.games only shares are sold, and the president may always add towards another corporation’s train.',
          ],
          ['Discards', 'As printed, the highest share price discards first. On 18xx.games the order is free.'],
          ['Exchanging MH', 'As printed, in its owner’s stock turn or between two turns. On 18xx.games at any moment.'],
        ],
      },
      ancestor: {
        heading: '1830 and 1829',
        points: [
          [
            'A refinement',
            'Francis Tresham published 1829 in 1974, and 1830 twelve years later. The second did not invent the genre: it pruned the first and gave it its lasting form.',
          ],
          [
            'One map',
            `1829 is set in southern England and Wales, with a separate northern version. 1830 has a single map, for ${us.fewest} to ${us.most} players.`,
          ],
          [
            'One set of rules',
            '1829 brings newcomers in through three levels of play: simple, intermediate and full. 1830 has just the one.',
          ],
          [
            'No survey parties',
            'In 1829 a surveyor walks the map, and track goes where the surveyor has just been. In 1830 you build wherever your line leads, as in most games since.',
          ],
          [
            'Other trains',
            'The trains of 1829 go 2, 3, 4, 5, 7. Those of 1830 end with a 6 and a diesel, and rust sooner: with the first 4, the first 6 and the first diesel.',
          ],
          [
            'Cheap shares',
            '1829 leaves shares below £30 out of the certificate limit. 1830 does it by a region of the market, the yellow zone.',
          ],
        ],
      },
      reference: {
        heading: 'Why 1830 is the reference',
        points: [
          [
            'It set the pattern',
            'Since Avalon Hill published it in 1986, games such as 1817, 1846, 1822 and 18Chesapeake have been explained by their differences from it.',
          ],
          [
            'A tight map',
            `From Chicago to Boston and New York, ${us.majors} railroads compete for the same few cities, in a game that fits one long evening.`,
          ],
          [
            'Privates and corporations',
            `${us.privates} small companies give early income. The corporations have ${us.shares} shares each, and a double certificate founds one.`,
          ],
          [
            'Two kinds of round',
            `Players trade in a stock round; corporations build, earn and buy in up to ${us.mostRounds} operating rounds. Nearly every 18xx game keeps that rhythm.`,
          ],
          [
            'A price that remembers',
            'Paying lifts the price and saving for trains lowers it, so every decision in the boardroom shows in somebody’s wealth.',
          ],
          [
            'Rust',
            'New trains destroy old ones. A corporation renews its fleet or stops earning, and the players themselves decide how fast.',
          ],
          [
            'Shared ownership',
            `With a holding limit of ${holdingLimit}, a good corporation always enriches rivals too.`,
          ],
          [
            'Liability',
            'A president answers for the corporation’s train with a private fortune. Control is a prize and a risk at once.',
          ],
          ['A clear end', 'The bank runs out or somebody goes bankrupt, and personal wealth alone is counted.'],
          [
            'A base to build on',
            'Loans, short selling, mergers, other maps and other markets all read as additions to these rules, or as cuts from them.',
          ],
        ],
      },
    },
  } as const satisfies GuideText<FlowId>;
}
