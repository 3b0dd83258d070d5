import type { createTranslator } from 'use-intl/core';
import type { en } from './en/index.ts';

export type Messages = typeof en;

/** The same keys in another language, so that a missing message is a type error. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string ? string : Translation<English[Key]>;
};
export type Topic<Name extends keyof Messages> = Translation<Messages[Name]>;

/** Turns a key of the whole catalogue and its arguments into text. Both are checked against the English messages. */
export type Translate = ReturnType<typeof createTranslator<Messages, never>>;

export const formats = {
  number: {
    money: { style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol', maximumFractionDigits: 0 },
    grouped: { useGrouping: true, maximumFractionDigits: 0 },
  },
} as const;

/** Whether a topic has a message for an id that comes from a title. */
export const hasMessage = <Topic extends object>(topic: Topic, id: string): id is Extract<keyof Topic, string> =>
  Object.hasOwn(topic, id);
