import { useMemo } from 'react';
import { createTranslator, useLocale } from 'use-intl';
import { training as en } from '../../i18n/en/training.ts';
import { training as it } from '../../i18n/it/training.ts';

/** The messages about notes, branches and learning from mistakes, which the first screen does without. */
export function useTrainingWords() {
  const locale = useLocale();
  return useMemo(() => createTranslator({ locale, messages: { en, it }[locale] as typeof en }), [locale]);
}
