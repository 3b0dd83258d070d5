import { page1822 } from '../../../../families/1822/guide/page-en.ts';
import type { FlowId } from '../../../../families/1822/guide/particulars.ts';
import type { GuideText } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';

export function page(figures: Figures) {
  const [{ box }, family] = [figures, page1822(figures)];
  return {
    tagline:
      'The first of its family: the railways of Great Britain, from a crowd of small companies to the great lines out of London.',
    lead: 'If you know 1822CA, you know the rounds: the same bid boxes, minors, concessions and trains. What differs is the land. It is small and crowded, six lines meet in London, France lies beyond the Channel, and the share market is a grid on which every sale hurts.',
    next: [
      {
        title: '1822CA',
        why: 'The same system on a continent, with more privates, grain to carry and cities that merge.',
      },
      { title: '1830', why: 'The older school: fewer companies, a sharper stock market, and bankruptcy.' },
    ],
    ...family.sections,
    loop: {
      ...family.loop,
      setup: [
        'The map is Great Britain, from the Highlands to Cornwall and the Channel.',
        `The bank begins with ${box.bank}. Four players get ${box.cashOfFour} each; ${box.fewest} get ${box.cashOfFewest}, and ${box.most} get ${box.cashOfMost}.`,
        'Three piles are shuffled face up: minors with M24 on top, concessions with LNWR’s, and privates with P1.',
        `The bid boxes take ${box.minorBoxes} minors, ${box.concessionBoxes} concessions and ${box.privateBoxes} privates, and each of four players has ${box.tokensOfFour} bidding tokens.`,
      ],
      end: [
        'When the bank runs out, the set of operating rounds is finished, and no round is added.',
        `A share price of ${box.endPrice} ends the game after that operating round.`,
        'If nobody bids in the first stock round, the game ends there.',
        'Add your cash, shares and minors, less any debt. The highest total wins.',
      ],
    },
    elements: [
      [
        'Players',
        'Cash, bidding tokens, concessions, minors, and shares of majors.',
        `Any of ${box.privates} privates, with no face value but an income or a power: trains, mail, cheaper track, a station in the Channel.`,
        `Emergency loans, at ${box.interest} interest.`,
      ],
      family.points.minors,
      [
        'Majors',
        `${box.majors} of them, four with their home in London. LNWR has a station in Manchester, its destination, from the start.`,
        `Founded from a concession in phases 2 to 4, and by selling ${box.float} after that.`,
        'They acquire minors, with their cash, trains and station.',
      ],
      ['The bank', `${box.bank}, in pounds.`, 'It sells the trains, and pays all revenue and income.'],
      [
        'The map',
        'London is six separate cities in one hex.',
        'Hills, mountains, rivers and estuaries make track dear.',
        'France is reached only through the English Channel.',
      ],
    ],
    phases: { ...family.phases, '3': 'Corporations may trade trains. The English Channel can be opened.' },
    morals: [
      [
        'Every road leads to London',
        'Its cities are the richest on the map, but each has one slot, and all six are spoken for. Minors 14, 15 and 16 are the way in for everybody else.',
      ],
      family.points.clock,
      family.points.shortLived,
    ],
    market: [
      [
        'Right',
        'A minor earns anything. A major pays out at least its share price, and for twice the price moves two cells. At the end of a row the marker goes up.',
      ],
      ['Left', 'A corporation pays nothing. At the start of a row the marker goes down.'],
      ['Down', 'One row for each share that is sold or issued, whoever sells and however many play.'],
      [
        'Up',
        'A major is sold out at the end of a stock round. With no cell above, it goes down and right, to the same price.',
      ],
    ],
    endings: [
      ['The bank breaks', 'In an operating round, the set is finished. In a stock round, one operating round follows.'],
      [
        `A price reaches ${box.endPrice}`,
        `The game ends after that operating round, or after the next if it happens in a stock round. In the scenarios ${box.regionalEnd} is enough. Whichever ending comes first stands.`,
      ],
      family.points.noBids,
      family.points.score,
    ],
    trains: {
      ...family.trains,
      'P+': 'The Pullman lets another train call at any number of towns. From P13 or P14; a minor may use it too.',
    },
    corporations: `Each major has ${box.shares} shares, a concession, a home and a destination. Minors 25 to 30 play only in 1822+, and some of them in the northern scenario.`,
    mechanics: [
      family.points.bidding,
      family.points.conversion,
      family.points.destinations,
      [
        'Acquiring a minor',
        `A major that reaches a minor’s station may buy it for twice its price, in cash and up to two shares, and inherits all that it has. Neither may be in its first operating round. From phase 5 a minor in a bid box costs ${box.boxPrice}.`,
      ],
      [
        'London',
        `Each of its six cities has its own line, and a route visits only one. Every tile there costs ${box.london}. The first tile on a neighbouring hex needs the consent of whoever holds that city’s corporation; if nobody does, it must lead into London.`,
      ],
      [
        'The Channel and France',
        `Each of the Channel’s tiles costs ${box.channel}. A route through it must end in France, and the two count as one stop. A station there, which SECR gets free, shuts rivals out until the next tile.`,
      ],
      [
        'Combining privates',
        'P2, P8, P10, P11 and P12 each change one tile, and several can change the same: an extra tile that removes a town on a hill, free. P8 never goes with P10 or P11.',
      ],
      [
        '1822+',
        'This option adds six minors and P19 to P21. Each private bid box then has its own stack, of trains, of track and of the rest, and three privates leave the game unseen.',
      ],
    ],
    comparisons: {
      comparison: {
        heading: '1822 and 1822CA',
        points: [
          [
            'The market',
            'Canada’s is one row, on which only a president’s sale does real harm. Here it is a grid: every share sold costs a row, and a major may be sold several times in a turn.',
          ],
          [
            'A smaller cast',
            `${box.minors} minors and ${box.privates} privates, against 30 of each. There is no grain, no sawmill and no small mail.`,
          ],
          [
            'Cities that never merge',
            'Canada’s big cities grow together as they are upgraded. London’s six stay apart to the end.',
          ],
          [
            'No bonus tile',
            'Acquiring a minor brings no tile here. In return, a private’s tile takes only one of the turn’s lays, not all of them.',
          ],
          ['The Pullman', 'It adds any number of towns, and a minor may own one.'],
          ['The Tax Haven', 'It buys one share in the whole game, unless an option makes it work as in Canada.'],
          ['A quicker end', 'A broken bank adds no operating round.'],
        ],
      },
    },
  } as const satisfies GuideText<FlowId>;
}
