export const LOCALES = ['en', 'it'] as const;
export type Locale = (typeof LOCALES)[number];

/** Each language by its own name, so that a reader finds theirs whatever is on show. */
export const LANGUAGE_NAMES: Record<Locale, string> = { en: 'English', it: 'Italiano' };

export const isLocale = (text: unknown): text is Locale => LOCALES.some((locale) => locale === text);

/** The first of a reader's languages, such as `it-CH`, that Binario speaks. */
export const pickLocale = (wanted: readonly string[]): Locale =>
  wanted.map((tag) => tag.toLowerCase().split('-')[0]).find(isLocale) ?? 'en';
