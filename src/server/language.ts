import { findTitle } from '../engine/index.ts';
import { explainDenial } from '../i18n/deny.ts';
import { explainProblem } from '../i18n/explain.ts';
import { LANGUAGES } from '../i18n/languages.ts';
import { pickLocale, type Locale } from '../i18n/locale.ts';
import { say, type Translate } from '../i18n/messages.ts';
import { translatorFor } from '../i18n/translator.ts';
import type { ApiError } from '../protocol/index.ts';
import type { RequestError } from './errors.ts';

const translators: Partial<Record<Locale, Translate>> = {};

export const speaking = (locale: Locale): Translate => (translators[locale] ??= translatorFor(LANGUAGES[locale]));

/** The language that a request asks for, or else its sender's own. */
export function localeOf(acceptLanguage = '', own = ''): Locale {
  return pickLocale([...acceptLanguage.split(',').map((tag) => tag.split(';')[0]?.trim() ?? ''), own]);
}

export function inWords(
  { code, figures: given, denial, problem, players, title }: RequestError,
  locale: Locale,
): ApiError {
  const language = LANGUAGES[locale];
  const reason = denial
    ? explainDenial(denial, language, players, findTitle(title))
    : problem && explainProblem(problem, language, findTitle(title));
  const figures = reason === undefined ? given : { ...given, reason };
  return { code, message: reason ?? say(speaking(locale), `server.errors.${code}`, figures), figures, denial, problem };
}
