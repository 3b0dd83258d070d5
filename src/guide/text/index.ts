import type { Locale } from '../../i18n/locale.ts';
import type { Figures } from '../figures.ts';
import type { Catalogue, Worded } from './shape.ts';

/** Each part is fetched when a page first needs it, in one language. */
const english = {
  labels: async () => (await import('./en/labels.ts')).labels,
  guides: async () => (await import('./en/guides.ts')).guides,
  rules: async () => (await import('./en/rules.ts')).rules,
  glossary: async () => (await import('./en/glossary.ts')).glossary,
  walkthroughs: async () => (await import('./en/walkthroughs.ts')).walkthroughs,
  lessons: async () => (await import('./en/lessons.ts')).lessons,
  coach: async () => (await import('./en/coach.ts')).coach,
};

type Loaded<P extends keyof typeof english> = Awaited<ReturnType<(typeof english)[P]>>;

export type Texts = {
  readonly [P in keyof typeof english]: Worded<Loaded<P> extends Catalogue<infer Text> ? Text : never>;
};
export type Part = keyof Texts;

export const PARTS = Object.keys(english) as Part[];

type Shelf = { readonly [P in Part]: () => Promise<Catalogue<Texts[P]>> };

const SHELVES: Record<Locale, Shelf> = {
  en: english,
  it: {
    labels: async () => (await import('./it/labels.ts')).labels,
    guides: async () => (await import('./it/guides.ts')).guides,
    rules: async () => (await import('./it/rules.ts')).rules,
    glossary: async () => (await import('./it/glossary.ts')).glossary,
    walkthroughs: async () => (await import('./it/walkthroughs.ts')).walkthroughs,
    lessons: async () => (await import('./it/lessons.ts')).lessons,
    coach: async () => (await import('./it/coach.ts')).coach,
  },
};

export async function loadText<P extends Part>(locale: Locale, part: P): Promise<Texts[P]> {
  const [catalogue, { figuresIn }] = await Promise.all([SHELVES[locale][part](), import('../figures.ts')]);
  const figures: Figures = figuresIn(locale);
  return catalogue(figures);
}
