import type { Citations } from '../../../engine/title/citations.ts';
import { powers } from './privates/index.ts';

/** Privates that work alike share the rules of the first of them. */
const FIRST_OF_A_KIND = [1, 2, 5, 7, 8, 10, 11, 12, 13, 14, 19, 21, 22, 26, 28, 29];

const ruleOf = (id: string): string =>
  `BP${String(FIRST_OF_A_KIND.findLast((first) => first <= Number(id.slice(1))))}.1`;

export const citations: Citations = {
  topics: { stationReturned: 'B8.7', lineOpened: 'B15.3', oneSale: 'B2.13', barrier: 'B15.3' },
  powers: Object.fromEntries(Object.keys(powers).map((id) => [id, ruleOf(id)])),
};
