export const common = {
  brand: 'Binario',
  bank: 'The bank',
  minor: 'M{id}',
  concession: '{id} concession',
  namedHex: '{name} ({hex})',
  percent: '{percent, number}%',
  none: '–',
  cancel: 'Cancel',
  close: 'Close',
  allGames: 'All games',
  download: 'Download the game',
  round: {
    auction: 'Auction',
    stock: 'Stock round {stockRound, number}',
    choices: 'After stock round {stockRound, number}',
    operating: 'Operating round {stockRound, number}.{number, number}',
  },
  shortRound: {
    auction: 'Auction',
    stock: 'SR {stockRound, number}',
    choices: 'SR {stockRound, number}',
    operating: 'OR {stockRound, number}.{number, number}',
  },
  crash: {
    heading: 'Something went wrong',
    text: 'This page could not be shown, through a fault in Binario. Every move that was saved is still in this browser.',
    reload: 'Reload the page',
  },
  noPage: {
    heading: 'There is no such page',
    text: 'Check the address, or go to your games.',
  },
} as const;
