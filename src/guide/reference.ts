import type { Guided } from './titles.ts';

/** A heading, and the rules by number. A key such as `C1.2-4` covers a run of numbers. */
type ChapterText = Readonly<Record<string, string>> & { readonly heading: string };

export type Book = Guided | 'shared';
export type RuleBooks = Readonly<Record<Book, Readonly<Record<string, ChapterText>>>>;

export interface Rule {
  /** The first number that it covers, which is also its address. */
  readonly id: string;
  readonly label: string;
  readonly covers: readonly string[];
  readonly text: string;
}

export interface Chapter {
  readonly id: string;
  readonly heading: string;
  readonly rules: readonly Rule[];
}

function ruleOf(key: string, text: string): Rule {
  const [id = key, last] = key.split('-');
  if (last === undefined) return { id, label: id, covers: [id], text };
  const [section = '', first] = id.split('.');
  const length = Number(last) - Number(first) + 1;
  const covers = Array.from({ length }, (_, index) => `${section}.${String(Number(first) + index)}`);
  return { id, label: `${id}–${last}`, covers, text };
}

export const chaptersOf = (books: RuleBooks, book: Book): Chapter[] =>
  Object.entries(books[book]).map(([id, { heading, ...rules }]) => ({
    id,
    heading,
    rules: Object.entries(rules).map(([key, text]) => ruleOf(key, text)),
  }));

/** Where a cited number stands: at its rule or, for a whole section such as `BP11`, at its beginning. */
export function locate(books: RuleBooks, cited: string): { book: Book; id: string } | undefined {
  for (const book of ['shared', '1830', '1822CA'] as const) {
    for (const { id, rules } of chaptersOf(books, book)) {
      const found =
        id === cited ? { id } : rules.find(({ covers }) => covers.includes(cited) || covers[0] === `${cited}.1`);
      if (found) return { book, id: found.id };
    }
  }
  return undefined;
}
