import type { Locale } from '../../i18n/locale.ts';
import { loadTitle, type RoomFiles } from './load.ts';

const WORDING = import.meta.glob('../../{titles,families}/*/text/index.ts');
const MESSAGES: Record<Locale, RoomFiles> = {
  en: import.meta.glob('../../titles/*/text/en.ts'),
  it: import.meta.glob('../../titles/*/text/it.ts'),
};

const titles = new Set<string>();
const locales = new Set<Locale>();

const load = (id: string, locale: Locale) => loadTitle(id, WORDING, MESSAGES[locale]);

/** What it takes to word a game of a title, in each language that the page has spoken. */
export async function loadText(id: string): Promise<void> {
  titles.add(id);
  await Promise.all([...locales].map((locale) => load(id, locale)));
}

/** A further language, for each title that the page has shown. */
export async function loadTextsIn(locale: Locale): Promise<void> {
  locales.add(locale);
  await Promise.all([...titles].map((id) => load(id, locale)));
}
