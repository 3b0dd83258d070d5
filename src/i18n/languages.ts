import { en } from './en/index.ts';
import { people as peopleEn } from './en/people.ts';
import { people as peopleIt } from './it/people.ts';
import { it } from './it/index.ts';
import type { Locale } from './locale.ts';
import type { Language } from './messages.ts';

/** For the server and the command. The browser loads one language at a time instead. */
export const LANGUAGES: Readonly<Record<Locale, Language>> = {
  en: { locale: 'en', messages: { ...en, people: peopleEn } },
  it: { locale: 'it', messages: { ...it, people: peopleIt } },
};
