import type { Lesson } from '../lessons/lesson.ts';
import type { Purse } from '../room.ts';

/** The shape of an English text, with any words in it: the same keys, lists of the same length, the same arguments. */
export type Worded<T> = T extends string
  ? string
  : T extends (...figures: infer A) => infer R
    ? (...figures: A) => Worded<R>
    : { readonly [K in keyof T]: Worded<T[K]> };

/** A heading and its paragraph. */
export type Point = readonly [heading: string, text: string];

export interface Comparison {
  readonly heading: string;
  readonly points: readonly Point[];
}

/** The words of one title's guide. */
export interface GuideText<Flow extends string = string> {
  readonly tagline: string;
  readonly lead: string;
  /** The games to try after this one. */
  readonly next: readonly { readonly title: string; readonly why: string }[];
  readonly loop: Readonly<Record<'setup' | 'stock' | 'operating' | 'end', readonly string[]>>;
  /** The steps of one corporation's turn, in order. */
  readonly turn: readonly string[];
  readonly elements: readonly (readonly [name: string, ...lines: string[]])[];
  /** Its own names for those between whom money flows. */
  readonly purses?: Readonly<Partial<Record<Purse, string>>>;
  readonly flows: Readonly<Record<Flow, string>>;
  readonly moneyNote: string;
  /** By phase, what it brings beside trains, limits and tiles. */
  readonly phases: Readonly<Record<string, string>>;
  readonly morals: readonly Point[];
  readonly market: readonly Point[];
  readonly capital: readonly Point[];
  readonly limits: readonly Point[];
  readonly endings: readonly Point[];
  /** By name, for the trains that need a word. */
  readonly trains: Readonly<Record<string, string>>;
  readonly privates: string;
  readonly corporations: string;
  readonly mechanics: readonly Point[];
  readonly emergency: { readonly heading: string; readonly lead: string; readonly steps: readonly Point[] };
  /** By the address of the section. */
  readonly comparisons: Readonly<Record<string, Comparison>>;
}

export interface LessonText<Slip extends string = string> {
  readonly name: string;
  readonly goal: string;
  readonly scene: string;
  readonly hint: string;
  /** What to take away from it. */
  readonly solved: string;
  readonly slips: Readonly<Record<Slip, string>>;
}

export type LessonTexts<Lessons> = {
  readonly [Id in keyof Lessons]: Lessons[Id] extends Lesson<infer Slip> ? LessonText<Exclude<Slip, 'solved'>> : never;
};

/** What the coach says of a step. */
export type Advice = readonly [purpose: string, watch: string];

/**
 * By id, each term's names, the first as its heading; what it means; and the forms in which running text is marked.
 * A term without forms is too common, or too ambiguous, to mark.
 */
export type GlossaryText = Readonly<Record<string, readonly [names: string, meaning: string, forms: string]>>;

/** Sentences that a title adds to common terms or rules, by their ids. */
export type Remarks = Readonly<Record<string, string>>;
