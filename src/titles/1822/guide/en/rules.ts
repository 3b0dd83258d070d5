import type { Figures } from '../figures.ts';

export const britishRules = ({ box }: Figures) => ({
  G1: {
    heading: 'Set-up',
    'G1.1': `${box.fewest} to ${box.most} play, with minors 1 to ${box.minors}, ${box.majors} concessions and P1 to P${box.privates}. M24, LNWR’s concession and P1 go on top of their piles. This part gives what is Britain’s own, and the next the rules of the whole family.`,
    'G1.2':
      'LNWR has ten certificates of one share, and its concession pays for the whole of the first. In its first turn it places its home in London and its destination station in Manchester, unconnected, adding a slot if need be.',
  },
  G2: {
    heading: 'The market',
    'G2.1': `The market is a grid. A step left at the start of a row goes down, and a step right at its end goes up. ${box.endPrice} ends the game.`,
    'G2.2':
      'A sold-out major goes up a row. With no cell above it goes down and right, to the same price, or else stays.',
    'G2.3':
      'Each share that is sold or issued moves the price down a row, as far as the column goes. A sale is paid at the price before the fall, and an issue at the price after it.',
    'G2.4': 'A major may be sold several times in a turn or an emergency, each time at the price of the moment.',
  },
  G3: {
    heading: 'Track',
    'G3.1-2':
      'Rivers, hills and mountains are paid for with a hex’s first tile. Bristol, Birmingham and Manchester charge for their green one.',
    'G3.3': `An estuary costs ${box.estuary} from each side, when that hex’s track first reaches it.`,
    'G3.4': `London has six cities that never merge. Its first tile is a yellow one, and each costs ${box.london}. Stations and reservations stay with their edge.`,
    'G3.5':
      'Each hex round London is the approach to one city. Its holders are the president of that city’s corporation, the owner of its concession, and the president of minor 14 if its home is there. The first tile needs a holder’s consent. With no holder, it must lead into London.',
    'G3.6': 'Swansea has a city and a town, and one route may visit both. The town goes with the first tile.',
    'G3.7':
      'From green, Plymouth, Portsmouth and Brighton take only T tiles, which do not fit on straight track. Single towns go on to gray; double towns are never upgraded.',
    'G3.8-9': `The English Channel starts as yellow, without track. Each of its three upgrades costs ${box.channel}; the brown and the gray add a slot, and have two tracks to France.`,
  },
  G4: {
    heading: 'Stations',
    'G4.1': `Minor 14 pays ${box.slotFee} for an added slot in any city of London, and lays no track in that turn. The slot stays for good.`,
    'G4.2-4':
      'Each city of London is reserved for one corporation, and opens only if that is a minor that leaves the game. A major may have stations in several. Until minor 14 starts or leaves, London’s last free slot does not by itself give a major a station step.',
    'G4.5': 'SECR pays nothing for a station in the English Channel. In all else it is its station of the turn.',
  },
  G5: {
    heading: 'Routes',
    'G5.1':
      'The gray hexes with a value are cities, and take stations. Aberdeen, the Highlands, Holyhead, Mid Wales, Fishguard and Cornwall can only end a route. A route visits one city of London at most.',
    'G5.2': 'Two lanes leave Mid Wales on each side, and each can carry a train.',
    'G5.3':
      'A route visits the English Channel and France together or not at all. They count as one stop, worth France’s value, and a station in the Channel is a station at that stop. A blocked Channel closes both, and no local train goes there.',
    'G5.4':
      'Two lines join Merthyr Tydfil and Pontypool, and one run may use only one. A route may pass through either city and end in the other, but never passes through both. A station in one reaches nothing beyond the other.',
    'G5.5':
      'P13 and P14 each give a Pullman, to a major or a minor. The train that takes it counts only cities against its number, and calls at any number of towns.',
  },
  G6: {
    heading: 'The end of the game',
    'G6.1': `If the bank breaks in an operating round, the game ends with that set. If a price reaches ${box.endPrice} in one, it ends with that round. If either happens in a stock round, one operating round follows. The first of them stands.`,
  },
  G7: {
    heading: 'Britain’s privates',
    'G7.1-2':
      'A tile by P2, P8, P10 or P11 is one of the turn’s ordinary lays, and must fit into them. P19 to P21 come only with 1822+ and the northern scenario.',
    'G7.3': 'P2 once replaces a single town with plain track of the next colour that keeps all its exits.',
    'G7.4': 'P11 once gives an early upgrade, as the upgrade of the turn, even to a major in phase 2.',
    'G7.5': `The corporation that acquires P8 chooses for good. Either it gets one free tile on a hex that still charges for a hill or mountain, or ${box.offHill} off every such hex but the cheapest hills.`,
    'G7.6': `With P10 every river costs ${box.offRiver} less. Twice, it also takes ${box.estuary} off a tile with a new exit on an estuary, and then closes.`,
    'G7.7':
      'P12 once gives one upgrade or one yellow tile, or to a major two yellow tiles, at their usual cost. They come together, before all the ordinary lays or after them; a major that has laid one ordinary tile gives up its second.',
    'G7.8':
      'One tile may use several of P2, P8, P10, P11 and P12, but never P8 with P10 or P11. It must meet the conditions of each, and is a use of each. A minor that combines P10 with P12 loses both uses of P10.',
    'G7.9': `With P5 a major once places an exchange station in the English Channel, free and unconnected, beside its station of the turn. If the Channel is full it first upgrades it, for ${box.channel}, as the upgrade of the turn. Or it just makes an exchange station available.`,
    'G7.10':
      'P21 needs a station in Hull or Grimsby. In place of all ordinary lays it gives a free tile on one of them or both, each with a new exit on the estuary between them. From phase 3 one may be an upgrade, to tile 15.',
    'G7.11': 'P16, the Tax Haven, buys only one share in the whole game, unless the option lets it go on.',
    'G7.12':
      'In its track, station or share step, the major with P17 may once move a lot that is not in a bid box, to the bottom of its pile or directly behind the last box.',
  },
  G8: {
    heading: 'The scenarios',
    'G8.1-2': `South (MRS) and North (NRS) each have part of the map and of the lots, with less cash and fewer trains and tiles. An L costs ${box.regionalL}, and converts for ${box.regionalConversion} in phase 2. Any price from ${box.regionalEnd} ends the game.`,
    'G8.3': 'In the South, gray cities stand for Glasgow, Edinburgh and the South-West, and can only end a route.',
    'G8.4':
      'In the North, London is three gray cities, of which a route visits one. A major with a station in N29 cannot buy a second there. The first tile on M28 must lead into London.',
  },
  G9: {
    heading: '1822+',
    'G9.1':
      '1822+ adds minors 25 to 30 and P19 to P21. The privates form three stacks: trains, track and the rest. One private of the second, never P5, and two of the third leave the game, unless an option keeps them.',
    'G9.2':
      'Each private bid box shows the first of its own stack, and stays empty once that has run out. Another option keeps the single pile.',
  },
});

