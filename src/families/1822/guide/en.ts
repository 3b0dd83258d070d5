import type { Advice, GlossaryText } from '../../../guide/text/shape.ts';
import type { StepName1822 } from '../rules/vocabulary.ts';
import type { Figures1822 } from './figures.ts';

export const terms = {
  acquire: [
    'Acquiring a minor|merger|takeover',
    'In the 1822 games a major buys a minor that it reaches, and inherits its cash, trains, privates and station.',
    'acquire a minor|acquiring a minor|acquire minors|acquiring minors',
  ],
  'bid-box': [
    'Bid box',
    'One of the places in which the lots of the 1822 games stand while they are open to bids.',
    'bid box|bid boxes',
  ],
  'bidding-token': [
    'Bidding token',
    'It marks your bid on a lot and stays there for the whole round, so your tokens limit how many lots you can contest.',
    'bidding token|bidding tokens',
  ],
  concession: [
    'Concession',
    'The sole right to start one major of the 1822 games in phases 2 to 4. Converting it pays part of the president’s certificate.',
    'concession|concessions',
  ],
  major: [
    'Major',
    'A ten-share corporation of the 1822 games, with a destination and the right to acquire minors.',
    'major|majors',
  ],
  minor: [
    'Minor',
    'A small corporation of the 1822 games with one owner and one station. It always splits its revenue with its owner.',
    'minor|minors',
  ],
  'half-pay': ['Half pay', 'A major of the 1822 games may pay out half its revenue and keep the rest.', 'half pay'],
  issue: [
    'Issuing',
    'A major sells shares from its treasury to the open market. It raises cash, and its price falls.',
    'issue|issued|issuing',
  ],
  loan: [
    'Loan|debt|interest',
    'What the bank lends a president of the 1822 games who cannot pay for a forced train. The debt grows fast, and bars buying and bidding.',
    'loan|loans',
  ],
  redeem: ['Redeeming', 'A major buys its own shares back from the open market.', 'redeem|redeemed|redeeming'],
  destination: [
    'Destination',
    'The city that a major is meant to reach from its home. It brings a free station, and counts twice on one route.',
    'destination|destinations',
  ],
  'e-train': [
    'E-train|express',
    'It runs any distance between two of its owner’s stations. Only cities with those stations pay, and they pay double.',
    'E-train|E-trains',
  ],
  'exchange-station': [
    'Exchange station',
    'A major’s station that cannot be bought, but takes the place of an acquired minor’s.',
    'exchange station|exchange stations',
  ],
  'l-train': [
    'L-train|local train',
    'The first train of the 1822 games. It runs in one city, perhaps with one town, and can be converted into a 2.',
    'L-train|L-trains|local train|local trains',
  ],
  mail: [
    'Mail contract',
    'A private that pays its major’s treasury for each run, whatever is done with the revenue.',
    'mail contract|mail contracts',
  ],
  'tax-haven': [
    'Tax Haven',
    'A private of the 1822 games that buys and holds shares outside all limits, for its owner.',
    'Tax Haven',
  ],
  pullman: ['Pullman', 'A car that joins a train and lets it call at extra towns.', 'Pullman|Pullmans'],
} as const satisfies GlossaryText;

export const remarks = {
  auction: 'The 1822 games have one in every stock round.',
  closing: 'So does a concession of the 1822 games.',
  ending: 'In the 1822 games the top share price sets it off too.',
  lot: 'In the 1822 games concessions and minors are lots too, and all wait their turn in open piles.',
  'operating-order': 'In the 1822 games all minors go before the majors.',
  order: 'In the 1822 games it goes by cash.',
  bankruptcy: 'The 1822 games have loans instead.',
  income: 'A concession of the 1822 games pays one too.',
  treasury: 'In the 1822 games it also holds the unsold shares.',
};

export const coach = (box: Figures1822): Record<StepName1822 | 'stock', Advice> => ({
  stock: [
    'Bid for a minor to earn from the start, and for a concession near it to grow into. Later, buy shares of majors.',
    'A token stays on its lot even when you are outbid. Each minor that gets no bid speeds up the trains.',
  ],
  'player-order': [
    'The richest player acts first in the next stock round.',
    'Doubling costs nothing, but acting last lets you see the other bids.',
  ],
  'first-train': [
    'A new minor may buy an L-train now, and run it in this very turn.',
    'Without it the minor earns nothing, and its price falls.',
  ],
  'acquire-privates': [
    'A private’s power works only once a corporation owns it.',
    'You are paid nothing, and you lose its income. Hand it over when the power is needed.',
  ],
  destination: [
    'The line joins home and destination, which earns a free station.',
    'A route that visits both counts the destination twice.',
  ],
  minor: [
    'Acquiring a minor brings its cash, trains and station.',
    'Its price rises with every run, but it cannot afford the later trains. Do not wait until its train rusts.',
  ],
  'minor-payment': [
    'The minor’s owner is paid in shares, cash or both.',
    'Shares spare the major’s cash, but it can no longer sell them.',
  ],
  'minor-station': [
    'The major may take the minor’s place on the map, free.',
    `A station moved to the charter costs ${box.station(1)} to place.`,
  ],
  'bonus-track': [
    'The acquisition brings one more tile or upgrade.',
    'You may build from the station that you have just gained.',
  ],
  shares: [
    'Issuing raises cash for the major. Redeeming brings back shares whose dividends it then keeps.',
    'Each share issued lowers the price. Issue now if next turn’s train needs the money.',
  ],
  'power-choice': ['The private that you have used asks for one more decision.', 'It cannot be changed later.'],
  'power-track': ['The private that you have used allows a second tile.', 'It cannot be saved for a later turn.'],
  'power-station': [
    'The upgrade has made room for the private’s station.',
    'It is free, and is not the station of the turn.',
  ],
});
