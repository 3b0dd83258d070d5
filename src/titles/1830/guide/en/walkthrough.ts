import type { Point } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';

export const walkthrough = ({ money: $, us }: Figures): Point[] => [
  [
    'Buying and bidding',
    `Four players start with ${us.cashOfFour} each, and we follow G2. In turn, each buys the cheapest private or bids on another; each purchase settles the bids on the next ones. G2 bids ${$(225)} on BO, whose face value is ${us.price('BO')}, and later buys SV for ${us.price('SV')}. Nobody contests BO, so it is G2’s.`,
  ],
  [
    'What comes with BO',
    `BO brings the president’s certificate of B&O, and G2 must set its par at once: ${us.pars}. G2 takes the highest, for the most capital. G1 has ended up with MH, G3 with DH, and G4 with CS and with CA, which brings a share of PRR.`,
  ],
  [
    'Three more shares',
    `G2 has the priority. One certificate a turn is the limit, so it takes three turns to buy three shares of B&O at ${$(100)}. That makes half the corporation. Nobody may sell in the first stock round.`,
  ],
  [
    'B&O floats',
    `G1 buys a share too. With ${us.float} sold B&O floats, and the bank pays it ${us.shares} times its par. That is all that it will ever get for its shares: later buyers pay the bank.`,
  ],
  [
    'Everybody passes',
    'The others float NYNH and PRR, and the round ends when all have passed in a row. B&O still has shares in the IPO, so it is not sold out and its price stays. The operating round begins at once, which is why G2’s cash has gone up.',
  ],
  [
    'The privates pay',
    `Before any corporation moves, each private pays its owner. G2 has just had ${us.income('BO')} from BO and ${us.income('SV')} from SV.`,
  ],
  [
    'Towards Atlantic City',
    `B&O’s home is Baltimore. It lays its one tile of the turn to the east, straight across a river, and pays ${us.terrain('I17')} for the terrain. Baltimore, worth ${$(30)}, is now joined to Atlantic City, worth ${$(10)}.`,
  ],
  [
    'No train, no revenue',
    `Trains are bought at the end of a turn, so a new corporation has nothing to run. With no dividend, its share price has moved one cell left, from ${$(100)} to ${$(90)}.`,
  ],
  [
    'Two 2-trains',
    `B&O buys two 2-trains from the depot, at ${us.train('2')} each. Its first train closes BO, and G2 loses that income for good.`,
  ],
  [
    'Out of reach',
    `NYNH and PRR take their turns, and buy the other four 2-trains. In phase 2 a set is one operating round, so a stock round follows. G2 has ${$(90)}, but the IPO still sells at the par of ${$(100)}: G2 passes. Others buy B&O, though not all of it.`,
  ],
  [
    'Washington',
    `SV has paid G2 another ${us.income('SV')}. B&O builds from Baltimore’s other exit, with a yellow city in Washington. The river there costs ${us.terrain('J14')} too.`,
  ],
  [
    'Two trains, two routes',
    `One train runs from Baltimore to Atlantic City for ${$(40)}, and the other from Baltimore to Washington for ${$(50)}. They may share a city, but not a single piece of track.`,
  ],
  [
    'A dividend',
    `B&O pays out its ${$(90)}: ${$(9)} a share, and so ${$(45)} for G2. Its price moves right, back to ${$(100)}. What the shares in the IPO would have earned stays in the bank.`,
  ],
  [
    'The first 3-train',
    `The 2-trains are gone, so B&O can buy a 3-train, for ${us.train('3')}. Phase 3 begins: green tiles are allowed, and corporations may buy privates.`,
  ],
  [
    'What next?',
    'The others finish the round. From now on each stock round is followed by two operating rounds. Keep an eye on the depot: after four more 3-trains comes the first 4-train, and it rusts both of B&O’s 2-trains.',
  ],
];
