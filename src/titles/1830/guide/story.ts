import { buys, buysTrain, lays, places, starts, takes, times, when } from '../../../guide/lessons/cues.ts';

// The lessons of 1830 are moments of one game of three players, named here after the corporations that they found.
export const [CHESAPEAKE, PENNSYLVANIA, BALTIMORE] = [0, 1, 2];

export const firstRound = [
  takes(CHESAPEAKE, 'SV', 20),
  takes(PENNSYLVANIA, 'CS', 40),
  takes(BALTIMORE, 'DH', 70),
  takes(CHESAPEAKE, 'MH', 110),
  takes(PENNSYLVANIA, 'CA', 160),
  takes(BALTIMORE, 'BO', 220),
  starts(BALTIMORE, 'B&O', 90),
  starts(CHESAPEAKE, 'C&O', 90),
  starts(PENNSYLVANIA, 'PRR', 67),
  ...[1, 2, 3].flatMap(() => [buys(BALTIMORE, 'B&O'), buys(CHESAPEAKE, 'C&O'), buys(PENNSYLVANIA, 'PRR')]),
  buys(BALTIMORE, 'B&O'),
  buys(CHESAPEAKE, 'C&O'),
  lays('B&O', 'J14', '57', 0),
  ...times(2, buysTrain('B&O', '2')),
  lays('C&O', 'G5', '8', 1),
  buysTrain('C&O', '2'),
  lays('PRR', 'H10', '57', 1),
  ...times(3, buysTrain('PRR', '2')),
  lays('B&O', 'I17', '9', 1),
];

export const greenTiles = [...firstRound, lays('C&O', 'G3', '8', 2), buysTrain('C&O', '3'), lays('PRR', 'H8', '9', 1)];

const baltimoreGrows = [lays('B&O', 'I15', '53', 0), buysTrain('B&O', '3'), takes('B&O', 'DH', 140)];

export const baltimoreSpends = [...greenTiles, ...baltimoreGrows, takes('B&O', 'MH', 220), places('B&O', 'J14')];

/** PRR runs to Cleveland through Pittsburgh, and C&O reaches both Pittsburgh and Toledo. */
export const sharedTrack = [
  ...greenTiles,
  lays('C&O', 'G5', '25', 3),
  lays('PRR', 'H6', '8', 2),
  buysTrain('PRR', '3'),
  lays('C&O', 'G3', '28', 4),
  lays('C&O', 'F4', '57', 0),
];

export const washingtonStation = [
  ...greenTiles,
  takes('PRR', 'CA', 320),
  ...baltimoreGrows,
  lays('C&O', 'G5', '25', 3),
  buysTrain('C&O', '3'),
  takes('C&O', 'MH', 220),
  takes('C&O', 'SV', 40),
  lays('PRR', 'H6', '8', 2),
  places('PRR', 'H10'),
  places('B&O', 'J14'),
];

/** A fourth corporation floats, with a full treasury and no train. */
export const newRival = [...washingtonStation, starts(CHESAPEAKE, 'NYC', 67), ...times(4, buys(CHESAPEAKE, 'NYC'))];

export const theRush = [...times(2, buysTrain('NYC', '3')), buysTrain('NYC', '4')];

/** The same at the very end of the set, so that a stock round comes before PRR has to buy a train. */
export const lateRush = theRush.map((each) =>
  when(({ round }) => round.kind === 'operating' && round.number === round.of, each),
);
