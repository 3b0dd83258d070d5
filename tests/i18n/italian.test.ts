import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser';
import { createElement as h } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { MemoryRouter } from 'react-router';
import { expect, test } from 'vitest';
import { auditTranslation } from '../../scripts/lib/translations.ts';
import { playGame } from '../../src/bots/index.ts';
import { decision, findTitle, listTitles } from '../../src/engine/index.ts';
import { catalogueOf } from '../../src/i18n/catalogue.ts';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { pickLocale } from '../../src/i18n/locale.ts';
import { transcriptOf } from '../../src/i18n/transcript.ts';
import { translatorFor } from '../../src/i18n/translator.ts';
import { wordsFor } from '../../src/i18n/words.ts';
import { Match, matchSource } from '../../src/play/index.ts';
import '../kit/table-rooms.ts';
import { Catalogue } from '../../src/web/app/Catalogue.tsx';
import { language } from '../../src/web/app/language.ts';
import { Table } from '../../src/web/table/Table.tsx';
import { tabsOf } from '../../src/web/table/frame/tabs.ts';
import { englishIn } from './english.ts';

const t = translatorFor(LANGUAGES.it, findTitle('1830'));
language.set(LANGUAGES.it);

test('the language is the first of the browser’s that Binario speaks', () => {
  expect([['it-CH', 'en'], ['de', 'IT'], ['en-GB', 'it'], ['fr'], []].map(pickLocale)).toEqual([
    'it',
    'it',
    'en',
    'en',
    'en',
  ]);
});

test('amounts and plurals are Italian', () => {
  expect(t('log.events.sharesSold', { player: 'Ada', shares: 1, corporation: 'PRR', total: 2400 })).toBe(
    'Ada vende un’azione PRR per $2.400',
  );
  expect(t('log.events.sharesSold', { player: 'Ada', shares: 3, corporation: 'PRR', total: 90 })).toBe(
    'Ada vende 3 azioni PRR per $90',
  );
});

test('the build’s audit finds a message that is missing, broken or given other arguments', () => {
  const english = { a: 'One', topic: { b: '{name} pays', c: '{name} pays', d: '{name} pays', e: 'Fine' } };
  expect(auditTranslation(english, { topic: { b: '{nome} paga', c: 'Paga', d: '{name paga', e: 'Bene' } })).toEqual([
    'a is missing',
    'topic.b uses {nome}, which it is not given',
    'topic.c leaves out {name}',
    'topic.d is not a valid message',
  ]);
});

const messagesIn = (tree) =>
  Object.values(tree).flatMap((value) => (typeof value === 'string' ? value : messagesIn(value)));
const wordsIn = (elements) =>
  elements.flatMap((element) =>
    isLiteralElement(element)
      ? element.value
      : wordsIn(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value)),
  );

test('no Italian message holds English', () => {
  expect(englishIn('Ada buys a share\nAda compra un’azione')).toEqual(['Ada buys a share']);
  expect(
    englishIn(
      listTitles()
        .flatMap((title) => messagesIn(catalogueOf(LANGUAGES.it, title).messages))
        .flatMap((message) => wordsIn(parse(message)))
        .join('\n'),
    ),
  ).toEqual([]);
});

/** All that a table shows or says to a screen reader. */
function textOf(match, firstTab) {
  const onError = (error) => expect.fail(error.message);
  const table = h(MemoryRouter, null, h(Table, { source: matchSource(match), firstTab }));
  const page = renderToStaticMarkup(h(Catalogue, { onError }, table));
  const labels = [...page.matchAll(/ (?:aria-label|aria-valuetext|title|placeholder|alt)="([^"]*)"/g)].map(
    ([, label]) => label,
  );
  return [page.replace(/<[^>]+>/g, '\n'), ...labels].join('\n').replaceAll('&amp;', '&').replaceAll('&#x27;', "'");
}

test.each(['1830', '1822CA'])(
  'a whole game of %s shows no English: its log, each kind of decision, and each view',
  (title) => {
    const { game, save } = playGame({ title, players: ['Ada', 'Bea', 'Ciro'], seed: 2 }, [
      'random',
      'novice',
      'random',
    ]);
    const match = new Match(save);
    const texts = [transcriptOf(save, wordsFor(game, LANGUAGES.it))];
    const seen = new Set();
    for (let moment = 0; moment < match.history.length; moment += process.env.BINARIO_LONG ? 1 : 7) {
      const { step, choices, duty, automatic } = decision(match.history.positionAt(moment));
      const kinds = choices.map(({ type, power }) =>
        [step, type, process.env.BINARIO_LONG && power, duty?.kind].join(),
      );
      if (automatic || kinds.every((kind) => seen.has(kind))) continue;
      for (const kind of kinds) seen.add(kind);
      texts.push(textOf(match.branch(moment), 'trains'));
    }
    for (const position of [match.branch(60), match])
      for (const tab of tabsOf(position.game)) texts.push(textOf(position, tab));
    expect(texts.join()).toContain('Round operativo');
    expect(englishIn(texts.join('\n'))).toEqual([]);
  },
);
