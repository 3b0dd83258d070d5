import type { createTranslator } from 'use-intl/core';
import type { en } from './en/index.ts';
import type { people } from './en/people.ts';
import type { training } from './en/training.ts';
import type { Locale } from './locale.ts';

/** The English messages of each family and title, which its text room declares here. */
export interface RoomMessages {}

type KeyOfAny<Trees> = Trees extends object ? keyof Trees : never;
type ValueInAny<Trees, Key> = Trees extends object ? (Key extends keyof Trees ? Trees[Key] : never) : never;
type Merged<Trees> = [Trees] extends [string]
  ? Trees
  : { readonly [Key in KeyOfAny<Trees>]: Merged<ValueInAny<Trees, Key>> };

export type GeneralMessages = typeof en;
type Topics = GeneralMessages & { readonly people: typeof people; readonly training: typeof training };

/** Every message that a game of any title can have. */
export type Messages = Merged<Topics | RoomMessages[keyof RoomMessages]>;

/** The same keys in another language, so that a missing message is a type error. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string ? string : Translation<English[Key]>;
};
export type Topic<Name extends keyof Topics> = Translation<Topics[Name]>;

export interface MessageTree {
  readonly [key: string]: string | MessageTree;
}

/** A language's general messages: those that are about no title or family. */
export interface Language {
  readonly locale: Locale;
  readonly messages: MessageTree;
}

/** Turns a key and its arguments into text. Both are checked against the English messages. */
export type Translate = ReturnType<typeof createTranslator<Messages, never>>;

export type Figures = Readonly<Record<string, string | number>>;

/** For a key that is made of a code or an id at run time, and so cannot be checked by type. */
export const say = (t: Translate, key: string, figures?: Figures): string =>
  (t as (key: string, figures?: Figures) => string)(key, figures);

/** As `say`, for a message that a title need not have. */
export const sayIfKnown = (t: Translate, key: string, figures?: Figures): string | undefined =>
  (t.has as (key: string) => boolean)(key) ? say(t, key, figures) : undefined;

/** Whether a topic has a message for an id. */
export const hasMessage = <Topic extends object>(topic: Topic, id: string): id is Extract<keyof Topic, string> =>
  Object.hasOwn(topic, id);
