import { atom } from 'nanostores';
import { en } from '../../i18n/en/index.ts';
import { isLocale, pickLocale, type Locale } from '../../i18n/locale.ts';
import type { Messages, Translation } from '../../i18n/messages.ts';
import { remembered } from '../../ui/remembered.ts';

export interface Language {
  readonly locale: Locale;
  readonly messages: Translation<Messages>;
}

const chosen = remembered('language');
const LOADERS: Record<Locale, () => Promise<Translation<Messages>>> = {
  en: () => Promise.resolve(en),
  it: async () => (await import('../../i18n/it/index.ts')).it,
};

export const language = atom<Language>({ locale: 'en', messages: en });
let wanted = language.get().locale;

async function speak(locale: Locale): Promise<void> {
  wanted = locale;
  const messages = await LOADERS[locale]();
  // Another may have been chosen while this one was fetched.
  if (locale !== wanted) return;
  document.documentElement.lang = locale;
  language.set({ locale, messages });
}

/** The language that the reader chose, or else the browser's. */
export function startLanguage(): Promise<void> {
  const locale = chosen.get();
  return speak(isLocale(locale) ? locale : pickLocale(navigator.languages));
}

export function chooseLanguage(locale: Locale): Promise<void> {
  chosen.set(locale);
  return speak(locale);
}
