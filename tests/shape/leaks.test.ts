// All that a title or a family is lies in its folder. The imports are held by .dependency-cruiser.js; this holds the words.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { listTitles } from '../../src/index.ts';

const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));

/** The two that may: the fields that every game carries, and what the library offers of each family. */
const ALLOWED = ['engine/game/blank.ts', 'title-kit.ts'];

const FAMILY_THINGS =
  /concession|takeover|\bminors?\b|\bgrain\b|elevator|pullman|sawmill|tax.?haven|bid.?box|\.boxes\b|bidding.?token|exchange.?station|\bdebt|\bloans?\b|\brepay|\bredeem|waterfall/i;

/** Places whose names are also words that code has a use for. */
const PLAIN_WORDS = ['Reading', 'Hull'];

const escaped = (text) => text.replace(/[^\w\s]/g, '\\$&');

/** Short ids are looked for only as whole strings, since code has other uses for such letters. C10 is a rule's number too, and UTF-8 no private. */
function namesOf({ id, charters, cards, map }) {
  const ids = [...charters, ...cards]
    .map((each) => each.id)
    .filter((each) => /[A-Z]/.test(each) && !/^[CM]\d+$/.test(each));
  const places = map.hexes.flatMap(({ design }) => design.name ?? []).filter((name) => !PLAIN_WORDS.includes(name));
  return [
    `\\b${escaped(id)}\\b`,
    ...ids.map((each) => (each.length > 2 ? `\\b${escaped(each)}\\b(?!-\\d)` : `'${escaped(each)}'`)),
    ...places.map((place) => `\\b${escaped(place)}\\b`),
  ];
}

const TITLE_THINGS = new RegExp(['\\b1822', ...listTitles().flatMap(namesOf)].join('|'));

/** The server's usual port is a number, and no title. */
const leakIn = (text) => FAMILY_THINGS.exec(text) ?? TITLE_THINGS.exec(text.replace(/PORT = \d+/, ''));

test('the check knows a leak when it sees one', () => {
  const leaks = [
    "title === '1830'",
    'player.debt',
    "id === 'PRR'",
    "power: 'MH'",
    '// as in Toronto',
    "kind === 'minor'",
  ];
  expect(leaks.filter((text) => !leakIn(text))).toEqual([]);
  expect(leakIn('const price = corporation.cell.price;')).toBeNull();
});

test('outside their folders, only two files name a title or know of a family’s things', () => {
  const leaks = readdirSync(SOURCE, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.(tsx?|css|json|html)$/.test(file) && !/^(titles|families)\/|\.test\./.test(file))
    .flatMap((file) => {
      const [word] = leakIn(readFileSync(join(SOURCE, file), 'utf8')) ?? [];
      return word === undefined ? [] : { file, word };
    });
  expect(leaks.filter(({ file }) => !ALLOWED.includes(file))).toEqual([]);
});
