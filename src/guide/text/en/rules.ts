import type { Figures } from '../../figures.ts';

/** The rules of every title. */
export const rules = ({ poolLimit, lastRound }: Figures) => ({
  C1: {
    heading: 'The map',
    'C1.1-4':
      'A hex is named by its letters and its number. A tile may be turned to any of six positions, and its track meets a neighbour’s wherever both reach their common edge.',
    'C1.5':
      'An edge is closed if it is the rim of the map, an impassable border, or a side of a gray, red or blue hex that shows no track there.',
    'C1.6': 'Tiles go on open land and on printed yellow hexes. Printed gray, red and blue hexes never change.',
  },
  C2: {
    heading: 'Track and reach',
    'C2.1-2':
      'Trains follow the track and never reverse. At a switch a train from the trunk may take either branch, but cannot pass from one branch to the other. Lines that merely cross do not join.',
    'C2.3-5':
      'On a junction tile every line joins every other. Two parallel lanes across an edge are separate track. Some places on the rim can only begin or end a route.',
    'C2.6':
      'A city is blocked to a corporation when stations of others fill every slot. An off-board area is blocked to all, and a town to nobody. A train may begin or end at a blocked stop, but not go through.',
    'C2.7-9':
      'A corporation reaches whatever a train of unlimited length could get to from one of its stations, without reversing, using track twice or passing a blocked stop. It also reaches every edge of a hex in which it has a station. Two cities of one tile are separate places.',
    'C2.10': 'A corporation has a route if, from one of its stations, it reaches a second stop of any kind.',
  },
  C3: {
    heading: 'Laying and upgrading tiles',
    'C3.1':
      'A copy of the tile must be in the supply. A tile that is replaced returns there at once. Building is never compulsory.',
    'C3.2':
      'Colours follow in order: yellow on open land, then green, brown and gray. The phase must allow the colour.',
    'C3.3':
      'The new tile bears the same letter as what it covers, or none if that has none. A few hexes ask for a letter only from a later colour on.',
    'C3.4':
      'The number of towns stays the same, and so does the number of cities. Only on lettered tiles may cities merge.',
    'C3.5':
      'An upgrade keeps every connection: edges that were joined stay joined, and an edge that led to a city or a town still does.',
    'C3.6':
      'Where both tiles have several cities, each old city keeps all its exits together and loses no slot. The two cities of an OO or NY tile never merge.',
    'C3.7': 'No track may point at a closed edge. It may end against any other blank side.',
    'C3.8':
      'The corporation must reach an edge on which the new tile has track, or have a station in the hex. The added track itself need not be of use to it.',
    'C3.9': 'No private may be blocking the hex.',
    'C3.10':
      'The treasury pays the cost shown on what is covered, and for each river edge that this hex’s track touches for the first time. The president cannot help.',
    'C3.11': 'Stations and reservations move to the city of the new tile that inherits their track.',
    'C3.12':
      'When a hex with several cities gets its first track, the corporation that lays the tile chooses the city for each station already there, free of charge.',
    'C3.13': 'Borders, place names, claims on a whole hex and the blocks of privates stay, whatever tile is laid.',
    'C3.14':
      'A title may let some tiles fit only in certain positions, or only after certain others. The table offers exactly the legal ones.',
  },
  C4: {
    heading: 'Stations',
    'C4.1':
      'A corporation uses its stations in the order of its charter, the home first. A station stays where it is placed.',
    'C4.2':
      'The home station is placed free when the corporation’s first turn begins. It is not that turn’s station, and blocks nobody before then.',
    'C4.3':
      'One slot is reserved for every home from the start, even if its corporation never opens. Any other slot of that city is open to all.',
    'C4.4':
      'Once a turn a corporation may pay for its next station and place it in a city that it reaches. The city needs an empty slot that is not reserved, and must not hold one of its stations already.',
    'C4.5': 'Only cities take stations, printed gray ones included. Towns and off-board areas do not.',
  },
  C5: {
    heading: 'Routes',
    'C5.1': 'Each of the corporation’s own trains runs at most one route in an operating round.',
    'C5.2': 'A route is one continuous line, without branches, from a stop to a stop.',
    'C5.3': 'It has at least two stops. Only a local train, where a title has them, may run in one city.',
    'C5.4': 'Every stop that the line touches is part of the route; none may be skipped.',
    'C5.5': 'At least one stop is a city with a station of the corporation.',
    'C5.6':
      'A train makes no more stops than its number. Cities, towns and off-board areas count one each. Distance is free.',
    'C5.7': 'A blocked stop can only be the first or the last.',
    'C5.8': 'No stop is visited twice, so a route cannot end where it began.',
    'C5.9': 'An off-board area that covers two hexes can be visited only once.',
    'C5.10':
      'Otherwise a route may come back to a hex on other track, and count both of its stops. It may pass a junction twice only with a stop in between.',
    'C5.11':
      'No piece of track is used twice, by one train or by two. So two trains cannot share the trunk of a switch.',
    'C5.12': 'Trains may meet in a stop, and each earns its full value. What other corporations run never matters.',
    'C5.13':
      'A route earns the sum of its stops. A stop with several values pays the one of the latest colour that the phase allows.',
    'C5.14': 'A title may make the best run compulsory.',
  },
  C6: {
    heading: 'Shares and presidents',
    'C6.1':
      'As a rule a corporation has ten shares, of which the president’s certificate is two. Each is unsold, in the open market or with a player. Players never trade shares with each other.',
    'C6.2':
      'The president’s certificate is bought first, and its buyer chooses the par. Until then the corporation has no price, and its shares cannot be traded.',
    'C6.3': 'A share in the open market costs the current share price, paid to the bank.',
    'C6.4':
      'To buy a share you need the cash, must not have sold that corporation in this round, must stay within the holding limit, and must be below the certificate limit beforehand. Some zones of the market lift the two limits.',
    'C6.5':
      'A sale is a block of shares of one corporation. The bank pays the current price for all of them, and only then does the price fall.',
    'C6.6': `No sale may take the open market above ${poolLimit} of a corporation, not even in an emergency.`,
    'C6.7':
      'The president’s certificate never goes to the open market. A president may sell below its size only if another player already holds that much.',
    'C6.8':
      'A player who holds more than the president, and enough for the president’s certificate, takes over at once. A tie changes nothing. Among several the largest holder wins, then the next in order after the old president.',
    'C6.9':
      'The new president swaps ordinary shares for the president’s certificate. No money moves, and the corporation keeps all that it has.',
    'C6.10':
      'When a president sells out, that swap is made first, and ordinary shares are then sold. The new president cannot refuse.',
  },
  C7: {
    heading: 'The stock market',
    'C7.1-2':
      'A price moves one cell at a time. On a grid it goes up when it cannot go right, and down when it cannot go left; at the top or the bottom it stays. On a single row, up means right and down means left.',
    'C7.3': 'A marker that enters a cell goes behind those already there.',
    'C7.4':
      'Market order is by price. Between equal prices the marker further right comes first, then the higher one, then the one that arrived first.',
    'C7.5': 'At the end of a stock round, each floated corporation whose shares are all held by players moves up once.',
  },
  C8: {
    heading: 'Rounds',
    'C8.1-2':
      'Each stock round is followed by a set of operating rounds. The phase at the end of the stock round fixes how many; a later phase does not lengthen the set.',
    'C8.3': 'An operating round begins with the bank paying each private’s income to its owner.',
    'C8.4':
      'Floated corporations then take one turn each, in market order, and their presidents decide for them. One that floats during the round waits for the next.',
    'C8.5': 'After an emergency sale, the corporations still to operate are put in order again.',
    'C8.6':
      'A turn’s steps come in a fixed order. A move belongs to its step, and a step that is over does not return.',
  },
  C9: {
    heading: 'Trains and phases',
    'C9.1': 'The depot sells its trains in order, and the open market any that it holds, always at the printed price.',
    'C9.2': 'Trains are bought after the run, one at a time. Each purchase takes full effect before the next.',
    'C9.3':
      'A corporation at its train limit cannot buy, even if the purchase would rust its own trains. It cannot scrap one to make room.',
    'C9.4':
      'In its own turn a corporation may buy another’s train, for any whole sum that it can pay and on which both presidents agree. Trains are never sold to the bank.',
    'C9.5':
      'The first train of a new kind starts its phase at once. The new limits and colours apply, old trains rust without compensation, the phase’s other effects follow, and corporations over the limit discard.',
    'C9.6-7':
      'A corporation over the limit gives trains of its president’s choice to the open market, for nothing. Play waits until all have done so.',
    'C9.8':
      'A corporation that must own a train cannot end its turn without one. It may choose any that its treasury can pay for.',
    'C9.9':
      'From the bank, the president may help to buy only the cheapest train on offer. The treasury is emptied, and the president gives exactly the rest.',
    'C9.10':
      'If both together are still short, the president sells shares under the usual rules, but may not lose the presidency of the operating corporation.',
  },
  C10: {
    heading: 'Money',
    'C10.1':
      'All sums are whole numbers. Nobody may spend more than they have, and money moves only where a rule says so.',
    'C10.2':
      'The bank always pays. It breaks the first time that it falls below zero, and stays broken even if money comes back.',
    'C10.3': `A game still going after stock round ${lastRound} ends there.`,
  },
  F: {
    heading: 'Games and records',
    'F1.1': 'A game belongs to a title that Binario knows, at a revision of its rules that this release can play.',
    'F1.3': 'Every player has a name, of reasonable length and unlike the others.',
    'F1.5': 'The seed that shuffles the piles is a whole number, zero or more.',
    'F2.2': 'A move is made by the player or corporation whose decision it is.',
    'F3.7': 'No move follows the end of the game.',
    F4: 'A move names only hexes, tiles, corporations and players that are in the game.',
    'F7.4': 'A route in an imported record must lie on track that exists.',
    'FB3.3': 'A choice in an imported record must be one that was open at that moment.',
    'FB6.6':
      '18xx.games has accepted a few routes that break the rules. They stand in the imported part of a game, and cannot be played anew.',
  },
});
