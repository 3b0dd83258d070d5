import type { Citations } from '../../../engine/title/citations.ts';
import { classicTopics } from '../../../families/classic/rules/citations.ts';

export const citations: Citations = {
  topics: classicTopics,
  powers: { CS: 'A5.3', DH: 'A5.4', MH: 'A5.7', CA: 'A2.12', BO: 'A5.10' },
};
