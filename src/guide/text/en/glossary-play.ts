export const playTerms = {
  '18xx': [
    '18xx',
    'A family of railway investment games that descends from 1829 and 1830. Most are named after a year.',
    '',
  ],
  acquire: [
    'Acquiring a minor|merger|takeover',
    'In 1822CA a major buys a minor that it reaches, and inherits its cash, trains, privates and station.',
    'acquire a minor|acquiring a minor|acquire minors|acquiring minors',
  ],
  auction: [
    'Auction|waterfall auction',
    'The sale of lots to the highest bidder: once, for the privates of 1830, and in every stock round of 1822CA.',
    'auction|auctions',
  ],
  bid: ['Bid|raise', 'An offer for a lot. It ties up your money, but is paid only if it wins.', ''],
  'bid-box': [
    'Bid box',
    'One of the places in which the lots of 1822CA stand while they are open to bids.',
    'bid box|bid boxes',
  ],
  'bidding-token': [
    'Bidding token',
    'It marks your bid on a lot and stays there for the whole round, so your tokens limit how many lots you can contest.',
    'bidding token|bidding tokens',
  ],
  charter: [
    'Charter',
    'A corporation’s mat, which holds its treasury, trains, privates and unplaced stations.',
    'charter',
  ],
  closing: [
    'Closing',
    'A private or concession that closes leaves the game, with its income and its power. Nobody is compensated.',
    '',
  ],
  concession: [
    'Concession',
    'The sole right to start one major of 1822CA in phases 2 to 4. Converting it pays part of the president’s certificate.',
    'concession|concessions',
  ],
  corporation: [
    'Corporation|public company',
    'A railroad that builds track and runs trains, owned by its shareholders and run by its president.',
    '',
  ],
  ending: [
    'End of the game|end game trigger',
    'It is set off by a broken bank, a bankruptcy in 1830, or the top share price in 1822CA.',
    '',
  ],
  lot: [
    'Lot|pile',
    'Something up for auction: a private, a concession or a minor. Lots wait their turn in open piles.',
    'lot|lots',
  ],
  major: [
    'Major',
    'A ten-share corporation of 1822CA, with a destination and the right to acquire minors.',
    'major|majors',
  ],
  minor: [
    'Minor',
    'A small corporation of 1822CA with one owner and one station. It always splits its revenue with its owner.',
    'minor|minors',
  ],
  'operating-order': [
    'Operating order|market order',
    'Corporations take their turns by share price, the highest first. In 1822CA all minors go before the majors.',
    'operating order|market order',
  ],
  'operating-round': [
    'Operating round|OR',
    'The round in which each corporation builds, runs its trains and buys new ones.',
    'operating round|operating rounds',
  ],
  order: [
    'Order of play|turn order',
    'The order in which players take stock turns: by seat in 1830, and by cash in 1822CA.',
    'order of play',
  ],
  pass: ['Pass', 'To do nothing in a turn. You may act again later, unless everybody passes in a row.', ''],
  power: ['Power|ability', 'The special move that a private gives its owner, such as a free tile.', ''],
  priority: [
    'Priority|priority deal',
    'The right to act first in the next stock round. It decides who can dump on whom.',
    'priority',
  ],
  private: [
    'Private|private company',
    'A small company without track or shares. It pays a fixed income, and may have a power.',
    'privates',
  ],
  set: [
    'Set of operating rounds',
    'The operating rounds between two stock rounds. Their number depends on the phase.',
    'set of operating rounds',
  ],
  'stock-round': [
    'Stock round|SR',
    'The round in which players buy and sell shares and start corporations.',
    'stock round|stock rounds',
  ],
  turn: ['Turn', 'One player’s go in a stock round, or one corporation’s in an operating round.', ''],
} as const;
