import type { Citations } from '../../../engine/title/citations.ts';
import { powers } from './privates/index.ts';

/** Privates that work alike share the rules of the first of them. */
const FIRST_OF_A_KIND = [1, 2, 5, 7, 8, 10, 11, 12, 13, 14, 19, 21, 22, 26, 28, 29];

const ruleOf = (id: string): string =>
  `BP${String(FIRST_OF_A_KIND.findLast((first) => first <= Number(id.slice(1))))}.1`;

export const citations: Citations = {
  topics: {
    startingCash: 'B1.1',
    lotWon: 'B4.2',
    skipped: 'B2.4',
    order: 'B4.9',
    fall: 'B2.14',
    float: 'B3.4',
    fullCapital: 'B3.6',
    concession: 'B3.2',
    minorStart: 'B4.3',
    soldOut: 'B4.8',
    credit: 'BP8.1',
    destination: 'B9.2',
    stationReturned: 'B8.7',
    lineOpened: 'B15.3',
    mail: 'B10.12',
    noRevenue: 'B11.1',
    dividend: 'B11.3',
    fixedDividend: 'B11.2',
    rise: 'B11.5',
    issue: 'B14.2',
    takeover: 'B13.5',
    loan: 'B12.15',
    interest: 'B4.7',
    closing: 'B15.1',
    trainsRemoved: 'B4.4',
    lotRemoved: 'B4.5',
    forcedPurchase: 'B12.12',
    finale: 'B16.1',
    worth: 'B16.4',
    seating: 'B1.1',
    power: 'BP0.4',
    powerPair: 'BP12.3',
    oneSale: 'B2.13',
    dividendKind: 'B11.3',
    separateDividend: 'B11.4',
    localTrain: 'B10.4',
    express: 'B10.5',
    barrier: 'B15.3',
  },
  powers: Object.fromEntries(Object.keys(powers).map((id) => [id, ruleOf(id)])),
};