/** The family's rules that read otherwise here. */
export const familyRules = ({ box, poolLimit }: Figures) => ({
  B1: {
    'B1.2-3': `Minors, concessions and privates are shuffled into three open piles. Each stock round, the first ${box.minorBoxes}, ${box.concessionBoxes} and ${box.privateBoxes} of them stand in the bid boxes. An unsold lot slides forward.`,
    'B1.6-7': `A major has a home, a destination station, one station to place and ${box.exchangeStations} exchange stations (LNWR has ${box.mostExchangeStations}). These come into play only through minors, P5 and P18.`,
  },
  B2: {
    'B2.13-15':
      'A major can be sold only after it has operated. For LNWR, one share is enough to be handed the presidency.',
  },
  B6: {
    'B6.1-3':
      'A corporation places its home in its first turn, free. Minor 14 pays for its own, and has no track step in that turn.',
  },
  B10: {
    'B10.1-3': 'Towns count as stops. No train has to run, and no run has to be the best.',
    'B10.6': 'Before each run the Pullman may be attached to a train that is not an L, LP or E.',
    'B10.12':
      'Mail goes to the treasury and is not revenue. Each contract pays half the sum of the two ends of one route, but not for a local train.',
  },
  B12: {
    'B12.4': 'Corporations trade trains only from phase 3. The 2P, LP and Pullman are never sold.',
    'B12.6-7':
      'Only ordinary trains count towards the limit. Besides them a corporation may hold one permanent train and one Pullman.',
    'B12.14':
      'If both are short, the president sells shares as in a stock round, no more than needed, and keeping this presidency. After that the train must come from the bank.',
  },
  B13: {
    'B13.2': 'It must reach the minor’s station, the owner must agree, and the minor must have had two turns.',
  },
  B14: {
    'B14.2': `From its second turn it may issue treasury shares, until the open market holds ${poolLimit}. The price first falls a row for each, and all are paid at that lower price.`,
  },
  BP0: {
    'BP0.4':
      'Only P9 and P16 give a player a power. Every other works for the corporation that owns it, in its own turn, and not while another decision is pending.',
    'BP0.6': 'P21 takes the place of all the turn’s ordinary lays, and so cannot follow one.',
  },
  BP: {
    'BP12.1-2':
      'P11 upgrades plain track or a single town from the phase’s newest colour to the next. Minors stop at green.',
    'BP22.1-3': 'P6 and P7 are mail contracts. A major may own both, and then carries them on two routes.',
    'BP29.4': 'P2 cannot be used on a double town or on Swansea.',
  },
});

export const remarks = { 'C5.9': 'The same goes for London in 1822.', 'C5.14': 'In 1822 any legal run will do.' };
