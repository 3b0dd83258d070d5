import type { Figures } from '../figures.ts';

export const rules = ({ us, money, holdingLimit, lateFerry }: Figures) => ({
  A1: {
    'A1.1': `${us.fewest} to ${us.most} play, and their number fixes the certificate limit. The first player opens the auction.`,
  },
  A3: {
    'A3.1': 'Beginning with the holder of the priority, each player in turn may sell, and buy one certificate.',
  },
  A4: {
    'A4.7': 'Corporations may trade trains from the start. The first 5-train closes every private but a player’s UTF.',
  },
  A5: {
    'A5.7':
      'The exchange of DR costs nothing and closes it. It needs a share in the IPO and must keep to the holding limit, but IR need not have a par.',
    'A5.8-9':
      'It may be made at any moment after the auction, in anybody’s turn. It is no purchase, and does not move the priority.',
  },
  A7: {
    'A7.2-4':
      'The president adds what the treasury lacks for the bank’s cheapest train. The treasury is spent first, and one train ends the duty.',
    'A7.7': 'The open market’s limit holds, and no presidency may be lost.',
    'A7.8': 'After a sale, only the bank may supply the train.',
  },
  J1: {
    heading: 'Where 1889 differs from 1830: set-up',
    'J1.1': `The bank has ${us.bank}. Each player gets ${us.cashOfFour}, or ${us.cashOfMost} if five or six play.`,
    'J1.2':
      'TR, MF, ER, SMR and DR are always auctioned, in that order. SIR follows with three or more players, and UTF with four or more.',
    'J1.3': `There are ${us.majors} corporations. KU has only its home station. The corporation TR has nothing to do with the private TR.`,
    'J1.4': 'The options are the beginner game and the compulsory best run. Only the beginner game’s deal is random.',
  },
  J3: {
    heading: 'The stock round of 1889',
    'J3.1':
      'You may sell before your purchase or after it, but not both. A purchase that follows a sale ends your turn.',
    'J3.2': 'In one turn you sell each corporation only once, as one block.',
    'J3.3': `A corporation floats once ${us.float} has left the IPO, and gets ten times its par.`,
    'J3.4': `Shares in the yellow and orange zones do not count as certificates, and in the orange zone you may hold over ${holdingLimit}. There is no brown zone.`,
    'J3.5': 'Players never sell privates to each other.',
  },
  J4: {
    heading: 'The operating round of 1889',
    'J4.1':
      'Once the privates have paid, every newly floated corporation places its home station. It may block one that operates earlier.',
    'J4.2':
      'Plain track may be upgraded only if a train of the corporation could then enter a line that the old tile lacked. A city need only be reached.',
    'J4.3': `Kotohira (H), Takamatsu (T) and Kouchi (K) take only their own tiles. Each of Kotohira’s three costs ${us.terrain('I4')}. Kouchi is printed green, and its brown tile costs ${us.terrain('F9')}. A river in the mountains is paid for once.`,
    'J4.4':
      'An off-board area pays a diesel the value marked D. Other trains get its yellow value through phase 4, and its brown one from phase 5 to the end.',
    'J4.5': 'Trains, phases and dividends are those of 1830. Corporations may buy any private.',
  },
  J5: {
    heading: 'The privates of 1889',
    'J5.1': 'While a player owns it, TR blocks Takamatsu and ER blocks Ohzu. SIR only pays.',
    'J5.2': `The player who owns MF may once lay the port, tile 437, on B11, G10, I12 or J9 while that hex is empty. It is a town worth ${money(30)}, free, needs no connection and uses nobody’s turn. A corporation that owns MF cannot lay it.`,
    'J5.3':
      'The port may be laid at any moment of a stock round, before any corporation’s first move of its turn, and throughout the track step of a corporation that MF’s owner runs.',
    'J5.4':
      'When a corporation buys ER, the seller at once upgrades Ohzu to any green city that fits, or declines for good. It is free, needs no connection, and is not the buyer’s tile of the turn.',
    'J5.5':
      'The corporation that owns SMR pays nothing for mountains. It pays in full for K6, H5, I6, Kotohira and Kouchi.',
    'J5.6':
      'The player who owns DR may exchange it for a share of IR from the IPO. If that floats IR during an operating round, IR first operates in the next.',
    'J5.7': `A player’s UTF survives the first 5-train, then pays ${lateFerry} and cannot be sold. It remains a certificate, and scores ${us.price('UTF')}. In a corporation it closes with the others.`,
  },
  J6: {
    heading: 'The forced purchase of 1889',
    'J6.1':
      'The president helps only with the bank’s cheapest train. The treasury alone pays for another corporation’s.',
    'J6.2': 'Once the president has sold a share for it, the train must come from the bank.',
    'J6.3': 'No such sale may change the president of any corporation.',
    'J6.4-5':
      'Each corporation is sold only once in the step. What is left of it counts for nothing afterwards, so too small a block can lead to bankruptcy.',
  },
  J7: {
    heading: 'The beginner game',
    'J7.1': `There are as many privates as players: DR and SIR, and then ER, SMR, TR and MF in turn. TR costs ${money(20)} and pays ${money(5)}; MF and ER, ${money(40)} and ${money(15)}; SMR and DR, ${money(60)} and ${money(20)}; SIR, ${money(90)} and ${money(25)}.`,
    'J7.2':
      'There is no auction. Each player is dealt one at random and pays its price. The first player opens stock round 1.',
    'J7.3':
      'They have no power, block nothing and cannot be sold. They count as certificates, and close with the first 5-train.',
    'J7.4': 'The supply has two more of tile 6, and one more each of 7, 8, 9, 23 and 24. Their names begin with Beg.',
  },
  J8: {
    heading: '1889 as 18xx.games plays it',
    'J8.2': 'A player whose only move is MF or DR is skipped in a stock round.',
    'J8.3': 'The track step waits for its president’s port even if no place is free.',
    'J8.4': 'The steps in which ER’s buyer has nothing to do are skipped before the seller’s tile is down.',
    'J8.5': 'Once ER’s tile is declined, the port cannot be laid in that turn.',
  },
});
