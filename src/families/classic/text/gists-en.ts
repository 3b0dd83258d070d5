/** What the rules that the classic titles share say, in brief. */
export const gists = {
  A2_6: 'The first private sells at its price. Once a later one comes first, it goes to its highest bidder, after a contest if there are several.',
  A2_14: 'The priority goes to the player after the last one who bought a private outright.',
  A3_2: 'A player who can neither buy nor sell counts as passing.',
  A3_3: 'The priority goes to the player after the last one who bought or sold.',
  A3_11: 'The price drops one row for every share sold.',
  A4_4: 'Paying out gives each share a tenth and moves the price right; shares in the market pay the treasury, those in the IPO nobody. Withholding moves it left.',
  A4_5: 'A turn without revenue moves the price one step left.',
  A4_7: 'The first 5-train closes all the privates.',
  A7_11: 'A bankrupt president sells what can be sold, gives up all cash, and the game ends.',
  A8_2: 'Once the bank is broken, the game runs to the end of a set of operating rounds.',
  A8_3: 'The score is cash, shares at their prices, and privates at their printed values.',
} as const;
