import type { Point } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';

export const walkthrough = ({ money: $, ca }: Figures): Point[] => [
  [
    'The bid boxes',
    `Four players start with ${ca.cashOfFour} and ${ca.tokensOfFour} bidding tokens each, and we follow G1. On offer are ${ca.minorBoxes} minors, ${ca.concessionBoxes} concessions and ${ca.privateBoxes} privates, and anybody may look through the piles. If the minor in box 1 gets no bid, it leaves the game and takes a train with it.`,
  ],
  [
    'Two bids in one turn',
    `G1 wants M14, in London, and the concession of GWR, whose home is next door in Hamilton. G1 bids the face value of ${ca.price('M14')} on each. Nothing is paid yet, but the money is tied up, and the tokens stay on those lots for the whole round.`,
  ],
  [
    'The fight for London',
    `G2 bids ${$(110)} on M14. Having been outbid, G1 may raise with the same token, and goes to ${$(125)}. That is enough.`,
  ],
  [
    'The bids are paid',
    `All pass in a row, and G1 pays ${$(125)} and ${$(100)}. In phase 1 every minor starts at ${ca.minorPar} with ${ca.minorCapital} from the bank, whatever was bid. The next stock round will be played in order of cash. As the operating round opens, the concession pays G1 ${ca.income('C6')}.`,
  ],
  [
    'A first train',
    `M14 places its home in London. A minor in its first turn, and nobody else, may buy an L-train before it runs. It costs ${ca.train('L')}.`,
  ],
  [
    'London opens',
    `An empty circle earns nothing, so M14 lays a yellow city with exits towards Hamilton and Sarnia. London is a Y city, worth ${$(30)}. The L-train earns that without leaving town: ${$(15)} for G1 and ${$(15)} for the treasury. A minor that earns moves right, here to ${$(60)}.`,
  ],
  [
    'Sarnia',
    `G1 passes in the stock round, and collects ${ca.income('C6')} again. M14 lays a town in Sarnia. An L-train may add one town to its city, so it now earns ${$(40)}, split in half. The price rises to ${$(70)}.`,
  ],
  [
    'Phase 2',
    `One more round brings the same income, and a price of ${$(80)}. M14 then pays ${ca.conversion} to convert its L. That counts as buying the first 2-train, and phase 2 begins.`,
  ],
  [
    'Converting the concession',
    `G1 spends a whole turn on exchanging the concession for the president’s certificate of GWR, at a par of ${$(80)}. The two shares cost ${$(160)}: the bank pays ${ca.price('C6')} and G1 the other ${$(60)}. GWR floats with that money.`,
  ],
  [
    'One more share',
    `G1 buys a third share from the treasury, and the ${$(80)} goes to GWR. This is incremental capitalisation: a major gets its money one share at a time.`,
  ],
  [
    'M14 runs its 2-train',
    `The concession is gone, and its income with it. M14 runs from London to Sarnia for ${$(40)} and rises to ${$(90)}. There are now two operating rounds in a set.`,
  ],
  [
    'GWR starts in Hamilton',
    `GWR places its home, and lays a city that joins London’s track. Its destination station waits on the charter until it reaches Windsor. With no train it earns nothing and falls to ${$(70)}. It must end its turn with a train, and buys a 2 for ${ca.train('2')}.`,
  ],
  [
    `M14 reaches ${$(100)}`,
    `M14 runs to Sarnia once more, for ${$(40)}. Hamilton would now pay ${$(10)} more, but in 1822CA no run has to be the best. At a price of ${$(100)}, the minor is worth ${$(200)} to its owner.`,
  ],
  [
    'Hamilton to London',
    `GWR’s train must stop in London, which M14’s station fills. It earns ${$(50)} and GWR pays it out: ${$(15)} for G1’s three shares, and ${$(35)} for the seven in the treasury. That is less than the share price, so the price stays.`,
  ],
  [
    'GWR acquires M14',
    `The minor costs ${$(200)}. GWR pays with two shares at ${$(70)} and ${$(60)} in cash; it could have offered one share, but lacks the cash to offer none. It inherits ${$(55)} and the 2-train, and puts its own station in London.`,
  ],
  [
    'What next?',
    'GWR declines its bonus tile and issues no shares. G1 now holds half of a major with two trains and track as far as Sarnia. Windsor is one tile further: once GWR gets there, a route from Hamilton counts it twice.',
  ],
];
