import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { apply, listTitles, newGame } from '../../src/engine/index.ts';
import { classicTable } from '../../src/families/classic/table/index.ts';
import { Glossary } from '../../src/guide/glossary.ts';
import { saveOf } from '../../src/guide/lessons/lesson.ts';
import { chaptersOf, locate, mergeBooks } from '../../src/guide/reference.ts';
import { loadText, PARTS } from '../../src/guide/text/index.ts';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { LOCALES } from '../../src/i18n/locale.ts';
import { wordsFor } from '../../src/i18n/words.ts';
import { openData } from '../../src/records/index.ts';
import { companionsIn, guidesIn, LESSONS } from './kit.ts';

const booksIn = async (locale) => [
  await loadText(locale, 'rules'),
  ...(await guidesIn(locale)).map(({ text }) => text.rules),
];

const glossaryIn = async (locale) =>
  new Glossary(await loadText(locale, 'glossary'), await companionsIn(locale), locale);

async function textsIn(locale) {
  const common = await Promise.all(PARTS.map((part) => loadText(locale, part)));
  const guides = await guidesIn(locale);
  const companions = (await companionsIn(locale)).map(({ coach, ...texts }, place) => ({
    ...texts,
    coach: coach(newGame({ title: guides[place].title.id, players: ['A', 'B', 'C'] })),
  }));
  return { common, titles: guides.map(({ text }) => text), companions };
}

/** Every text of a catalogue by its path. A text that takes figures is given some. */
function flatten(text, path = '') {
  if (typeof text === 'function') return [[path, text('7', '7', '7')]];
  if (typeof text === 'string') return [[path, text]];
  return Object.entries(text).flatMap(([key, value]) => flatten(value, `${path}/${key}`));
}

