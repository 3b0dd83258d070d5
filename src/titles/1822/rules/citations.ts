import type { Citations } from '../../../engine/title/citations.ts';

export const citations: Citations = {
  topics: {
    startingCash: 'G1.1',
    seating: 'G1.1',
    soldOut: 'G2.2',
    fall: 'G2.3',
    issue: 'G2.3',
    gate: 'G5.3',
    exclusiveLines: 'G5.4',
    finale: 'G6.1',
    powerPair: 'G7.8',
  },
  // prettier-ignore
  powers: {
    P1: 'BP1.1', P2: 'G7.3', P3: 'BP2.1', P4: 'BP2.1', P5: 'G7.9', P6: 'BP22.1', P7: 'BP22.1',
    P8: 'G7.5', P9: 'BP7.1', P10: 'G7.6', P11: 'G7.4', P12: 'G7.7', P13: 'G5.5', P14: 'G5.5',
    P15: 'BP8.1', P16: 'G7.11', P17: 'G7.12', P18: 'BP28.1', P19: 'BP2.1', P20: 'BP8.1', P21: 'G7.10',
  },
};
