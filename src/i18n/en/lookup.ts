export const lookup = {
  player: 'Player',
  corporation: 'Corporation',
  order: 'Order',
  par: 'Par',
  runs: 'Past runs',
  liquidity: 'Liquidity',
  sheetKey:
    'A heading sorts by its column. ★ marks a president. Liquidity is free cash plus all that the player could sell in a stock round now.',
  end: {
    heading: 'How near the end is',
    bank: '{left, number, money} left of {total, number, money}',
    pace: 'The bank paid {paid, number, money} for runs in the last operating round. At that rate, and with nothing bought or sold, it runs out in {rounds, plural, one {# round} other {# rounds}}.',
    noPace: 'The game ends when the bank runs out. No whole operating round has drawn on it yet.',
    market:
      '{corporation} is {steps, plural, one {# step} other {# steps}} from {price, number, money}, the price that ends the game.',
  },
  options: {
    heading: 'Options',
    cash: 'Starting cash',
    limit: 'Certificate limit',
    seed: 'Seed',
    on: 'On',
    off: 'Off',
  },
} as const;
