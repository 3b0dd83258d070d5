import type { Point } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';

export const walkthrough = ({ money: yen, us }: Figures): Point[] => [
  [
    'Starting a corporation',
    `This is the beginner game, and we follow G1. Of ${us.cashOfFour}, G1 has paid ${yen(60)} for the private that was dealt, SMR. G1 now starts IR: chooses a par of ${yen(70)}, and pays twice that for the president’s certificate, which is two shares.`,
  ],
  [
    'One share a turn',
    'G2 starts SR and G3 starts KO, while G4 only invests. A turn allows one purchase, so it takes G1 two more turns to reach four shares.',
  ],
  [
    'IR floats',
    `With G1’s fifth share ${us.float} is sold, and IR floats. The bank pays it ten times its par, ${yen(700)}. That money is IR’s: G1 decides how it is spent, but has only ${yen(10)} left.`,
  ],
  [
    'The operating round begins',
    `The others buy until nobody can afford more, and the stock round ends. SMR pays G1 ${yen(20)}, and each corporation puts a station on its home. IR’s is Matsuyama.`,
  ],
  [
    'The highest price goes first',
    'KO’s shares are the dearest, so it takes the first turn: it lays a tile and buys two trains.',
  ],
  [
    'The first tile',
    `IR lays a city on its home, with track to the red area of Imabari and towards Saijou. It has no train yet and earns nothing, so its price moves left, to ${yen(65)}.`,
  ],
  [
    'Two 2-trains',
    `Trains are bought at the end of a turn. IR takes two 2-trains at ${us.train('2')} each. The number is how many stops a train may make.`,
  ],
  [
    'Another stock round',
    'SR buys the last 2-trains, and a stock round follows. G1 cannot afford a share and does not want to sell, so passes. Then SMR pays again.',
  ],
  [
    'Saijou',
    'After KO’s turn, IR lays its one tile on Saijou. It joins Matsuyama, and gives a second line into Imabari.',
  ],
  [
    'A station',
    `Every route must touch one of the corporation’s stations. IR pays ${us.station(1)} for one in Saijou, so that a train can start there. No rival’s train can pass through Saijou now.`,
  ],
  [
    'Two trains, two routes',
    `One train runs from Matsuyama to Imabari and the other from Saijou to Imabari, for ${yen(50)} each. They may share a stop, but no track.`,
  ],
  [
    'A dividend',
    `IR pays out its ${yen(100)}. Each share gets ${yen(10)}, so G1 gets ${yen(50)}, and the price moves right, back to ${yen(70)}. Those two gains are how a player grows rich.`,
  ],
  [
    'The first 3-train',
    `IR buys a 3-train for ${us.train('3')}. That begins phase 3, in which tiles may be upgraded to green.`,
  ],
  [
    'What next?',
    `IR keeps its last ${yen(320)}, and with reason: the first 4-train will rust both its 2-trains, and costs ${us.train('4')}. You now know enough for a first game with the coach.`,
  ],
];
