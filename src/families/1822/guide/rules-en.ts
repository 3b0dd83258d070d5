import type { FamilyFigures } from './figures.ts';

/** The rules that hold in every title of the family. A title adds its own among them. */
export const rules1822 = ({ box, names, holdingLimit, raise }: FamilyFigures) => ({
  B1: {
    heading: 'Set-up',
    'B1.1': `${box.fewest} to ${box.most} play, with a bank of ${box.bank}. Their number fixes cash, certificate limit and bidding tokens. The game opens with a stock round.`,
    'B1.5': `A major’s president’s certificate is ${box.presidency}, but ${names.lead}’s is one share. A minor has one certificate, worth twice its price, which is never sold.`,
  },
  B2: {
    heading: 'The stock round',
    'B2.1-2': `In your turn you may sell and repay debt, and then buy one share, start a major, buy for the Tax Haven, or make up to ${box.bidsPerTurn} bids. A purchase ends the turn. The round ends when all in a row have done nothing.`,
    'B2.3': 'After a bid you may still sell and bid again, but not buy.',
    'B2.4': 'A player in debt may only sell, repay and pass. Once the debt is cleared, the turn goes on freely.',
    'B2.5': `A bid is a multiple of ${raise}, on a lot in a bid box, above any other bid there. Minors and concessions start at ${box.price('C1')}, and privates at nothing.`,
    'B2.6':
      'Leading bids tie up your money, and you cannot spend or bid what is tied up. It is freed as soon as you are outbid, and paid only when the round ends.',
    'B2.7': 'You cannot bid on a lot that you lead.',
    'B2.8':
      'Each lot on which you have bid holds one of your tokens until the round ends, leading or not. Bidding there again takes no new token.',
    'B2.9-10':
      'You may bid only while your certificates and leading bids together are below the certificate limit. Share certificates, minors, concessions and privates count; the Tax Haven and anything in the yellow zone do not.',
    'B2.11-12': `A share costs the current price. One from the treasury pays the major, and one from the open market the bank. You may buy up to ${holdingLimit}, in every zone.`,
    'B2.16': 'Over the certificate limit you must sell before anything else, for as long as a sale is possible.',
    'B2.17': 'Players never sell privates, concessions or minors, to each other or to the bank.',
    'B2.18': 'Debt is repaid in your stock turn, in any whole amount that you have. You never have to.',
  },
  B3: {
    heading: 'Starting a major',
    'B3.1': `No major starts in phase 1. Later its founder picks a par of ${box.pars}. From then on all its shares go at the current price.`,
    'B3.2': `In phases 2 to 4 only the owner of its concession can start it, and it floats at once. The player pays it twice the par less ${box.price('C1')}, and the bank the rest. For ${names.lead} the player pays nothing, and the bank one par.`,
    'B3.3': `Until then a concession pays its owner ${box.income('C1')} each operating round.`,
    'B3.4-5': `From phase 5 anybody may start a major by buying its president’s certificate. It floats with ${box.float} sold.`,
    'B3.6-7': `From phase 6, payments for a major that has not floated go to the bank. On floating its unsold shares go to the open market, and its treasury is set to ${box.shares} times its price.`,
  },
  B4: {
    heading: 'The end of a stock round',
    'B4.1': 'If nobody has bid in the first stock round, the game ends.',
    'B4.2': 'Concessions and privates go to their highest bidders, who pay the bank.',
    'B4.3': `So do minors, which float. In phase 1 each starts at ${box.minorPar} with ${box.minorCapital}. Later its price is half the bid, rounded down to a par and at most ${box.highestPar}; it gets twice that in phase 2, and the whole bid from phase 3.`,
    'B4.4': 'For each minor without a bid an L-train leaves the depot, while there are any.',
    'B4.5-6':
      'If the minor in box 1 has no bid it leaves the game, and so does the depot’s next train, whatever it is. That can start a phase. The minors’ boxes are then refilled.',
    'B4.7': `Every debt grows by ${box.interest}, rounded up.`,
    'B4.9-10':
      'The players are put in order of cash, most first; ties keep their order. One operating round follows in phase 1, and two later.',
  },
  B5: {
    heading: 'The operating round',
    'B5.1-2': 'Privates and concessions pay their owners. Any corporation over the train limit discards.',
    'B5.3': 'All minors operate, in market order, and then all majors.',
    'B5.4':
      'A turn goes: home station, a minor’s first L, privates, track, destination, station, run, dividend, trains, acquiring a minor, issuing or redeeming. Destination, station and the last two are for majors only.',
  },
  B6: {
    heading: 'The start of a turn',
    'B6.4':
      'In its first turn a minor may buy one new L-train before it builds, if that is the depot’s next train, and run it at once.',
    'B6.5':
      'A corporation may acquire privates, for nothing, from any players who agree. Each must be open to its kind in this phase. It may use them in the same turn.',
  },
  B7: {
    heading: 'Track',
    'B7.1':
      'A minor lays one yellow tile or one green upgrade. A major lays one yellow tile in phase 2; from phase 3, two yellow tiles or one upgrade.',
    'B7.5':
      'A city without a letter must take, of the tiles of that colour that fit and are left, one with the most exits.',
  },
  B8: {
    heading: 'Slots and reservations',
    'B8.1-2':
      'A reservation keeps one slot for a home until that is placed, or the minor leaves the game. Destinations reserve nothing.',
    'B8.4-6': `A destination station that finds no free slot adds one, and minor ${names.slotless} always does. A larger tile absorbs added slots, except minor ${names.slotless}’s. No station is ever lost for lack of room.`,
  },
  B9: {
    heading: 'Destinations and stations',
    'B9.1':
      'After its track step a major checks whether a line of any length joins its home to its destination, through no blocked city. Its other stations are no starting points, and it needs no train.',
    'B9.2-3':
      'If so, it must place its destination station, free and on top of its station for the turn. A connection made later waits for its next check.',
    'B9.6': 'An ordinary station of the major in that city returns to its charter.',
    'B9.7-9': `A major may place one available station a turn, for ${box.station(1)}, and may have stations in several cities of a hex. A minor has only its home. All stations work alike.`,
  },
  B10: {
    heading: 'Routes',
    'B10.4':
      'An L or LP runs in one city with its owner’s station, alone or with one town, and never joins two cities. The city needs some track. Two local trains cannot use the same city.',
    'B10.5':
      'An E-train runs any distance between two of its owner’s stations. Cities with those stations pay double, and nothing else pays. It may share track with the owner’s other trains. A minor cannot run one.',
    'B10.8-9':
      'One route that visits both the home and the destination station earns the destination’s value once more.',
  },
  B11: {
    heading: 'Dividends',
    'B11.1': 'With no revenue, a corporation moves left.',
    'B11.2': 'A minor always gives half to its owner, keeps half, and moves right.',
    'B11.3':
      'A major pays all, half or nothing; the half that it keeps is rounded down to a multiple of ten. Each share earns a tenth of what is paid. Treasury shares pay the major, and those in the open market nobody.',
    'B11.4':
      'If its 2P or LP and its other trains have all earned, it may decide on that one train’s revenue separately.',
    'B11.5':
      'Paying nothing moves the price left. Less than the price leaves it still; at least the price moves it right once, and at least double, twice.',
  },
  B12: {
    heading: 'Trains',
    'B12.1-2':
      'The first cards are an L on one side and a 2 on the other, and the last a 7 and an E. The buyer picks the side.',
    'B12.3': `In its train step a corporation may convert its L into a 2 for ${box.conversion}, even at the train limit. The first 2 starts phase 2. The LP cannot be converted.`,
    'B12.5': 'A corporation may own one E-train.',
    'B12.8-11':
      'A private or a minor may take a corporation over a limit; it then discards at once. An ordinary train goes to the open market, fixed on the side that it shows. Any other leaves the game.',
    'B12.12': 'A corporation with no ordinary train must buy one, even with no route and in its first turn.',
    'B12.13': 'Its president may help only with the bank’s cheapest train, on its cheaper side.',
    'B12.15': `When nothing more can be sold, the bank lends exactly what is missing, and adds ${box.interest} to the debt. Nobody goes bankrupt.`,
  },
  B13: {
    heading: 'Acquiring a minor',
    'B13.1': 'After buying trains, a major that is not in its first turn may acquire one minor.',
    'B13.3': `From phase 5 it may instead pay the bank ${box.boxPrice} for a minor in a bid box whose home it reaches. That brings only the station.`,
    'B13.4':
      'A minor costs twice its price. The major pays with up to two treasury shares, at their current price, and cash. Two shares need room under the owner’s certificate limit; the holding limit does not apply.',
    'B13.5-6':
      'If the shares are worth more than the minor, its owner pays the difference. Whoever pays must have the cash beforehand. The shares can change the presidency.',
    'B13.7': 'The major takes the minor’s cash, trains and privates, and the minor leaves the game.',
    'B13.8-9':
      'An exchange station replaces the minor’s station, or becomes available on the charter while the minor’s is removed. With no exchange station left, it is simply removed.',
    'B13.10-11': `Replacing minor ${names.slotless} from a bid box costs a further ${box.slotFee}, for a slot in a city of ${names.capital} that the major reaches. Excess trains are discarded first.`,
  },
  B14: {
    heading: 'Issuing and redeeming',
    'B14.1': 'Last, a major may issue or redeem one block of shares, but not both.',
    'B14.3': 'It may redeem shares from the open market at the current price, which does not move.',
  },
  B15: {
    heading: 'Phases',
    'B15.1-2':
      'A phase starts with the first train of its kind that is bought or removed. A first 3-train in phase 1 takes the game straight to phase 3. The 5P starts nothing.',
    'B15.4': 'In phase 5 all concessions close, without compensation.',
  },
  B16: {
    heading: 'The end of the game',
    'B16.3': 'The players may also agree to stop.',
    'B16.4': `Your worth is your cash, shares at their price, minors at twice theirs, ${box.price('C1')} for each concession and all that your Tax Haven holds, less your debt. The highest wins, and ties stand.`,
  },
  BP0: {
    heading: 'All privates',
    'BP0.1-3':
      'A private is won by bidding, counts as a certificate and is worth nothing at the end. Its owner parts with it only to a corporation, which keeps it for good. A minor’s privates pass to the major that acquires it.',
    'BP0.5':
      'A private’s tile is laid in the track step, under the usual rules unless it says otherwise. It needs a connection, and a minor never goes above green.',
    'BP0.7': 'A free tile pays for no terrain, big city or river.',
  },
  BP: {
    heading: 'The privates, one by one',
    'BP1.1-3': 'P1 gives its major the 5P, free: an ordinary 5-train that counts towards the limit and can be sold.',
    'BP2.1-5': `${names.permanentLocal} gives the LP, and P3 and P4 a 2P each. They never rust, are outside the limit, and do not meet the duty to own a train. A corporation keeps only one of the three.`,
    'BP7.1-3': `At the end of each stock round, the player who owns ${names.doubleCash} may choose to have cash count double for the order of play. A major that owns it gets an income that grows with the phases instead.`,
    'BP8.1-4': `${names.income[0]} and ${names.income[1]} pay a player according to the phase, and as much again gathers on the card. The corporation that acquires one takes that cash, and it closes. Both close in phase 7.`,
    'BP11.1-2': `${names.haven}, the Tax Haven, stays with its player. Once a stock round, as a turn’s whole purchase, it may buy a share of a started major of which it holds none and which its owner has not sold in this round. The owner must be free of debt, and not have bid in that turn.`,
    'BP11.3-4': 'The owner pays for the haven’s first share. It pays for later ones from its own cash alone.',
    'BP11.5-7':
      'Its shares count as sold but against no limit, give no presidency and are never sold. Their dividends stay in the haven, and all of it counts for the owner at the end.',
    'BP28.1-3': `${names.stationSwap} lets a major once make an exchange station available, or turn an available station back into an exchange station, in its track or station step.`,
  },
});
