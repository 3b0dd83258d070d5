import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { en } from '../../i18n/en/index.ts';
import { isLocale, pickLocale, type Locale } from '../../i18n/locale.ts';
import type { Language, MessageTree } from '../../i18n/messages.ts';
import { remembered } from '../../ui/remembered.ts';
import { loadTextsIn } from '../titles/text.ts';

const chosen = remembered('language');
const LOADERS: Record<Locale, () => Promise<MessageTree>> = {
  en: () => Promise.resolve(en),
  it: async () => (await import('../../i18n/it/index.ts')).it,
};

export const language = atom<Language>({ locale: 'en', messages: en });
export const useLanguage = (): Language => useStore(language);

let wanted = language.get().locale;

// Lists and forms name every title, loaded or not.
import.meta.glob('../../titles/*/text/listing.ts', { eager: true });

async function speak(locale: Locale): Promise<void> {
  wanted = locale;
  const messages = await LOADERS[locale]();
  await loadTextsIn(locale);
  // Another may have been chosen while this one was fetched.
  if (locale !== wanted) return;
  document.documentElement.lang = locale;
  language.set({ locale, messages });
}

/** The language that the reader chose, or else the browser's. */
export function startLanguage(): Promise<void> {
  const locale = chosen.get();
  // If a language cannot be fetched, English is better than a blank page.
  return speak(isLocale(locale) ? locale : pickLocale(navigator.languages)).catch(() => speak('en'));
}

export function chooseLanguage(locale: Locale): Promise<void> {
  chosen.set(locale);
  return speak(locale);
}
