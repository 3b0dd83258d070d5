import type { FlowId } from '../../../../families/classic/guide/flows.ts';
import { classicPage } from '../../../../families/classic/guide/page-en.ts';
import type { GuideText } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';

export function page(figures: Figures): GuideText<FlowId> {
  const { us, holdingLimit, poolLimit, lateFerry } = figures;
  const classic = classicPage(figures);
  const [players, corporations, bank] = classic.elements;
  const [treasury, , , bankruptcy] = classic.emergency.steps;
  return {
    ...classic,
    tagline:
      'The game with which clubs teach: the rules of 1830 on the small Japanese island of Shikoku, with fewer traps and an earlier end.',
    next: [
      {
        title: '18Chesapeake',
        why: 'Just as gentle, but trains leave the depot by themselves, which teaches you to watch the clock.',
      },
      {
        title: '1830',
        why: 'You already know nearly every rule. It adds a larger map and a far rougher stock market.',
      },
    ],
    loop: {
      ...classic.loop,
      setup: [
        `${us.fewest} to ${us.most} players get ${us.cashOfFour} each, or ${us.cashOfMost} with five or six.`,
        `The bank begins with ${us.bank}.`,
        `Up to ${us.privates} privates are auctioned. In the beginner game each player is dealt one instead.`,
        `${us.majors} corporations wait to be started, each with its own home.`,
      ],
      stock: [
        'On your turn, buy at most one certificate. You may sell before or after it, but not both, and not in the first round.',
        `Whoever buys a president’s certificate sets the par, from ${us.lowestPar} to ${us.highestPar}.`,
        'A corporation is sold in one block a turn, and drops a row for each share.',
        `With ${us.float} sold a corporation floats, and receives ${us.shares} times its par.`,
        'When all pass in a row the round is over, and sold-out corporations rise.',
      ],
    },
    elements: [
      players,
      corporations,
      bank,
      [
        'Privates',
        'A fixed income in every operating round.',
        'Some bring a tile, a share or free mountains.',
        'The first 5-train closes all but a player’s UTF.',
      ],
      [
        'The map',
        'Shikoku: towns round the coast, and mountains between them.',
        `Mountains and rivers cost ${us.terrain('E4')}.`,
        'The three off-board areas pay more from phase 5, and most of all to a diesel.',
      ],
    ],
    phases: {
      ...classic.phases,
      '5': 'The privates close, but for a player’s UTF. Off-board areas pay more.',
    },
    limits: [
      [
        'Holding limit',
        `You may hold ${holdingLimit} of a corporation, and more only while its price is in the orange zone.`,
      ],
      [
        'Certificate limit',
        'Privates and share certificates count as one each, unless the price is in the yellow or orange zone.',
      ],
      ['The open market', `No more than ${poolLimit} of a corporation can be sold into it.`],
    ],
    trains: {
      '5': 'The first closes the privates.',
      D: `Any number of stops, and its own value off the board. ${us.tradeInPrice} with a ${us.tradeIns} in trade.`,
    },
    privates: `A private pays its owner at the start of each operating round. MF and DR work for a player, SMR for a corporation, and ER as it passes from one to the other. UTF is worth keeping: it ends up paying ${lateFerry}. The beginner game has other prices, and no powers.`,
    corporations: `They differ only in their homes and their stations, which cost ${us.station(1)} each after the first. Those of the north coast earn sooner; KU, in the south, has no station but its home.`,
    emergency: {
      ...classic.emergency,
      steps: [
        treasury,
        [
          'The president’s cash',
          'It goes only towards the bank’s cheapest train, never towards another corporation’s.',
        ],
        [
          'The president’s shares',
          'One block of each corporation, and no more than is needed. No presidency may change hands, and the train must then come from the bank.',
        ],
        bankruptcy,
      ],
    },
    comparisons: {
      differences: {
        heading: '1889 and 1830',
        points: [
          [
            'A smaller game',
            `There are ${us.majors} corporations, a third of the map is mountains, and a bank of ${us.bank} runs out sooner.`,
          ],
          [
            'An easier float',
            `${us.float} is enough, where 1830 asks for one share more. Most players can start a corporation alone.`,
          ],
          [
            'A calmer market',
            'You cannot sell, buy and sell again in one turn. There is no brown zone, and privates are not traded between players.',
          ],
          [
            'Upgrades must be of use',
            'Plain track is upgraded only where the corporation reaches the new line, so it is harder to build out of spite.',
          ],
          [
            'Homes come first',
            'New corporations place their home stations as the operating round opens, not in their own turns.',
          ],
          ['Diesels earn more', 'Each off-board area has a third value, which only a diesel gets.'],
          [
            'A stricter emergency',
            'A president cannot pay for a friend’s train, nor shed a presidency to raise the money.',
          ],
          ['Any legal run', 'The best run is compulsory only if you choose that option.'],
        ],
      },
      beginner: {
        heading: 'The beginner game',
        points: [
          [
            'No auction',
            'Nobody has to price a private before knowing the game. Each player is dealt one, and pays for it.',
          ],
          [
            'No powers',
            'The privates only pay, until the first 5-train. They block nothing, and no corporation buys them.',
          ],
          ['More track', 'Seven further tiles make it rarer that the one you need is gone.'],
        ],
      },
    },
  };
}
