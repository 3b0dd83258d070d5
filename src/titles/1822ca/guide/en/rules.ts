import type { Figures } from '../figures.ts';

export const rules = ({ ca, poolLimit }: Figures) => ({
  B1: {
    'B1.2-3': `Minors, concessions and privates are shuffled into three open piles, with M6, CPR’s concession and P1 on top. Each stock round, the first ${ca.minorBoxes}, ${ca.concessionBoxes} and ${ca.privateBoxes} of them stand in the bid boxes. An unsold lot slides forward.`,
    'B1.4': `The market is one row. Prices up to ${ca.topOfYellow} are the yellow zone, and ${ca.endPrice} ends the game.`,
    'B1.6-7': `A major has a home, a destination station, one station to place and ${ca.exchangeStations} exchange stations (CPR has ${ca.mostExchangeStations}). Exchange stations come into play only through minors, P10 and P28.`,
  },
  B2: {
    'B2.13': 'A major can be sold only after it has operated, and only once in each of your turns.',
    'B2.14-15':
      'The president’s sale moves the price left once for each share. Anybody else’s moves it once in all, and not at all with two players. For CPR, one share is enough to be handed the presidency.',
  },
  B4: {
    'B4.8': 'Each floated major whose shares are all with players moves right once.',
  },
  B6: {
    'B6.1-3': `A corporation places its home in its first turn. Minor 13 pays ${ca.slotFee} for an added slot in any city of Toronto, and lays no track in that turn. CPR also places its destination station in Vancouver, and may build from there.`,
  },
  B7: {
    'B7.2': 'The five big cities start as open land, although they show track: their first tile is yellow.',
    'B7.3': 'A major may not make an ordinary lay on a hex where it has already laid a tile in this turn.',
    'B7.4':
      'Terrain is paid once. A big city charges for every tile, more for each colour. A river is paid from each side, when track first touches it there.',
    'B7.6-8': `Double towns are never upgraded, and single towns end at brown. AG13 loses its town with its first tile. Anybody may build through the two passes, for ${ca.terrain('E11')}.`,
    'B7.9-10':
      'Windsor and Hamilton take their own tiles from green, and Saint John and Moncton from brown. Each big city has a fixed family of tiles, in which its cities gradually merge.',
  },
  B8: {
    'B8.3':
      'Where a corporation has a claim on a whole hex, as QMOO may in Québec, nobody else may fill the hex’s last free slot. In an imported game minor 13 has such a claim on Toronto.',
    'B8.7-8':
      'When cities merge, a major keeps one station in the new city, its home or destination for choice. Its other stations there return to its charter.',
    'B8.9':
      'QMOO’s home is any city of Québec with a free slot. If it was placed before the first tile, it is placed anew on that tile.',
  },
  B9: {
    'B9.4-5':
      'In Winnipeg and Montréal a destination is one particular city, marked on the map. ICR may use any city of Québec to which it is connected.',
  },
  B10: {
    'B10.1-3':
      'The gray cities on the rim are cities like any other. Towns count as stops. A route visits only one city of a big city. No run has to be the best.',
    'B10.6':
      'Before the run a major may attach its Pullman to a train that is not an L, LP or E. That train may call at extra towns, up to twice its number.',
    'B10.7':
      'It may attach its grain train to another train, not an E. Elevators then do not count against that train’s length.',
    'B10.10': `A major’s ordinary train earns ${ca.elevator} more for each elevator and, if it has called at one, ${ca.port} for each coast at whose port it stops. With the grain train it earns ${ca.portWithGrain} a coast, and no more for elevators. Minors, E-trains and Pullmans earn neither.`,
    'B10.11':
      'One route that stops at the sawmill earns its bonus: any corporation’s if it is open, and a smaller one for its builder alone if it is closed.',
    'B10.12': `Mail goes to the treasury and is not revenue. A large contract pays half the sum of a route’s two ends, but not for a local train. A small one pays ${ca.smallMail}, as the phases pass. Each route carries one contract.`,
  },
  B12: {
    'B12.4': 'Corporations trade trains only from phase 3. The 2P, LP, Pullman and grain train are never sold.',
    'B12.6-7':
      'Only ordinary trains count towards the limit. Besides them a corporation may hold one permanent train, one Pullman and one grain train.',
    'B12.14':
      'If both are short, the president sells shares as in a stock round, one block of each major, no larger than needed, and keeping this presidency. After that the train must come from the bank.',
  },
  B13: {
    'B13.2':
      'It must reach the minor’s station, the owner must agree, and the minor must have had two turns. A house rule asks for only one, and closes the bid boxes to majors.',
    'B13.12':
      'The major may then lay one yellow tile or make one upgrade, at the usual cost and without a private’s help.',
  },
  B14: {
    'B14.2': `From its second turn it may issue treasury shares, until the open market holds ${poolLimit}. The price first moves left once for each, and all are paid at that lower price.`,
  },
  B15: {
    'B15.3': 'No train passes between Detroit and Duluth before phase 3. From then on they are neighbouring stops.',
  },
  B16: {
    'B16.1-2': `If the bank breaks in an operating round, the set is finished and one round is added. If a price reaches ${ca.endPrice} in one, the game ends after that round. If either happens in a stock round, one operating round follows. The first of them stands.`,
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
