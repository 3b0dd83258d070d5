export const lots = {
  terms: '{price, number, money}, pays {revenue, number, money}',
  income: 'pays {revenue, number, money}',
  bid: '{player} {price, number, money}',
} as const;