/** Every number that a refusal, a working or a link can show. Without a paragraph, it may also be a hex, a tile or a lot. */
function citedRules() {
  const files = readdirSync('src', { recursive: true }).filter(
    (file) => /\.tsx?$/.test(file) && !/(^|\/)guide\/|\.test\./.test(file),
  );
  const source = files.map((file) => readFileSync(`src/${file}`, 'utf8')).join('\n');
  const found = (pattern) => [...source.matchAll(pattern)].map(([, rule]) => rule);
  const things = new Set(listTitles().flatMap(({ map, cards }) => [...map.hexes, ...cards].map(({ id }) => id)));
  return [
    ...new Set([
      ...found(/['"]([A-Z]{1,2}\d+\.\d+)['"]/g),
      ...found(/['"]((?:[ABCF]|[AB]P|FB)\d+)['"]/g).filter((number) => !things.has(number)),
      ...found(/(?:refuse\('[\w-]+', |rule[:=] ?)['"]([A-Z]+\d+)['"]/g),
      ...listTitles().flatMap(({ citations: { topics, powers } }) => [topics, powers].flatMap(Object.values)),
    ]),
  ];
}

describe.each(LOCALES)('in %s', (locale) => {
  test('every rule that a refusal or the log can cite is in the reference', async () => {
    const books = mergeBooks(...(await booksIn(locale)));
    const cited = citedRules();
    expect(cited).toEqual(expect.arrayContaining(['C3.10', 'A5.3', 'BP11.2', 'BP26.1', 'AP9', 'F4']));
    expect(cited.filter((rule) => !locate(books, rule))).toEqual([]);
    expect(locate(books, 'A4.10')).toBe('A4.9');
    expect(locate(books, 'C3.99')).toBeUndefined();
  });

  test('every rule to which a text of the guide refers is in the reference', async () => {
    const books = mergeBooks(...(await booksIn(locale)));
    const mentioned = flatten(await textsIn(locale)).flatMap(
      ([, text]) => text.match(/\b(AP\d|[A-Z]{1,2}\d+\.\d+)\b/g) ?? [],
    );
    expect(new Set(mentioned)).toEqual(new Set(['AP1', 'AP2', 'AP3', 'AP4', 'AP5', 'AP6', 'AP7', 'AP8', 'AP9']));
    expect(mentioned.filter((rule) => locate(books, rule) !== rule)).toEqual([]);
  });

  test('no rule number is given twice in one title’s reference', async () => {
    const numbersIn = (book) => chaptersOf(book).flatMap(({ rules }) => rules.flatMap(({ covers }) => covers));
    const [common, ...own] = (await booksIn(locale)).map(numbersIn);
    for (const numbers of own) expect(new Set([...common, ...numbers]).size).toBe(common.length + numbers.length);
  });

  test('each guide has words for each phase, special train and step of its walkthrough', async () => {
    for (const { title, text, walkthrough } of await guidesIn(locale)) {
      expect(Object.keys(text.page.phases)).toEqual(title.phases.map(({ name }) => name));
      expect(Object.keys(text.page.trains)).toEqual(
        expect.arrayContaining(title.specialTrains.map(({ name }) => name)),
      );
      expect(text.walkthrough?.length).toBe(walkthrough?.steps.length);
    }
  });

  test('the coach has advice for every step of every title', async () => {
    const [{ steps }, guides, companions] = await Promise.all([
      loadText(locale, 'coach'),
      guidesIn(locale),
      companionsIn(locale),
    ]);
    guides.forEach(({ title }, place) => {
      const advice = { ...steps, ...companions[place].coach(newGame({ title: title.id, players: ['A', 'B', 'C'] })) };
      expect([...title.steps.keys()].filter((step) => !advice[step])).toEqual([]);
    });
  });

  test('a title remarks only on terms and rules that there are', async () => {
    const [terms, rules] = await Promise.all([loadText(locale, 'glossary'), loadText(locale, 'rules')]);
    for (const { remarks } of await companionsIn(locale))
      expect(Object.keys(remarks).filter((id) => !terms[id])).toEqual([]);
    for (const { text } of await guidesIn(locale))
      expect(Object.keys(text.remarks).filter((id) => locate(rules, id) !== id)).toEqual([]);
  });

  test('each form in the glossary leads to its own term', async () => {
    const text = Object.assign(
      {},
      await loadText(locale, 'glossary'),
      ...(await companionsIn(locale)).map(({ terms }) => terms),
    );
    const glossary = await glossaryIn(locale);
    expect(glossary.terms.length).toBeGreaterThanOrEqual(75);
    for (const [id, [, , forms]] of Object.entries(text)) {
      for (const form of forms.split('|').filter(Boolean)) expect(glossary.mark(form)[1].term?.id, form).toBe(id);
    }
  });
});

test('the Italian texts quote the same sums as the English, and repeat no sentence', async () => {
  const [english, italian] = await Promise.all(LOCALES.map(async (locale) => new Map(flatten(await textsIn(locale)))));
  const sums = (text) =>
    [...new Set(text.match(/[$¥]\d+(?:[.,]\d{3})*|\d+%/g)?.map((sum) => sum.replace(/[.,]/g, '')))].sort();
  expect([...italian.keys()]).toEqual([...english.keys()]);
  for (const [path, text] of english) {
    expect(sums(italian.get(path)), path).toEqual(sums(text));
    expect(text + italian.get(path), path).not.toMatch(/undefined|NaN/);
    if (text.split(' ').length > 2) expect(italian.get(path), path).not.toBe(text);
  }
});

test('figures come from the titles, as each language writes them', async () => {
  const [english, italian] = await Promise.all(LOCALES.map(async (locale) => (await guidesIn(locale))[0].text.page));
  expect(english.loop.setup[0]).toBe('2 to 6 players share $2,400 equally: $600 each with four.');
  expect(italian.loop.setup[0]).toContain('$2.400');
  expect(italian.trains.D).toContain('$800 dando in permuta un 4, 5 o 6');
});

test('the glossary marks the longest term, once, and only whole words', async () => {
  const marked = async (locale, text) => (await glossaryIn(locale)).mark(text).flatMap(({ term }) => term?.id ?? []);
  expect(await marked('en', 'The Certificate limit is part of a par, and a par it stays.')).toEqual([
    'certificate-limit',
    'par',
  ]);
  expect(await marked('it', 'Treni e stazioni, un treno E e l’asta.')).toEqual(['station', 'e-train', 'auction']);
});

test('the glossary finds a term by another name, without its accents, before those that mention it', async () => {
  const glossary = await glossaryIn('it');
  expect(glossary.search('flottare').map(({ id }) => id)).toEqual(['float']);
  expect(glossary.search('PRIORITA')[0].id).toBe('priority');
  expect(glossary.search('(*')).toEqual([]);
});

test('the coach and the panel say what a pass in a contest means in this game, and when a private may pay for a train', async () => {
  const [{ coach }] = await companionsIn('en');
  const contestIn = (request) => {
    let game = newGame({ title: '1830', players: ['A', 'B', 'C'], ...request });
    for (const action of [
      { type: 'bid', by: 0, company: 'CS', price: 45 },
      { type: 'bid', by: 1, company: 'CS', price: 50 },
      { type: 'buy-company', by: 2, company: 'SV', price: 20 },
    ]) {
      expect(coach(game).auction.join()).not.toContain('pass');
      game = apply(game, action).game;
    }
    return `${coach(game).auction[1]} ${classicTable.prompt(game, wordsFor(game, LANGUAGES.en))}`;
  };
  expect(contestIn({})).toMatch(/A pass is not final.*you are asked again\.$/);
  expect(contestIn({ followSite: true })).toMatch(/a pass is final.*drop out\.$/);
  expect(contestIn({ revision: 1 })).toMatch(/a pass is final.*drop out\.$/);

  const { game } = openData(saveOf(LESSONS['forced-purchase']));
  expect(coach(game).trains[0]).toContain('offer a private');
  expect(coach({ ...game, setup: { ...game.setup, followSite: true } }).trains).toBeUndefined();
});
