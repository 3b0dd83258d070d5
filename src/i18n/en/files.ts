import type { ProblemCode } from '../../records/index.ts';

export const files = {
  atAction: 'The game stops at action {at}. {cause}',

  'too-large': 'The file is larger than {megabytes} MB, far more than any game needs.',
  'too-long': 'The file holds more than {actions, number} actions, far more than any game needs.',
  'web-page':
    'This is a saved web page, which does not hold the moves. On 18xx.games, open the game’s Tools tab and download its game data.',
  address:
    'This is the address of a game, and Binario needs the game itself. On 18xx.games, open the game’s Tools tab and download its game data.',
  empty: 'The file is empty.',
  'not-json': 'The file is not JSON, so it is neither a Binario save nor a record of 18xx.games.',
  'broken-json':
    'The file is cut short or damaged: it begins as JSON, but cannot be read to its end. If it was edited by hand, look for a stray comma or a missing quote.',
  'not-a-game': 'The file is JSON, but neither a Binario save nor a record of 18xx.games.',
  'newer-format': 'The file is a save of format {version}, which needs a newer Binario.',
  'bad-field': 'Its “{field}” is missing or is not what a game holds there.',
  'bad-setup': 'The game cannot be set up. {reason}',
  archived: 'This game has been archived on 18xx.games, and its record no longer holds the moves.',
  'same-id': 'Two players have the id “{id}”.',
  'bad-numbering': 'Its number does not follow the one before.',
  'undo-unknown': 'It undoes back to action {id}, which does not come before it.',
  'nothing-to-redo': 'It is a redo, and nothing has been undone.',
  'no-such-line': 'It brings back moves that the game does not have, or more than a game may.',
  'no-such-action': 'The file has no action {id}.',
  'illegal-move': '{reason}',
  'unknown-action': '“{type}” is not a move that can be made here.',
  'unknown-id': '“{id}” names nothing in this game now.',
  'one-certificate': 'A purchase is of one certificate at a time.',
  'certificate-not-on-sale': 'Certificate {certificate} is not an ordinary share that is on sale.',
  'certificate-not-held': 'Certificate {certificate} is not the seller’s to sell.',
  'certificates-mismatch': 'The certificates named do not make up a block of {percent}%.',
  'stated-price': 'It states a price of {stated, number, money}, which the rules do not give.',
  'tile-copy': 'Copy {copy} of that tile is on the map already, or does not exist.',
  'share-with-player': '18xx.games refuses to sell CA between players while a player holds PRR_1.',
  'legs-apart': 'The legs of a route do not join into one line.',
  'ancient-route': 'A route is written in a form from before 2021, which does not say what track it uses.',
} as const satisfies Record<ProblemCode | 'atAction', string>;
