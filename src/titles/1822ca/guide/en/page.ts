import { page1822 } from '../../../../families/1822/guide/page-en.ts';
import type { Figures } from '../figures.ts';
import type { FlowId } from '../../../../families/1822/guide/particulars.ts';
import type { GuideText } from '../../../../guide/text/shape.ts';

export function page(figures: Figures) {
  const [{ ca }, family] = [figures, page1822(figures)];
  return {
    tagline:
      'The system of 1822, stretched across Canada: the widest and longest game of its family, with an auction in every stock round.',
    lead: 'You start small. You bid for a minor, build its first line and live on half its earnings. Then you found a major, fold your minors into it and drive it across the continent. Only your own wealth counts at the end.',
    next: [
      { title: '1822', why: 'The game from which it comes, on a crowded map where every line leads to London.' },
      { title: '1830', why: 'The opposite temper: the stock market is a weapon, and a president can go bankrupt.' },
    ],
    ...family.sections,
    loop: {
      ...family.loop,
      setup: [
        'The map is all of Canada, from the Pacific to Halifax.',
        `The bank begins with ${ca.bank}. Four players get ${ca.cashOfFour} each; ${ca.fewest} get ${ca.cashOfFewest}, and ${ca.most} get ${ca.cashOfMost}.`,
        'Three piles are shuffled face up: minors with M6 on top, concessions with CPR’s, and privates with P1.',
        `The bid boxes take ${ca.minorBoxes} minors, ${ca.concessionBoxes} concessions and ${ca.privateBoxes} privates.`,
        `Each player gets bidding tokens, ${ca.tokensOfFour} with four. The first order of play is drawn.`,
      ],
      end: [
        'When the bank runs out, the set of operating rounds is finished, with one round more.',
        `A share price of ${ca.endPrice} ends the game after that operating round.`,
        'If nobody bids in the first stock round, the game ends there.',
        'Add your cash, shares and minors, less any debt. The highest total wins.',
      ],
    },
    elements: [
      [
        'Players',
        'Cash and bidding tokens.',
        'Concessions, minors, and shares of majors.',
        `Any of ${ca.privates} privates, with no face value but an income or a power: trains, mail, grain, mountain passes.`,
        `Emergency loans, at ${ca.interest} interest.`,
      ],
      family.points.minors,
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
    phases: {
      ...family.phases,
      '3': 'Corporations may trade trains. Detroit–Duluth opens.',
    },
    morals: [
      [
        '1822 on a continent',
        'The auctions, minors and concessions are those of 1822. The distances and the grain of the prairies are Canada’s own.',
      ],
      family.points.clock,
      family.points.shortLived,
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
    endings: [
      [
        'The bank breaks',
        'In an operating round, the set is finished and gains one more round. In a stock round, one operating round follows.',
      ],
      [
        `A price reaches ${ca.endPrice}`,
        'The game ends after that operating round. If it happens at the end of a stock round, one operating round follows. Whichever ending comes first stands.',
      ],
      family.points.noBids,
      family.points.score,
    ],
    trains: {
      ...family.trains,
      '3': 'The first opens Detroit–Duluth.',
      P: 'The Pullman lets another train call at extra towns. From P5 or P6.',
      G: 'The grain train lets another train pass elevators without counting them. From P26 or P27.',
    },
    corporations: `Each major has ${ca.shares} shares, a concession, a home and a destination. The minors are scattered from the Atlantic to the Pacific, and each may end up inside a major.`,
    mechanics: [
      family.points.bidding,
      family.points.conversion,
      family.points.destinations,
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
  } as const satisfies GuideText<FlowId>;
}
