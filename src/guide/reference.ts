/** A heading, and the rules by number. A key such as `C1.2-4` covers a run of numbers. */
type ChapterText = Readonly<Record<string, string>> & { readonly heading: string };

export type RuleBook = Readonly<Record<string, ChapterText>>;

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

export const chaptersOf = (book: RuleBook): Chapter[] =>
  Object.entries(book).map(([id, { heading, ...rules }]) => ({
    id,
    heading,
    rules: Object.entries(rules).map(([key, text]) => ruleOf(key, text)),
  }));

/** Where a cited number stands: at its rule or, for a whole section such as `BP11`, at its beginning. */
export function locate(book: RuleBook, cited: string): string | undefined {
  if (Object.hasOwn(book, cited)) return cited;
  const rules = chaptersOf(book).flatMap((chapter) => chapter.rules);
  return rules.find(({ covers }) => covers.includes(cited) || covers[0] === `${cited}.1`)?.id;
}

/** An id without a number goes after those that have its letters and one. */
const sortKey = (id: string): string => id.replace(/\D$/, '$&999');

const byNumber = ([one]: [string, unknown], [other]: [string, unknown]): number =>
  sortKey(one).localeCompare(sortKey(other), 'en', { numeric: true });

/** A family's rules with a title's own put among them, by number. A chapter that the family has needs no heading again. */
export function mergeBooks(...books: readonly Readonly<Record<string, Readonly<Record<string, string>>>>[]): RuleBook {
  const merged = new Map<string, Record<string, string>>();
  for (const [id, chapter] of books.flatMap((book) => Object.entries(book)))
    merged.set(id, { ...merged.get(id), ...chapter });
  return Object.fromEntries(
    [...merged]
      .sort(byNumber)
      .map(([id, { heading = id, ...rules }]) => [
        id,
        { heading, ...Object.fromEntries(Object.entries(rules).sort(byNumber)) },
      ]),
  );
}
