import { use, useMemo } from 'react';
import { useLocale } from 'use-intl';
import { formatsIn } from '../../guide/formats.ts';
import { Glossary } from '../../guide/glossary.ts';
import { loadText, type Part, type Texts } from '../../guide/text/index.ts';
import { pickLocale } from '../../i18n/locale.ts';

export type Labels = Texts['labels'];

const loading = new Map<string, Promise<unknown>>();

function once<T>(key: string, load: () => Promise<T>): Promise<T> {
  const known = loading.get(key) ?? load();
  loading.set(key, known);
  return known as Promise<T>;
}

/** One part of the guide's texts, in the reader's language. It suspends until that is there. */
export function useText<P extends Part>(part: P): Texts[P] {
  const locale = pickLocale([useLocale()]);
  return use(once(`${locale} ${part}`, () => loadText(locale, part)));
}

export const useLabels = (): Labels => useText('labels');

export function useGlossary(): Glossary {
  const locale = pickLocale([useLocale()]);
  return use(once(locale, async () => new Glossary(await loadText(locale, 'glossary'), locale)));
}

export function useFormats() {
  const locale = useLocale();
  return useMemo(() => formatsIn(locale), [locale]);
}
