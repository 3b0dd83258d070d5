import { answers } from './search.ts';
import type { Texts } from './text/index.ts';

export interface Term {
  readonly id: string;
  readonly name: string;
  readonly otherNames: readonly string[];
  readonly meaning: string;
}

/** A stretch of running text, which may be a term. */
export interface Stretch {
  readonly text: string;
  readonly term?: Term;
}

export class Glossary {
  /** In the order of the language's alphabet. */
  readonly terms: readonly Term[];
  readonly #byForm = new Map<string, Term>();
  readonly #forms: RegExp;

  constructor(text: Texts['glossary'], locale: string) {
    const terms = Object.entries(text).map(([id, [names, meaning, forms]]) => {
      const [name = id, ...otherNames] = names.split('|');
      const term = { id, name, otherNames, meaning };
      for (const form of forms.split('|').filter(Boolean)) this.#byForm.set(form.toLowerCase(), term);
      return term;
    });
    this.terms = terms.sort((a, b) => a.name.localeCompare(b.name, locale));
    // The longest first, so that "certificate limit" is not taken for "certificate".
    const forms = [...this.#byForm.keys()].sort((a, b) => b.length - a.length);
    this.#forms = new RegExp(`(?<![\\p{L}\\d-])(${forms.join('|')})(?![\\p{L}\\d-])`, 'iu');
  }

  /** The terms that are so named come before those that only mention the words. */
  search(query: string): Term[] {
    const named = this.terms.filter(({ id, name, otherNames }) => answers([id, name, ...otherNames].join(' '), query));
    return [...new Set([...named, ...this.terms.filter(({ meaning }) => answers(meaning, query))])];
  }

  /** Cuts a text at the first mention of each term. */
  mark(text: string, except?: string): Stretch[] {
    const seen = new Set([except]);
    return text.split(this.#forms).map((piece, index) => {
      const term = index % 2 === 1 ? this.#byForm.get(piece.toLowerCase()) : undefined;
      // A train’s letter is a capital: "treni e stazioni" names no E-train.
      if (!term || seen.has(term.id) || / [el]$/.test(piece)) return { text: piece };
      seen.add(term.id);
      return { text: piece, term };
    });
  }
}
