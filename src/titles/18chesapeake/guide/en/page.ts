import type { FlowId } from '../../../../families/classic/guide/flows.ts';
import { classicPage } from '../../../../families/classic/guide/page-en.ts';
import type { GuideText } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';

export function page(figures: Figures) {
  const { us, exported, holdingLimit, largePresidency, poolLimit, raise } = figures;
  const shared = classicPage(figures);
  return {
    ...shared,
    tagline:
      'A gentler, shorter 1830 around Chesapeake Bay: track for everybody, a milder market, and trains that move on even when nobody buys.',
    next: [
      {
        title: '1830',
        why: 'You know nearly all its rules now. Its track is scarcer, its market crueller, and its privates matter more.',
      },
      {
        title: '1822',
        why: 'For something new: companies are won at auction all through the game, and grow by merging.',
      },
    ],
    loop: {
      ...shared.loop,
      setup: [
        `${us.fewest} to ${us.most} players share ${us.allCash} equally: ${us.cashOfFour} each with four.`,
        `The bank begins with ${us.bank}, a third less than in 1830.`,
        `One of the ${us.majors} corporations is drawn. Its presidency comes with the private CV.`,
        `The ${us.privates} privates are auctioned, in steps of ${raise}.`,
      ],
      stock: [
        'On your turn, sell what you like and then buy at most one certificate, which ends the turn. Nothing is sold in the first round.',
        `Whoever buys a president’s certificate sets the par: ${us.pars}.`,
        'Each share sold drops the share price one row.',
        `With ${us.float} sold a corporation floats, and receives ${us.shares} times its par.`,
        'The round ends when all pass in a row. Corporations that are sold out then rise.',
      ],
      operating: [
        `After the last round of each set, the next train is exported if it is a ${exported}.`,
        ...shared.loop.operating,
      ],
    },
    elements: [
      ...shared.elements,
      [
        'The map',
        'From Pittsburgh to New York, and south to Norfolk.',
        `Terrain costs ${us.terrain('G3')} for water and ${us.terrain('D4')} for mountains.`,
        'Red hexes have four values, one for each colour of tile.',
      ],
    ],
    phases: {
      '2': 'The game begins here.',
      '3': 'Corporations may buy privates. Red hexes pay their green value.',
      '4': 'The last trains to be exported.',
      '5': 'All privates close. Red hexes pay their brown value.',
      '6': 'Diesels go on sale.',
      D: `Gray tiles, and the gray value of red hexes. A diesel costs ${us.tradeInPrice} with a trade-in.`,
    },
    limits: [
      ['Holding limit', `A player may hold ${holdingLimit} of a corporation, whatever its price.`],
      [
        'Certificate limit',
        'Each private and each certificate counts as one, the president’s too. Shares in the yellow zone do not count.',
      ],
      [
        'The open market',
        `Sales may fill it to ${poolLimit} of a corporation. It never takes the president’s certificate.`,
      ],
    ],
    trains: {
      '4': 'The first rusts the 2-trains, even if it is exported.',
      '5': 'The first closes all privates. From here on, none is exported.',
      D: `Any number of stops. ${us.tradeInPrice} with a ${us.tradeIns} in trade.`,
    },
    corporations: `All have ${us.shares} shares. They differ in where they start and in how many stations they have. The home is free, and the next stations cost ${us.station(1)}, ${us.station(2)} and ${us.station(3)}.`,
    mechanics: [
      [
        'Trains are exported',
        `After each set of operating rounds the depot’s next train leaves the game, if it is a ${exported}. Count it among the trains that stand between yours and rust.`,
      ],
      [
        'Two tiles that join',
        'C-P and B&S each give their corporation two free tiles beside its ordinary one: a short cut to Philadelphia or to Baltimore.',
      ],
      [
        'Cities that merge',
        'Baltimore and Philadelphia begin as two cities each. On their brown tile they become one, and lines that were apart now meet.',
      ],
      ...shared.mechanics,
    ],
    comparisons: {
      differences: {
        heading: '18Chesapeake and 1830',
        points: [
          ['A shorter game', `The bank has ${us.bank}, and exports keep the trains moving when nobody wants to buy.`],
          [
            'A softer auction',
            'A bid ties up your money only while it leads. If all pass once D&R is sold, a train is exported too.',
          ],
          [
            'Sell, then buy',
            'A purchase ends your turn, so you cannot buy a share and sell it at once to hurt its price. Players do not trade privates.',
          ],
          ['A milder market', 'There are three pars and only a yellow zone, and no price falls very far.'],
          [
            'Track for everybody',
            'Tiles 7, 8 and 9 never run out. An upgrade of plain track must add a line that the corporation can use.',
          ],
          [
            'Cheaper diesels',
            `One costs ${us.train('D')}, or ${us.tradeInPrice} with a trade-in, so fewer presidents go bankrupt.`,
          ],
        ],
      },
      'two-players': {
        heading: 'The game for two',
        points: [
          [
            'Larger presidencies',
            `A president’s certificate is ${largePresidency}, and costs three times the par. Only the one that comes with CV stays ${us.presidency}.`,
          ],
          [
            'No IPO after floating',
            'The unsold shares go to the open market. There they cost the current price, and their dividends go to the corporation.',
          ],
          [
            'Shares leave the game',
            'When you buy from the open market a share of your rival’s corporation, another one there is removed first. If only one is left, it is removed and you get nothing.',
          ],
        ],
      },
    },
  } as const satisfies GuideText<FlowId>;
}
