import type { createTranslator } from 'use-intl/core';
import type { en } from './en/index.ts';

export type Messages = typeof en;

/** Turns a key of the whole catalogue and its arguments into text. Both are checked against the English messages. */
export type Translate = ReturnType<typeof createTranslator<Messages, never>>;

export const formats = {
  number: { money: { style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol', maximumFractionDigits: 0 } },
} as const;

/** Whether a topic has a message for an id that comes from a title. */
export const hasMessage = <Topic extends object>(topic: Topic, id: string): id is Extract<keyof Topic, string> =>
  Object.hasOwn(topic, id);
