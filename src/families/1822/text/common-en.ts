// The texts that every title of the family has, but under its own numbers and with its own currency's sign.

export const privatesIn = (sign: string) => ({
  permanentTwo: {
    name: 'Permanent 2-train',
    about:
      'Becomes a 2P, which never rusts and is outside the train limit. Its earnings may be paid or withheld apart from the rest.',
  },
  mail: {
    name: 'Mail contract',
    about:
      'Each run brings its major’s treasury half the value of the first and last stops of one route. Not for local trains.',
  },
  fiveTrain: {
    name: '5P train',
    about: 'Becomes a 5-train that never rusts. It counts against the train limit like any other.',
  },
  permanentLocal: {
    name: 'Permanent L-train',
    about:
      'Becomes the LP, a local train that never rusts and is outside the train limit. It does not meet the duty to own a train.',
  },
  doubleCash: {
    name: 'Double cash for turn order',
    about: `The cash of the player who owns it may count double for the new order of play. It pays a major ${sign}20, ${sign}40 from phase 5 and ${sign}60 in phase 7.`,
  },
  stationSwap: {
    name: 'Move a station on the charter',
    about: 'Its major may once turn an exchange station into an available one, or the other way round.',
  },
  phaseIncome: (rate: number) => ({
    name: `${sign}${String(rate)} × phase, and credit`,
    about: `Pays a player ${sign}${String(rate)} times the phase each round, and as much again piles up on the card for the corporation that acquires it. Closes in phase 7.`,
  }),
});

/** The rules behind the log's lines, each in a sentence. */
export const gistsIn = (sign: string) => ({
  B1_1: 'Starting cash goes by the number of players.',
  B2_4: 'A debtor can only sell or repay, and is passed when unable to do either.',
  B3_2: `A concession counts for up to ${sign}100 of the president’s certificate, and the major floats at once.`,
  B3_4: 'From phase 5, a major floats once half of its shares are sold.',
  B3_6: 'From phase 6, a major that floats trades its cash and its unsold shares for ten times its price.',
  B4_2: 'When the stock round ends, each lot goes to its highest bidder.',
  B4_3: `In phase 1 a minor starts at ${sign}50. Later its price is half the bid, in whole tens and at most ${sign}100. Its treasury is twice that, or from phase 3 the whole bid.`,
  B4_4: 'Each minor without a bid takes an L out of the depot. If the one in box 1 has none, the next train goes too, whatever it is.',
  B4_5: 'The minor in box 1 leaves the game if nobody bid on it, and takes the next train with it.',
  B4_7: 'Debts grow by half at the end of each stock round, rounded up.',
  B9_2: 'A major whose home is joined to its destination places that station, free.',
  B11_1: 'A turn without revenue moves the price one step left.',
  B11_2: 'A minor splits its revenue equally with its president, and rises one step.',
  B11_3:
    'A major pays out all, half or nothing; the half that is kept is rounded down to tens. Treasury shares pay the treasury, those in the market nobody.',
  B11_5:
    'Paying nothing moves the price one step left. Paying at least the price moves it one right, and at least twice the price two.',
  B12_15: 'A president with nothing left to sell borrows what is missing, and owes half as much again.',
  B13_5: `A minor costs twice its price, or ${sign}200 from a bid box. Cash settles what the shares do not.`,
  B16_1: 'A broken bank, or a price at the end of the market, fixes the game’s last operating round.',
  B16_4: 'The score is cash and holdings at their prices, less any debt.',
  BP8_1: 'While a player owns it, it gathers as much credit as it pays, for the corporation that acquires it.',
});
