import { useMemo } from 'react';
import { createTranslator, useLocale } from 'use-intl';
import { people as en } from '../../i18n/en/people.ts';
import { people as it } from '../../i18n/it/people.ts';

/** The messages about recovery, profiles, ratings and seasons, which are fetched only with the pages that say them. */
export function usePeopleWords() {
  const locale = useLocale();
  return useMemo(() => createTranslator({ locale, messages: { en, it }[locale] as typeof en }), [locale]);
}
