import type { Point } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';

export const walkthrough = ({ money: $, box }: Figures): Point[] => [
  [
    'The bid boxes',
    `Four players start with ${box.cashOfFour} each, and we follow G1. Whatever the shuffle, M24, the concession of LNWR and P1 stand in the first boxes.`,
  ],
  [
    'A minor and a concession',
    `G1 bids ${box.price('M24')} on M24 and ${$(120)} on the concession. Nobody raises, so G1 pays when all have passed. The concession at once brings its first ${box.income('C1')}.`,
  ],
  [
    'Swansea',
    `M24 buys an L-train for ${box.train('L')}. It needs no tile: its home is printed with a city and a town, worth ${$(30)} together. Half goes to G1, and the price moves right to ${$(60)}.`,
  ],
  [
    'Phase 2',
    `Two more rounds bring the treasury to ${$(85)}. M24 pays ${box.conversion} to convert its L, and phase 2 begins.`,
  ],
  [
    'LNWR is founded',
    `G1 converts the concession at a par of ${$(100)}. LNWR’s first certificate is a single share, so the bank pays for all of it. G1 then buys a second share, and the treasury holds ${$(200)}.`,
  ],
  [
    'Out of London',
    `LNWR places its home in London, and its destination station in Manchester. The approach to its city is its own, so it needs nobody’s consent to build through Hertford. With no train it earns nothing and moves left; then it buys a 2-train for ${box.train('2')}.`,
  ],
  [
    'London’s first tile',
    `For ${box.london} LNWR lays the yellow London, which doubles the value of all six cities. It runs to Hertford for ${$(50)} and pays out. That is less than its price, which stays at ${$(90)}.`,
  ],
];
