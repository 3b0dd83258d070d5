import type { Figures } from './figures.ts';

/** The rules that the classic titles share. A title's own are merged over them. */
export const classicBook = ({ us, holdingLimit, raise }: Figures) => ({
  A1: {
    heading: 'Set-up',
    'A1.1': `${us.fewest} to ${us.most} play. They share ${us.allCash} out of a bank of ${us.bank}, and their number fixes the certificate limit.`,
  },
  A2: {
    heading: 'The auction',
    'A2.1-2':
      'The privates lie in order of price, and the cheapest unsold one is the first. On your turn buy the first, bid on a later one, or pass. A pass does not put you out.',
    'A2.3':
      'Every bid of yours ties up its money until that private is sold, even when you are outbid. It cannot be lowered or withdrawn.',
    'A2.4': 'The first private is bought at its price, with money that is not tied up. It takes no bids.',
    'A2.5': `A bid is at least ${raise} above the face value and above every other bid on that private. It replaces your earlier one there. You may have bids on several.`,
    'A2.6':
      'After a sale, look at the next private. With one bid it goes to that bidder, with several it is contested, and so on down the row until one has no bid.',
    'A2.7':
      'Only those who have bid take part in a contest, and the lowest bid always acts. Its owner raises, or passes and is out for good. The last one left pays the bid.',
    'A2.8':
      'Play then goes on with the holder of the priority: the player after the one whose purchase set all this off.',
    'A2.9': `If all pass while the very first private is unsold, its price falls by ${us.priceCut}. At nothing, the next player must take it.`,
    'A2.10-11':
      'If all pass after it is sold, the privates already bought pay their income, and the next player goes on. Passes in a contest do not count for this.',
    'A2.14-15':
      'When all are sold, the priority goes to the player after the last one who bought a first private. What was paid has no bearing on any later rule.',
  },
  A3: {
    heading: 'The stock round',
    'A3.2-3':
      'The round ends when all pass in a row. Sold-out corporations rise, and the priority goes to the player after the last who bought or sold.',
    'A3.4': `To start a corporation, choose a par of ${us.pars} and pay the bank twice that.`,
    'A3.5': `A share costs the par in the IPO and the current price in the open market. The bank is paid either way. The holding limit is ${holdingLimit}.`,
    'A3.6': `A corporation floats when ${us.float} has left the IPO, in whatever way. The bank pays it ${us.shares} times its par.`,
    'A3.11':
      'Nothing is sold in stock round 1. After that any corporation with a par may be sold, and falls one row for each share. You cannot buy it again in that round.',
    'A3.12':
      'If you are over the certificate limit or a holding limit on your turn, you must sell before anything else, for as long as a sale is possible.',
  },
  A4: {
    heading: 'The operating round',
    'A4.1':
      'A corporation lays a tile, places a station, runs its trains, pays or withholds, and buys trains, in that order.',
    'A4.2': 'It lays or upgrades one tile a turn in every phase, and pays only for terrain. Towns are never upgraded.',
    'A4.4':
      'Revenue is paid out or withheld whole. Paid out, each share earns a tenth: for its holder, for the corporation if it is in the open market, for nobody in the IPO; the price moves right. Withheld, it goes to the treasury and the price moves left.',
    'A4.5-6':
      'A corporation that earns nothing moves left, as each does in its first turn. No price closes a corporation or ends the game.',
    'A4.7':
      'Corporations may trade trains from the start. The first 5-train closes every private, without compensation.',
    'A4.8': `Diesels are on sale from the first 6-train, and never run out. One costs ${us.train('D')}, or ${us.tradeInPrice} from the treasury with a ${us.tradeIns} in trade, which is allowed at the train limit. The old train goes to the open market.`,
    'A4.9-11':
      'In phases 3 and 4 a corporation may buy privates at any point of its turn, from any player who agrees, for half to twice their face value. It may use the power at once, and never sells.',
  },
  A5: {
    heading: 'The privates',
    'A5.1':
      'While a player owns a private, nobody builds on its hexes. They open when a corporation buys it or it closes.',
  },
  A7: {
    heading: 'The forced purchase',
    'A7.1':
      'A corporation that has a route and no train in its train step must buy one. Without a route it need not, and gets no help.',
    'A7.2-4':
      'The president adds what the treasury lacks: for the bank’s cheapest train, or for another corporation’s up to its printed price. The treasury is spent first. One train ends the duty.',
    'A7.5':
      'If treasury and president together cannot pay for the bank’s cheapest train, the president sells shares, of any corporation and in any order. Prices fall as usual. Privates cannot be sold for it.',
    'A7.6': 'No block may hold a share more than is needed. The change stays with the president.',
    'A7.7': 'The open market’s limit holds. The presidency of another corporation may be lost, but not this one’s.',
    'A7.8':
      'After a sale, a train bought from another corporation must cost enough for the last share sold to have been needed.',
    'A7.9-10':
      'A president who could not raise the sum even by selling all the shares that may be sold can declare bankruptcy. Only the position of that moment counts, and privates do not.',
    'A7.11': 'The bankrupt sells what can be sold and hands all cash to the bank. The game ends.',
  },
  A8: {
    heading: 'The end of the game',
    'A8.1': 'A bankruptcy ends the game at once, and so does the agreement of all players.',
    'A8.2':
      'If the bank breaks in an operating round, the set is finished. If it breaks in a stock round, that round and the whole next set are played.',
    'A8.3-4':
      'Your worth is your cash, your shares at their current price, and the face value of your open privates. The highest wins, and ties stand.',
  },
});
