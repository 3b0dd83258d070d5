import type { Locale } from '../../i18n/locale.ts';
import { commonFigures, type Figures } from '../figures.ts';
import type { Worded } from './shape.ts';

/** The texts that belong to no title. Each part is fetched when a page first needs it, in one language. */
const english = {
  labels: async () => (await import('./en/labels.ts')).labels,
  rules: async () => (await import('./en/rules.ts')).rules,
  glossary: async () => (await import('./en/glossary.ts')).glossary,
  coach: async () => (await import('./en/coach.ts')).coach,
};

export type Part = keyof typeof english;
export type Texts = { readonly [P in Part]: Worded<ReturnType<Awaited<ReturnType<(typeof english)[P]>>>> };

export const PARTS = Object.keys(english) as Part[];

const SHELVES: Record<Locale, { readonly [P in Part]: () => Promise<(figures: Figures) => Texts[P]> }> = {
  en: english,
  it: {
    labels: async () => (await import('./it/labels.ts')).labels,
    rules: async () => (await import('./it/rules.ts')).rules,
    glossary: async () => (await import('./it/glossary.ts')).glossary,
    coach: async () => (await import('./it/coach.ts')).coach,
  },
};

export const loadText = async <P extends Part>(locale: Locale, part: P): Promise<Texts[P]> =>
  (await SHELVES[locale][part]())(commonFigures(locale));
