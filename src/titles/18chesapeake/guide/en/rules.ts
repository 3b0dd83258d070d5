import type { Figures } from '../figures.ts';

export const rules = ({ us, exported, holdingLimit, largePresidency, poolLimit, raise }: Figures) => ({
  A1: {
    'A1.2-3':
      'The seats never change. The first player opens the auction, in phase 2, with every share in the IPO. Stock round 1 follows.',
  },
  A2: {
    'A2.3': 'A bid ties up its money only while it leads. It cannot be lowered or withdrawn.',
    'A2.5': `A bid is a multiple of ${raise}, above the face value and above every other bid on that private. It replaces your earlier one there. You may have bids on several.`,
    'A2.12-13':
      'Two privates bring shares at once: B&OR one of B&O, and CV the president’s certificate of the drawn corporation, whose par its buyer sets.',
  },
  A3: {
    'A3.1':
      'From the player with the priority, each in turn may sell and then make one purchase: a president’s certificate or a share.',
    'A3.4': `To start a corporation, choose a par of ${us.pars} and pay the bank that for each share of the president’s certificate.`,
    'A3.7-8': 'Privates and share certificates count towards the certificate limit. Shares in the yellow zone do not.',
  },
  A4: {
    'A4.3': 'A diesel may make any number of stops.',
  },
  A5: {
    'A5.4': `The corporation that owns C&OC may lay tile 57 on D2, if that is empty, with no connection. This is its tile of the turn, and costs the ${us.terrain('D2')} of the mountain.`,
    'A5.5-6':
      'It then decides at once whether to place its next station there, free, as its station of the turn. The chance does not return. An ordinary tile on D2 ends the power.',
  },
  K1: {
    heading: 'Where 18Chesapeake differs from 1830: set-up',
    'K1.1': `The bank has ${us.bank}. The one option makes the best run compulsory. With two players, chapter K7 always applies.`,
    'K1.2':
      'Before the auction one corporation is drawn for CV, and everybody sees which. The game’s seed decides it. Nothing else is left to chance.',
  },
  K2: {
    heading: 'Differences in the auction',
    'K2.1-2': `Bids go in steps of ${raise}. A beaten bid frees its money, and still keeps you in that private’s contest. No bid may exceed your cash less your leading bids on other privates.`,
    'K2.3':
      '18xx.games lets a beaten bidder exceed that by the amount of the beaten bid. Only an import accepts such a bid. If it wins and cannot be paid, it lapses.',
    'K2.4':
      'Each time that all pass after D&R is sold, the privates pay and then a train is exported. So the phase can change in the auction.',
  },
  K3: {
    heading: 'Differences in the stock round',
    'K3.1': 'Sell first, then buy. A purchase ends the turn.',
    'K3.2': `The market has only a yellow zone. Nobody ever holds over ${holdingLimit} of a corporation, or buys two certificates in a turn.`,
    'K3.3': 'Players never sell privates to each other.',
  },
  K4: {
    heading: 'Track, stations and routes',
    'K4.1':
      'An upgrade of plain track must be of use: the corporation must then reach a piece of track that the old tile lacked. A city may always be upgraded, since its revenue rises.',
    'K4.2': 'Tiles 7, 8 and 9 never run out. Gray tiles come in phase D.',
    'K4.3': 'Washington takes the DC tiles: X1, X2, X6 and X8, in that order.',
    'K4.4':
      'Baltimore and Philadelphia each have two separate cities, and take the OO tiles. A route may visit both; a corporation may have a station in only one. On the brown tile they merge, and keep their stations and B&O’s reservation.',
    'K4.5':
      'Pittsburgh and West Virginia Coal each cover two red hexes, and count once on a route. A3 is a city, PLE’s home: any route may end there.',
    'K4.6': 'Red hexes have four values: yellow in phase 2, green in 3 and 4, brown in 5 and 6, and gray in phase D.',
  },
  K5: {
    heading: 'Trains and exports',
    'K5.1': `There is one more 2-, 3- and 4-train than in 1830. A 5-train costs ${us.train('5')}, and a diesel ${us.train('D')}, or ${us.tradeInPrice} with a trade-in.`,
    'K5.2': `After the last operating round of each set, the depot’s next train is exported if it is a ${exported}. Nobody pays for it. A train in the open market never goes, and none goes when the game ends.`,
    'K5.3': 'An export starts a phase and rusts trains as a purchase would. The next set has the new phase’s length.',
    'K5.4':
      'A corporation that it leaves over the train limit discards as the stock round opens, before any player’s turn.',
  },
  K6: {
    heading: 'The privates, one by one',
    'K6.1':
      'While a player owns it, D&R blocks K3, C-P blocks H2 and I3, B&S blocks F4 and G5, and C&OC blocks D2. D&R has no power. Using a power closes no private.',
    'K6.2':
      'The corporation that owns C-P or B&S may once lay two tiles, one on each of that private’s hexes: in its tile step, before or after its ordinary tile. Each is an 8 or a 9, free and unconnected. They must join, and go down one straight after the other.',
    'K6.3': 'An ordinary tile on either hex, by any corporation, ends that power for good.',
    'K6.4':
      'C&OC lays the first tile on Berlin (D2), and may place a free station there. That is the tile of the turn, so it cannot follow an ordinary one.',
    'K6.5': `B&OR brings its first buyer a share of B&O, and pays no income. It stays open, counts as a certificate and as ${us.price('B&OR')} of worth, and may be sold to a corporation, which gets no share.`,
    'K6.6': `CV brings the ${us.presidency} president’s certificate of the drawn corporation. It cannot be sold, and closes when that corporation first buys a train, from any seller.`,
  },
  K7: {
    heading: 'Two players',
    'K7.1-2': `Every president’s certificate is ${largePresidency}, but for that of the drawn corporation. It is three shares and one certificate, and costs three times the par. A successor must hold as much, and a seller who gives it up may keep one or two of its shares.`,
    'K7.3': `When a corporation floats, the rest of its IPO goes to the open market, with no payment and no move of the price. This may take the market over ${poolLimit}, which then bars sales.`,
    'K7.4':
      'When the player who is not its president buys a corporation’s share from the open market, one share there first leaves the game. If that was the only one, nothing is bought or paid. It is still the turn’s purchase, and needs the cash.',
    'K7.5':
      '18xx.games also removes a share from the open market when that player buys from the IPO. So does a game played as it plays it, and only such a game can always be loaded there.',
    'K7.6':
      'A removed share belongs to nobody and earns nothing. A floated corporation is sold out when none of it is in the open market.',
  },
});

export const remarks = { 'C5.14': 'In 18Chesapeake the best run is compulsory only with that option.' };
