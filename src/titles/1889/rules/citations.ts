import type { Citations } from '../../../engine/title/citations.ts';
import { classicTopics } from '../../../families/classic/rules/citations.ts';

export const citations: Citations = {
  topics: {
    ...classicTopics,
    startingCash: 'J1.1',
    seating: 'J1.1',
    oneSale: 'J3.2',
    float: 'J3.3',
    fullCapital: 'J3.3',
    home: 'J4.1',
    usefulUpgrade: 'J4.2',
  },
  powers: { MF: 'J5.2', ER: 'J5.4', SMR: 'J5.5', DR: 'J5.6', UTF: 'J5.7' },
};
