import type { Figures } from '../figures.ts';

export const rules = ({ ca, holdingLimit, poolLimit, raise }: Figures) => ({
  B1: {
    heading: 'Set-up',
    'B1.1': `${ca.fewest} to ${ca.most} play, with a bank of ${ca.bank}. Their number fixes cash, certificate limit and bidding tokens. The game opens with a stock round.`,
    'B1.2-3': `Minors, concessions and privates are shuffled into three open piles, with M6, CPR’s concession and P1 on top. Each stock round, the first ${ca.minorBoxes}, ${ca.concessionBoxes} and ${ca.privateBoxes} of them stand in the bid boxes. An unsold lot slides forward.`,
    'B1.4': `The market is one row. Prices up to ${ca.topOfYellow} are the yellow zone, and ${ca.endPrice} ends the game.`,
    'B1.5': `A major’s president’s certificate is ${ca.presidency}, but CPR’s is one share. A minor has one certificate, worth twice its price, which is never sold.`,
    'B1.6-7': `A major has a home, a destination station, one station to place and ${ca.exchangeStations} exchange stations (CPR has ${ca.exchangeStationsOfCPR}). Exchange stations come into play only through minors, P10 and P28.`,
  },
  B2: {
    heading: 'The stock round',
    'B2.1-2': `In your turn you may sell and repay debt, and then buy one share, start a major, buy for the Tax Haven, or make up to ${ca.bidsPerTurn} bids. A purchase ends the turn. The round ends when all in a row have done nothing.`,
    'B2.3': 'After a bid you may still sell and bid again, but not buy.',
    'B2.4': 'A player in debt may only sell, repay and pass. Once the debt is cleared, the turn goes on freely.',
    'B2.5': `A bid is a multiple of ${raise}, on a lot in a bid box, above any other bid there. Minors and concessions start at ${ca.price('C1')}, and privates at nothing.`,
    'B2.6':
      'Leading bids tie up your money, and you cannot spend or bid what is tied up. It is freed as soon as you are outbid, and paid only when the round ends.',
    'B2.7': 'You cannot bid on a lot that you lead.',
    'B2.8':
      'Each lot on which you have bid holds one of your tokens until the round ends, leading or not. Bidding there again takes no new token.',
    'B2.9-10':
      'You may bid only while your certificates and leading bids together are below the certificate limit. Share certificates, minors, concessions and privates count; the Tax Haven and anything in the yellow zone do not.',
    'B2.11-12': `A share costs the current price. One from the treasury pays the major, and one from the open market the bank. You may buy up to ${holdingLimit}, in every zone.`,
    'B2.13': 'A major can be sold only after it has operated, and only once in each of your turns.',
    'B2.14-15':
      'The president’s sale moves the price left once for each share. Anybody else’s moves it once in all, and not at all with two players. For CPR, one share is enough to be handed the presidency.',
    'B2.16': 'Over the certificate limit you must sell before anything else, for as long as a sale is possible.',
    'B2.17': 'Players never sell privates, concessions or minors, to each other or to the bank.',
    'B2.18': 'Debt is repaid in your stock turn, in any whole amount that you have. You never have to.',
  },
  B3: {
    heading: 'Starting a major',
    'B3.1': `No major starts in phase 1. Later its founder picks a par of ${ca.pars}. From then on all its shares go at the current price.`,
    'B3.2': `In phases 2 to 4 only the owner of its concession can start it, and it floats at once. The player pays it twice the par less ${ca.price('C1')}, and the bank the rest. For CPR the player pays nothing, and the bank one par.`,
    'B3.3': `Until then a concession pays its owner ${ca.income('C1')} each operating round.`,
    'B3.4-5': `From phase 5 anybody may start a major by buying its president’s certificate. It floats with ${ca.float} sold.`,
    'B3.6-7': `From phase 6, payments for a major that has not floated go to the bank. On floating its unsold shares go to the open market, and its treasury is set to ${ca.shares} times its price.`,
  },
  B4: {
    heading: 'The end of a stock round',
    'B4.1': 'If nobody has bid in the first stock round, the game ends.',
    'B4.2': 'Concessions and privates go to their highest bidders, who pay the bank.',
    'B4.3': `So do minors, which float. In phase 1 each starts at ${ca.minorPar} with ${ca.minorCapital}. Later its price is half the bid, rounded down to a par and at most ${ca.highestPar}; it gets twice that in phase 2, and the whole bid from phase 3.`,
    'B4.4': 'For each minor without a bid an L-train leaves the depot, while there are any.',
    'B4.5-6':
      'If the minor in box 1 has no bid it leaves the game, and so does the depot’s next train, whatever it is. That can start a phase. The minors’ boxes are then refilled.',
    'B4.7': `Every debt grows by ${ca.interest}, rounded up.`,
    'B4.8': 'Each floated major whose shares are all with players moves right once.',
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
    'B6.1-3': `A corporation places its home in its first turn. Minor 13 pays ${ca.slotFee} for an added slot in any city of Toronto, and lays no track in that turn. CPR also places its destination station in Vancouver, and may build from there.`,
    'B6.4':
      'In its first turn a minor may buy one new L-train before it builds, if that is the depot’s next train, and run it at once.',
    'B6.5':
      'A corporation may acquire privates, for nothing, from any players who agree. Each must be open to its kind in this phase. It may use them in the same turn.',
  },
  B7: {
    heading: 'Track',
    'B7.1':
      'A minor lays one yellow tile or one green upgrade. A major lays one yellow tile in phase 2; from phase 3, two yellow tiles or one upgrade.',
    'B7.2': 'The five big cities start as open land, although they show track: their first tile is yellow.',
    'B7.3': 'A major may not make an ordinary lay on a hex where it has already laid a tile in this turn.',
    'B7.4':
      'Terrain is paid once. A big city charges for every tile, more for each colour. A river is paid from each side, when track first touches it there.',
    'B7.5':
      'A city without a letter must take, of the tiles of that colour that fit and are left, one with the most exits.',
    'B7.6-8': `Double towns are never upgraded, and single towns end at brown. AG13 loses its town with its first tile. Anybody may build through the two passes, for ${ca.terrain('E11')}.`,
    'B7.9-10':
      'Windsor and Hamilton take their own tiles from green, and Saint John and Moncton from brown. Each big city has a fixed family of tiles, in which its cities gradually merge.',
  },
  B8: {
    heading: 'Slots and reservations',
    'B8.1-2':
      'A reservation keeps one slot for a home until that is placed, or the minor leaves the game. Destinations reserve nothing.',
    'B8.3':
      'Where a corporation has a claim on a whole hex, as QMOO may in Québec, nobody else may fill the hex’s last free slot. In an imported game minor 13 has such a claim on Toronto.',
    'B8.4-6':
      'A destination station that finds no free slot adds one, and minor 13 always does. A larger tile absorbs added slots, except minor 13’s. No station is ever lost for lack of room.',
    'B8.7-8':
      'When cities merge, a major keeps one station in the new city, its home or destination for choice. Its other stations there return to its charter.',
    'B8.9':
      'QMOO’s home is any city of Québec with a free slot. If it was placed before the first tile, it is placed anew on that tile.',
  },
  B9: {
    heading: 'Destinations and stations',
    'B9.1':
      'After its track step a major checks whether a line of any length joins its home to its destination, through no blocked city. Its other stations are no starting points, and it needs no train.',
    'B9.2-3':
      'If so, it must place its destination station, free and on top of its station for the turn. A connection made later waits for its next check.',
    'B9.4-5':
      'In Winnipeg and Montréal a destination is one particular city, marked on the map. ICR may use any city of Québec to which it is connected.',
    'B9.6': 'An ordinary station of the major in that city returns to its charter.',
    'B9.7-9': `A major may place one available station a turn, for ${ca.station(1)}, and may have stations in several cities of a hex. A minor has only its home. All stations work alike.`,
  },
  B10: {
    heading: 'Routes',
    'B10.1-3':
      'The gray cities on the rim are cities like any other. Towns count as stops. A route visits only one city of a big city. No run has to be the best.',
    'B10.4':
      'An L or LP runs in one city with its owner’s station, alone or with one town, and never joins two cities. The city needs some track. Two local trains cannot use the same city.',
    'B10.5':
      'An E-train runs any distance between two of its owner’s stations. Cities with those stations pay double, and nothing else pays. It may share track with the owner’s other trains. A minor cannot run one.',
    'B10.6':
      'Before the run a major may attach its Pullman to a train that is not an L, LP or E. That train may call at extra towns, up to twice its number.',
    'B10.7':
      'It may attach its grain train to another train, not an E. Elevators then do not count against that train’s length.',
    'B10.8-9':
      'One route that visits both the home and the destination station earns the destination’s value once more.',
    'B10.10': `A major’s ordinary train earns ${ca.elevator} more for each elevator and, if it has called at one, ${ca.port} for each coast at whose port it stops. With the grain train it earns ${ca.portWithGrain} a coast, and no more for elevators. Minors, E-trains and Pullmans earn neither.`,
    'B10.11':
      'One route that stops at the sawmill earns its bonus: any corporation’s if it is open, and a smaller one for its builder alone if it is closed.',
    'B10.12': `Mail goes to the treasury and is not revenue. A large contract pays half the sum of a route’s two ends, but not for a local train. A small one pays ${ca.smallMail}, as the phases pass. Each route carries one contract.`,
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
    'B12.3': `In its train step a corporation may convert its L into a 2 for ${ca.conversion}, even at the train limit. The first 2 starts phase 2. The LP cannot be converted.`,
    'B12.4': 'Corporations trade trains only from phase 3. The 2P, LP, Pullman and grain train are never sold.',
    'B12.5': 'A corporation may own one E-train.',
    'B12.6-7':
      'Only ordinary trains count towards the limit. Besides them a corporation may hold one permanent train, one Pullman and one grain train.',
    'B12.8-11':
      'A private or a minor may take a corporation over a limit; it then discards at once. An ordinary train goes to the open market, fixed on the side that it shows. Any other leaves the game.',
    'B12.12': 'A corporation with no ordinary train must buy one, even with no route and in its first turn.',
    'B12.13': 'Its president may help only with the bank’s cheapest train, on its cheaper side.',
    'B12.14':
      'If both are short, the president sells shares as in a stock round, one block of each major, no larger than needed, and keeping this presidency. After that the train must come from the bank.',
    'B12.15': `When nothing more can be sold, the bank lends exactly what is missing, and adds ${ca.interest} to the debt. Nobody goes bankrupt.`,
  },
  B13: {
    heading: 'Acquiring a minor',
    'B13.1': 'After buying trains, a major that is not in its first turn may acquire one minor.',
    'B13.2':
      'It must reach the minor’s station, the owner must agree, and the minor must have had two turns. A house rule asks for only one, and closes the bid boxes to majors.',
    'B13.3': `From phase 5 it may instead pay the bank ${ca.boxPrice} for a minor in a bid box whose home it reaches. That brings only the station.`,
    'B13.4':
      'A minor costs twice its price. The major pays with up to two treasury shares, at their current price, and cash. Two shares need room under the owner’s certificate limit; the holding limit does not apply.',
    'B13.5-6':
      'If the shares are worth more than the minor, its owner pays the difference. Whoever pays must have the cash beforehand. The shares can change the presidency.',
    'B13.7': 'The major takes the minor’s cash, trains and privates, and the minor leaves the game.',
    'B13.8-9':
      'An exchange station replaces the minor’s station, or becomes available on the charter while the minor’s is removed. With no exchange station left, it is simply removed.',
    'B13.10-11': `Replacing minor 13 from a bid box costs a further ${ca.slotFee}, for a slot in a city of Toronto that the major reaches. Excess trains are discarded first.`,
    'B13.12':
      'The major may then lay one yellow tile or make one upgrade, at the usual cost and without a private’s help.',
  },
  B14: {
    heading: 'Issuing and redeeming',
    'B14.1': 'Last, a major may issue or redeem one block of shares, but not both.',
    'B14.2': `From its second turn it may issue treasury shares, until the open market holds ${poolLimit}. The price first moves left once for each, and all are paid at that lower price.`,
    'B14.3': 'It may redeem shares from the open market at the current price, which does not move.',
  },
  B15: {
    heading: 'Phases',
    'B15.1-2':
      'A phase starts with the first train of its kind that is bought or removed. A first 3-train in phase 1 takes the game straight to phase 3. The 5P starts nothing.',
    'B15.3': 'No train passes between Detroit and Duluth before phase 3. From then on they are neighbouring stops.',
    'B15.4': 'In phase 5 all concessions close, without compensation.',
  },
  B16: {
    heading: 'The end of the game',
    'B16.1-2': `If the bank breaks in an operating round, the set is finished and one round is added. If a price reaches ${ca.endPrice} in one, the game ends after that round. If either happens in a stock round, one operating round follows. The first of them stands.`,
    'B16.3': 'The players may also agree to stop.',
    'B16.4': `Your worth is your cash, shares at their price, minors at twice theirs, ${ca.price('C1')} for each concession and all that your Tax Haven holds, less your debt. The highest wins, and ties stand.`,
  },
  B18: {
    heading: 'The regional scenarios',
    'B18.1-3': `East and West each use half the map, with less cash, fewer trains and a shorter market. An L is cheaper, and converts for ${ca.regionalConversion} in phase 2. Each of the last three prices ends the game.`,
    'B18.4-5':
      'A broken bank adds no round, a first stock round without bids does not end the game, and there is no line from Detroit to Duluth.',
    'B18.6-9':
      'Each has its own selection of minors, majors and privates. Two gray cities stand for the missing half of Canada, and some homes and destinations move there. The East has no grain.',
  },
  B19: {
    heading: 'Imported games',
    'B19.1-3':
      '18xx.games allows a sale after a bid, values a concession at the end, and asks two turns of a minor before it is acquired. Binario does the same.',
    'B19.4':
      'Before a loan, the president must sell the largest block allowed of each major. An imported game follows 18xx.games, where one share of each is enough.',
    'B19.5-17':
      'In a few other rare cases, such as stations in merging cities or a second E-train, 18xx.games departs from the rules. An imported game follows it as far as its record needs; a new game does not.',
  },
});

export const remarks = {
  'C5.9': 'The same goes for a big city of 1822CA.',
  'C5.14': 'In 1822CA any legal run will do.',
};
