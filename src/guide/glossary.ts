import { withRemarks } from './remarks.ts';
import type { Companion } from './room.ts';
import { answers } from './search.ts';
import type { GlossaryText } from './text/shape.ts';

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
  /** What touches a term, and must stay on its line: an article such as “l’”, or a comma. */
  readonly before?: string;
  readonly after?: string;
}

export class Glossary {
  /** In the order of the language's alphabet. */
  readonly terms: readonly Term[];
  readonly #byForm = new Map<string, Term>();
  readonly #forms: RegExp;

  constructor(common: GlossaryText, titles: readonly Companion[], locale: string) {
    const text = titles.reduce((all, { terms }) => ({ ...all, ...terms }), common);
    const terms = Object.entries(text).map(([id, [names, meaning, forms]]) => {
      const [name = id, ...otherNames] = names.split('|');
      const term = { id, name, otherNames, meaning: withRemarks(meaning, id, titles) };
      for (const form of forms.split('|').filter(Boolean)) this.#byForm.set(form.toLowerCase(), term);
      return term;
    });
    this.terms = terms.sort((a, b) => a.name.localeCompare(b.name, locale));
    // The longest first, so that "certificate limit" is not taken for "certificate".
    const forms = [...this.#byForm.keys()].sort((a, b) => b.length - a.length);
    this.#forms = new RegExp(`(?<![\\p{L}\\d-])(${forms.join('|')})(?![\\p{L}\\d-])`, 'giu');
  }

  /** The terms that are so named come before those that only mention the words. */
  search(query: string): Term[] {
    const named = this.terms.filter(({ id, name, otherNames }) => answers([id, name, ...otherNames].join(' '), query));
    return [...new Set([...named, ...this.terms.filter(({ meaning }) => answers(meaning, query))])];
  }

  /** Cuts a text at the first mention of each term. */
  mark(text: string, except?: string): Stretch[] {
    const seen = new Set([except]);
    const stretches: Stretch[] = [];
    let from = 0;
    for (const { 0: form, index } of text.matchAll(this.#forms)) {
      const term = this.#byForm.get(form.toLowerCase());
      // A train’s letter is a capital: "treni e stazioni" names no E-train.
      if (!term || seen.has(term.id) || / [el]$/.test(form) || index < from) continue;
      seen.add(term.id);
      const lead = text.slice(from, index);
      const before = lead.slice(lead.lastIndexOf(' ') + 1);
      const [after = ''] = text.slice(index + form.length).split(' ', 1);
      stretches.push({ text: lead.slice(0, lead.length - before.length) }, { text: form, term, before, after });
      from = index + form.length + after.length;
    }
    return [...stretches, { text: text.slice(from) }];
  }
}
