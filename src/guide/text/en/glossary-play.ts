export const playTerms = {
  '18xx': ['18xx', 'A family of railway investment games that descends from 1829. Most are named after a year.', ''],
  auction: ['Auction', 'The sale of lots to the highest bidder.', 'auction|auctions'],
  bid: ['Bid|raise', 'An offer for a lot. It ties up your money, but is paid only if it wins.', ''],
  charter: [
    'Charter',
    'A corporation’s mat, which holds its treasury, trains, privates and unplaced stations.',
    'charter',
  ],
  closing: [
    'Closing',
    'A private that closes leaves the game, with its income and its power. Nobody is compensated.',
    '',
  ],
  corporation: [
    'Corporation|public company',
    'A railroad that builds track and runs trains, owned by its shareholders and run by its president.',
    '',
  ],
  ending: ['End of the game|end game trigger', 'It is set off by a broken bank.', ''],
  lot: ['Lot|pile', 'Something up for auction, such as a private.', 'lot|lots'],
  'operating-order': [
    'Operating order|market order',
    'Corporations take their turns by share price, the highest first.',
    'operating order|market order',
  ],
  'operating-round': [
    'Operating round|OR',
    'The round in which each corporation builds, runs its trains and buys new ones.',
    'operating round|operating rounds',
  ],
  order: ['Order of play|turn order', 'The order in which players take stock turns.', 'order of play'],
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
