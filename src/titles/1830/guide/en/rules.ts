import type { Figures } from '../figures.ts';

export const rules = ({ us }: Figures) => ({
  A1: {
    'A1.2-3':
      'The seats never change, and nothing is left to chance. The first player opens the auction, in phase 2, with every share in the IPO. Stock round 1 follows.',
    'A1.4':
      'Options are chosen before the game: the compulsory best run, several brown shares from the IPO, a third 6-train, and emergency sales past the open market’s limit.',
  },
  A2: {
    'A2.7':
      'Only those who have bid take part in a contest. The lowest bidder begins, and the turn goes clockwise among them. Each raises or passes, and one who has passed may raise later. When all the others have passed in a row, the leader pays. 18xx.games differs: see AP1 and AP2.',
    'A2.10-11':
      'If all pass after SV is sold, the privates already bought pay their income, and the holder of the priority goes on. Passes in a contest do not count for this. 18xx.games differs: see AP3.',
    'A2.12': 'The buyer of CA gets one share of PRR, free.',
    'A2.13': 'The buyer of BO gets B&O’s president’s certificate, free, and sets its par at once.',
  },
  A3: {
    'A3.1':
      'From the player with the priority, each in turn may sell, make one purchase, and sell again. The purchase is a president’s certificate, a share, or another player’s private.',
    'A3.7-8':
      'Privates and share certificates count towards the certificate limit. Shares in the yellow, orange and brown zones do not. Orange and brown also lift the holding limit.',
    'A3.9-10':
      'In the brown zone you may buy several shares of one corporation in a turn, all from the open market. An option lets them come from the IPO too.',
    'A3.13-15':
      'From stock round 2, players may trade a private, BO included, at any price on which they agree. On the buyer’s turn it is that turn’s purchase; on the seller’s it is nobody’s. 18xx.games differs: see AP6 and AP7.',
    'A3.16':
      'Only the first buyer of CA gets a share of PRR. An imported game follows 18xx.games, which hands the share out again or refuses the sale.',
  },
  A4: {
    'A4.3': 'A diesel may make any number of stops. Off-board areas pay their higher value from phase 5.',
  },
  A5: {
    'A5.2': 'SV has no power, and CA none beyond its share.',
    'A5.3':
      'The corporation that owns CS may once lay a yellow town on B20, if that is empty: free, unconnected, at any point of its turn and on top of its ordinary tile.',
    'A5.4': `The corporation that owns DH may lay tile 57 on F16, if that is empty, with no connection. This is its tile of the turn, and costs the ${us.terrain('F16')} of the mountain.`,
    'A5.5-6':
      'It then decides at once whether to place its next station there, free, as its station of the turn. The chance does not return. An ordinary tile on F16 ends the power.',
    'A5.7':
      'The player who owns MH may exchange it for a share of NYC from the IPO or the open market, within the holding limit. MH closes.',
    'A5.8-9':
      'That may be done in the owner’s stock turn, or between any two turns of a stock or operating round, but not in the auction. It is neither a purchase nor a turn. 18xx.games differs: see AP9.',
    'A5.10': 'No corporation may buy BO. It closes when B&O buys its first train.',
  },
  A6: {
    heading: 'Special places',
    'A6.1':
      'The OO hexes have two cities, and take their own tiles from phase 3. A route may visit both; a corporation may have a station in only one.',
    'A6.2': 'ERIE reserves the whole of E11. Nobody else places a station there before it has.',
    'A6.3-5':
      'If E11 has a tile in ERIE’s first turn, its president picks the city. If not, whoever later lays the green tile picks it.',
    'A6.6-7': 'New York has two separate cities and tiles of its own. Baltimore and Boston take the B tiles.',
    'A6.8':
      'Altoona has a bypass. A train on it neither counts the city nor is blocked by it. Both ways share the same approaches.',
    'A6.9': 'The Canadian West and the Gulf each cover two hexes, and count as one stop.',
  },
  A7: {
    'A7.2-4':
      'The president may add cash only if the treasury cannot pay for the bank’s cheapest train: for that train, or for another corporation’s up to its printed price. The treasury is spent first. One train ends the duty. 18xx.games differs: see AP5.',
    'A7.5':
      'If treasury and president together cannot pay for the bank’s cheapest train, the president sells shares, of any corporation and in any order. Prices fall as usual. A private may be sold too, to a player who agrees. 18xx.games differs: see AP4.',
    'A7.7':
      'The open market’s limit holds, unless the house rule lifts it. The presidency of another corporation may be lost, but not this one’s.',
  },
  AP: {
    heading: 'As printed, and as 18xx.games plays it',
    AP1: 'As printed, a bidder who passes in a contest stays in it, with the bid still tied up, and may raise later. The contest ends when all but the leader have passed in a row since the last raise. On 18xx.games a pass is final, and frees the bid.',
    AP2: 'As printed, the lowest bidder opens a contest, and the turn then goes clockwise among the bidders. On 18xx.games it is always the turn of the lowest bid.',
    AP3: 'As printed, when all have passed after SV is sold, the holder of the priority goes on. On 18xx.games the next player does.',
    AP4: 'As printed, a president who is short for a forced purchase may sell a private to a player who agrees, at any price. Nobody has to, and an unsold private does not put off bankruptcy. On 18xx.games only shares can be sold.',
    AP5: 'As printed, the president adds money only if the treasury cannot pay for the bank’s cheapest train. On 18xx.games the president may add towards another corporation’s train even when it can.',
    AP6: 'As printed, players may trade a private on the seller’s stock turn too. That is a sale, and uses up nobody’s purchase. On 18xx.games they trade only on the buyer’s turn.',
    AP7: 'As printed, one player may buy BO from another; only corporations may not. On 18xx.games nobody may.',
    AP8: 'As printed, when several corporations must discard, the one with the highest share price decides first. On 18xx.games they discard in any order.',
    AP9: 'As printed, MH is exchanged in its owner’s stock turn, or between two turns of anybody: that is, until the next player or corporation has made a move. On 18xx.games it is exchanged at any moment.',
  },
});

export const remarks = {
  'C9.6': 'In 1830 as printed, the highest share price discards first: see AP8.',
  'C4.4': 'In 1830 neither may the rest of the hex.',
  'C5.14': 'In 1830 the run must earn the most that is possible, unless that option is off.',
};
