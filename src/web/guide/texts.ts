import { use, useMemo } from 'react';
import { useLocale } from 'use-intl';
import { findTitle, must, newGame, roomOf, type Title } from '../../engine/index.ts';
import { formatsIn } from '../../guide/formats.ts';
import { Glossary } from '../../guide/glossary.ts';
import type { Companion, Guide } from '../../guide/room.ts';
import { loadText, type Part, type Texts } from '../../guide/text/index.ts';
import type { Locale } from '../../i18n/locale.ts';
import { wordsFor } from '../../i18n/words.ts';
import { TitleContext } from '../app/Catalogue.tsx';
import { useLanguage } from '../app/language.ts';
import { FULL_GAMES } from '../titles/listings.ts';
import { loadTitle } from '../titles/load.ts';
import { loadTable } from '../titles/table.ts';

const GUIDE = import.meta.glob('../../titles/*/guide/index.ts');
const ALL = FULL_GAMES.map(({ id }) => id);

const loading = new Map<string, Promise<unknown>>();

/** Suspends until a text is there in the reader's language. It is fetched once. */
export function useLoaded<T>(name: string, load: (locale: Locale) => Promise<T>): T {
  const locale = useLocale();
  const key = `${locale} ${name}`;
  const known = loading.get(key) ?? load(locale);
  loading.set(key, known);
  return use(known as Promise<T>);
}

async function guideRoom(id: string) {
  await loadTitle(id, GUIDE);
  return roomOf(must(findTitle(id)), 'guide');
}

const loadCompanion = async (id: string, locale: Locale) =>
  (await (await guideRoom(id)).companions[locale]()).companion;

async function loadGuide(id: string, locale: Locale): Promise<Guide> {
  const [room] = await Promise.all([guideRoom(id), loadTable(id)]);
  return (await room.guides[locale]()).guide;
}

export const isGuided = (id: string | undefined): id is string => ALL.some((guided) => guided === id);

/** The guides of some titles, or of all. */
export const useGuides = (ids: readonly string[] = ALL): Guide[] =>
  useLoaded(`guides ${ids.join()}`, (locale) => Promise.all(ids.map((id) => loadGuide(id, locale))));

export const useGuide = (id: string): Guide => must(useGuides([id])[0]);

export const useCompanion = (id: string): Companion =>
  useLoaded(`companion ${id}`, (locale) => loadCompanion(id, locale));

export const useText = <P extends Part>(part: P): Texts[P] => useLoaded(part, (locale) => loadText(locale, part));

export const useLabels = (): Texts['labels'] => useText('labels');

async function loadGlossary(ids: readonly string[], locale: Locale): Promise<Glossary> {
  const companions = Promise.all(ids.map((id) => loadCompanion(id, locale)));
  return new Glossary(...(await Promise.all([loadText(locale, 'glossary'), companions])), locale);
}

/** The terms of the title on show, or else those of all. A game goes on without its terms if they cannot be fetched. */
export function useGlossary(): Glossary {
  const id = use(TitleContext)?.id;
  return useLoaded(`glossary ${id ?? ''}`, (locale) =>
    id ? loadGlossary([id], locale).catch(() => new Glossary({}, [], locale)) : loadGlossary(ALL, locale),
  );
}

export function useFormats() {
  const locale = useLocale();
  return useMemo(() => formatsIn(locale), [locale]);
}

/** A game of a title as it begins, and the words for its things. */
export function useSample({ id, seatings }: Title) {
  const language = useLanguage();
  return useMemo(() => {
    const players = Array.from({ length: must(seatings[0]).players }, (_, seat) => String(seat + 1));
    const game = newGame({ title: id, players });
    return { game, words: wordsFor(game, language) };
  }, [id, seatings, language]);
}
