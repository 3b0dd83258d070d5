import type { Citations } from '../../../engine/title/citations.ts';

export const citations: Citations = {
  topics: {
    startingCash: 'A1.1',
    priceCut: 'A2.9',
    lotWon: 'A2.6',
    auctionIncome: 'A2.10',
    skipped: 'A3.2',
    order: 'A3.3',
    orderAfterAuction: 'A2.14',
    fall: 'A3.11',
    float: 'A3.6',
    fullCapital: 'A3.6',
    noRevenue: 'A4.5',
    dividend: 'A4.4',
    rise: 'A4.4',
    closing: 'A4.7',
    forcedPurchase: 'A7.1',
    bankruptcy: 'A7.11',
    finale: 'A8.2',
    worth: 'A8.3',
    seating: 'A1.1',
    dividendKind: 'A4.4',
    tradeIn: 'A4.8',
  },
  powers: { CS: 'A5.3', DH: 'A5.4', MH: 'A5.7', CA: 'A2.12', BO: 'A5.10' },
};
