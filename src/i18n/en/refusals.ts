import type { CoreRefusalCode } from '../../engine/index.ts';

/** By step, what its actor is doing. The keys are spelt as in a refusal's figures. */
export const doing = {
  stock: 'is taking a stock turn',
  track: 'is laying track',
  station: 'may place a station',
  run: 'must run its trains',
  dividend: 'must pay out or withhold',
  trains: 'is buying trains',
  discard: 'must discard a train',
  pick_city: 'must pick a city',
  route: 'must say whether it has a route',
  other: 'is at the end of its turn',
} as const;

export const refusals = {
  // Setting up
  'unknown-title': 'Binario has no title “{title}”. It has {known}.',
  'newer-rules': 'This game was played under revision {revision} of {title}’s rules, which needs a newer Binario.',
  'player-count': '{title} is for {min} to {max} players, not {count}.',
  'unknown-option': '{title} has no option “{option}”.',
  'bad-seed': 'The seed must be a whole number, 0 or more.',
  'bad-setting': 'The setting “{setting}” has a value that it cannot take.',
  'name-missing': 'Player {seat} needs a name.',
  'name-too-long': 'The name of player {seat} is longer than {max} characters.',
  'name-taken': 'Two players are called “{name}”.',

  // Any move
  'game-over': 'The game is over.',
  unknown:
    'There is no {what, select, hex {hex} tile {tile} rotation {rotation} corporation {corporation} other {player or corporation}} “{id}” in this game.',
  'not-your-turn': '{who} cannot do that now: the game is waiting for {actor}.',
  'not-theirs': 'That move is not for {who} to make.',
  'not-now': 'That cannot be done now: {actor} {doing}.',
  'imported-only': 'Only a move imported from 18xx.games may do that.',
  'cannot-pay': '{payer} has {cash, number, money}, and this costs {cost, number, money}.',
  'cash-committed':
    '{player} can spend at most {free, number, money} on this, with the standing bids counted, and it takes {cost, number, money}.',
  'not-whole': 'Amounts are whole numbers.',
  'wrong-price': 'The price is {price, number, money}.',
  'too-little': 'The least allowed is {min, number, money}.',
  'too-much': 'The most allowed is {max, number, money}.',

  // Auctions and bids
  'bid-multiple': 'A bid must be a multiple of {multiple, number, money}.',
  'lot-not-on-sale': '{company} is not up for bids now.',

  // Shares
  'not-started': '{corporation} has not been started, so its shares have no price.',
  'cannot-be-started': '{corporation} is not a corporation waiting to be started.',
  'not-a-par': '{price, number, money} is not a par price. The par prices are {pars}.',
  'no-share-there':
    'There is no ordinary share of {corporation} {from, select, pool {in the open market} other {left unsold}}.',
  'holding-limit': '{player} may not hold more than 60% of {corporation}.',
  'certificate-limit':
    '{player} is at the limit of {limit} certificates{bids, plural, =0 {} one {, with a leading bid counted} other {, with # leading bids counted}}.',
  'sold-this-round': '{player} sold {corporation} in this round, and cannot buy it until the next.',
  'shares-not-held':
    '{player} holds {held, plural, =0 {no shares} one {one share} other {# shares}} of {corporation}, and cannot sell {shares}.',
  'sold-already': '{corporation} has been sold once in this turn, and that sale was the whole block.',
  'pool-full': 'The open market would hold more than 50% of {corporation}.',
  'no-successor': 'Nobody else holds {percent}% of {corporation} to take over as president.',
  'must-sell-certificates': '{player} holds {held} certificates, over the limit of {limit}, and must sell first.',

  // Privates
  'company-not-for-sale': '{company} cannot be bought from a player now.',
  'company-not-for-corporation': '{corporation} is not allowed to own {company}.',
  'company-too-early': 'No corporation can take {company} before phase {phase}.',
  'power-not-owned': '{who} does not own {company}.',
  'no-such-power': '{company} has no such power.',
  'power-needs-corporation': 'The power of {company} works only for a corporation that owns it.',
  'power-not-now': 'The power of {company} cannot be used at this point.',
  'power-used':
    'The power of {company} has already been used{per, select, turn { in this turn} round { in this round} other {}}.',
  'power-not-there': 'The power of {company} cannot be used on {hex}.',
  'power-nowhere': 'The power of {company} has nothing to be used on now.',
  'powers-do-not-combine': 'These privates cannot be used together.',

  // Track
  'hex-takes-no-tiles': 'No tile can be laid on {hex}.',
  'wrong-color':
    '{color, select, yellow {{hex} takes a yellow tile first.} green {The next tile on {hex} is green.} brown {The next tile on {hex} is brown.} gray {No tile of that colour can follow the brown one on {hex}.} other {{hex} cannot be upgraded further.}}',
  'color-not-allowed':
    '{corporation} cannot lay a {color, select, green {green} brown {brown} gray {gray} other {yellow}} tile this way now.',
  'wrong-label': 'The letters on tile {tile} do not match {hex}.',
  'wrong-stops': 'The towns and cities of tile {tile} do not match {hex}.',
  'upgrade-not-allowed': 'Tile {tile} cannot follow the tile on {hex}.',
  'rotation-not-allowed': 'Tile {tile} cannot be turned that way on {hex}.',
  'track-lost': 'Turned that way, tile {tile} does not keep the track on {hex}.',
  'cities-mixed': 'Turned that way, tile {tile} changes which track runs to which city on {hex}.',
  'edge-closed': 'Turned that way, tile {tile} runs track into a closed edge of {hex}.',
  'tile-used-up': 'Every copy of tile {tile} is on the map.',
  'tile-not-connected': 'That tile on {hex} would not meet the track of {corporation}.',

  // Stations
  'no-station-left': '{corporation} has no station left to place.',
  'not-a-city': 'There is no such city on {hex}.',
  'city-not-reached': '{corporation} has no open track to that city on {hex}.',
  'city-full': 'That city on {hex} is full.',
  'slot-reserved': 'The room left in that city on {hex} is kept for a home station.',
  'hex-claimed': 'The room left on {hex} is kept for the home station of {corporation}.',
  'station-there-already': '{corporation} already has a station there on {hex}.',
  'city-not-offered': 'This station must go in one of the cities offered on {hex}.',

  // Routes and dividends
  'train-cannot-run': '{corporation} has no train {train} that can take a route.',
  'train-runs-twice': 'The {train}-train can run only once.',
  'route-no-track': 'The route needs track that {hex} does not have.',
  'route-barrier': 'The line through {hex} is not open yet.',
  'route-blocked': 'The route passes through {hex}, which is full of other corporations’ stations.',
  'route-end-only': 'A route may end at {hex}, but not pass through it.',
  'route-ends-at-gate': 'A route cannot end at {hex}: it must go on to {beyond}.',
  'route-past-gate': 'A route through {hex} must end at {beyond}.',
  'route-junction-twice': 'The route passes the junction on {hex} twice without a stop in between.',
  'route-stop-twice': 'The route visits the same stop on {hex} twice.',
  'route-area-twice': 'The route visits the same place twice, the second time on {hex}.',
  'route-too-short': 'The route of the {train}-train needs at least two stops.',
  'route-too-long': 'The route has {stops} stops, more than the {train}-train can visit.',
  'route-no-station': 'The route of the {train}-train includes none of its owner’s stations.',
  'local-no-track': 'The {train}-train needs a city that has track.',
  'local-two-cities': 'The {train}-train cannot join two cities.',
  'local-off-board': 'The {train}-train cannot leave the map.',
  'one-line-only': 'One run may use only one of the two lines into {hex}.',
  'local-city-shared': 'Two local trains cannot use the same city on {hex}.',
  'express-ends': 'The {train}-train must begin and end at its owner’s stations.',
  'track-used-twice': 'The run uses the same track twice, on {hex}.',
  'not-the-best-run':
    'This run earns {revenue, number, money}, and the best, which is compulsory, earns {best, number, money}.',
  'no-such-dividend': 'This corporation either pays out all of its revenue or withholds all of it.',
  'no-separate-dividend': 'A separate choice is made once, for a permanent train that earned beside the others.',

  // Trains
  'train-not-on-sale': 'No such {train}-train is on sale.',
  'train-limit': '{corporation} is at its limit of {limit, plural, one {one train} other {# trains}}.',
  'train-not-owned': '{corporation} does not own that train.',
  'own-train': '{corporation} cannot buy its own train.',
  'no-legal-price': '{corporation} can pay no legal price for that {train}-train.',
  'no-trade-in': 'A {old}-train cannot be traded in for that {train}-train.',
  'trade-in-bank-only': 'Only the bank takes a train in trade.',
  'discard-other': '{corporation} must discard one of these: {trains}.',
  'must-buy-train': '{corporation} must buy a train.',
  'help-only-cheapest':
    'The president can help to pay only for the bank’s cheapest train, a {train} at {price, number, money}.',
  'president-short': '{player} and {corporation} together are {missing, number, money} short.',
  'no-emergency': 'That is possible only while the corporation is forced to buy a train.',
  'no-shortfall': 'There is already enough cash for a train.',
  'sale-too-large': 'Only {missing, number, money} is missing, and fewer shares would raise it.',
  'must-stay-president': 'The sale would cost the presidency of {corporation}, which needs the train.',

  // A physical board
  'revenue-in-tens': 'A revenue is a multiple of 10, which {revenue} is not.',
  'no-mail': '{corporation} has nothing that pays it for the mail.',
  'finish-first': 'Finish the move that is under way before you correct anything.',
  'not-correctable': 'That is nothing that can be corrected in this game.',
  'not-in-play': '{corporation} is not far enough in the game for that, or has left it.',
  'company-not-in-play': '{company} is not in the game as a card that somebody could own.',
  'cash-under-bids': '{player} has bid {bids, number, money}, and cannot have less.',
  'shares-do-not-add-up':
    'The players and the open market can hold at most {shares} shares of {corporation}, and none fewer than 0.',
  'no-president':
    '{corporation} needs a president, with {shares, plural, one {its share} other {at least # shares}} and no fewer than anybody else.',
  'no-such-cell': 'The market has no such space.',
  'train-not-there': 'There is no {train}-train to take from there.',
  'train-has-rusted': 'The {train}-trains have rusted.',
  'train-not-for-bank': 'The bank never holds a {train}-train.',
  'pile-too-small': 'The game has only {max} cards of the {train}-train.',
  'order-incomplete': 'The order of play must name every player once.',
  'lots-incomplete': 'The order must name each unsold lot once, and nothing else.',
  'lots-have-bids': 'The lots cannot be put in another order while there are bids on them.',
  'no-such-phase': 'The game cannot go on to a phase “{phase}”.',
  'no-such-round': 'The game has no such round.',
  'position-too-late': 'A position can be typed in only before anything has been bought or bid for.',
  'needs-physical-board': 'Only a game on a real board takes corrections.',

  // Steps that are skipped
  'no-tile-open': '{corporation} reaches no hex with a tile that it may lay and can pay for.',
  'no-city-open': '{corporation} reaches no city with room for its station.',
  'no-train-to-run': '{corporation} has no train that can take a route.',
  'no-route': '{corporation} has no route from one of its stations to another stop.',
  'no-revenue': '{corporation} earned nothing, so there is nothing to pay out.',
  'dividend-fixed': '{corporation} has no choice: the rules say how its revenue is split.',
  'no-train-open':
    '{corporation} has {cash, number, money}{price, plural, =0 {} other {, the bank’s cheapest train costs {price, number, money}}}, and no train is on sale to it for that.',
} as const satisfies Record<CoreRefusalCode, string>;
