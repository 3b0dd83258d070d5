import type { ProblemCode } from '../../records/index.ts';

export const files = {
  atAction: 'The game stops at action {at}. {cause}',

  noMap:
    'This game was kept beside a real board. It has costs and revenues but no tiles or routes, and 18xx.games needs those.',

  'too-large': 'The file is larger than {megabytes} MB, far more than any game needs.',
  'too-long': 'The file holds more than {actions, number} actions, far more than any game needs.',
  'web-page':
    'This is a saved web page, which does not hold the moves. On 18xx.games, open the game’s Tools tab and press its Copy button, then use “Paste a game” here.',
  address:
    'This is the address of a game, and Binario needs the game itself. On 18xx.games, open the game’s Tools tab and press its Copy button, then use “Paste a game” here.',
  empty: 'The file is empty.',
  'not-json': 'The file is not JSON, so it is neither a Binario save nor a record of 18xx.games.',
  'rails-save':
    'This is a game saved by Rails, which only that program can read. Binario opens its own saves and the records of 18xx.games.',
  'text-log':
    'This is a game’s log, which is written for people and leaves out what a replay needs. On 18xx.games, open the game’s Tools tab and press its Copy button, then use “Paste a game” here.',
  'not-utf8': 'The file is not text in UTF-8. If it is a game, open it in an editor and save it as UTF-8.',
  'broken-json':
    'The file is damaged at line {line, number}, column {column, number}, where it stops being JSON. If it was edited by hand, look there for a stray comma or a missing quote.',
  'cut-short':
    'The file is cut short: it ends at line {line, number}, column {column, number}, before the game does. Copy or download it again.',
  'cut-at-hash':
    'The file ends in the middle of a text, after “{words}”. The Download button of 18xx.games cuts a game short at the first “#”, in its name or its chat. Press the Copy button in the game’s Tools tab instead, then use “Paste a game” here, or paste it into a file.',
  'too-complex': 'The file holds far more lists, or lists within lists, than any game needs.',
  'not-a-game': 'The file is JSON, but neither a Binario save nor a record of 18xx.games.',
  'newer-format': 'The file is a save of format {version}, which needs a newer Binario.',
  'bad-field': 'Its “{field}” is missing or is not what a game holds there.',
  'bad-setup': 'The game cannot be set up. {reason}',
  archived: 'This game has been archived on 18xx.games, and its record no longer holds the moves.',
  'same-id': 'Two players have the id “{id}”.',
  'stops-early': 'The record says that the game is finished, but its moves stop before the end. Some may be missing.',
  'other-result':
    'The record says that {who} finished with {stated, number, money}, but its moves lead to {total, number, money}.',
  pinned: '18xx.games had pinned this game to an older version of its rules, which Binario does not follow.',
  'no-seed':
    'The record has neither a seed nor an id, so Binario cannot know how the game was shuffled. Take it again from 18xx.games, whole.',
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
  'share-with-player': '18xx.games refuses to sell {company} between players while a player holds {certificate}.',
  'legs-apart': 'The legs of a route do not join into one line.',
  'ancient-route': 'A route names neither its track nor its hexes.',
} as const satisfies Record<ProblemCode | 'atAction' | 'noMap', string>;
