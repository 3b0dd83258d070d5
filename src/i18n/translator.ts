import { createTranslator } from 'use-intl/core';
import { en } from './en/index.ts';
import { it } from './it/index.ts';
import type { Locale } from './locale.ts';
import { formats, type Messages, type Translate } from './messages.ts';

/** For the server and the command. The browser loads one language at a time instead. */
export const translatorFor = (locale: Locale): Translate =>
  createTranslator({ locale, messages: { en, it }[locale] as Messages, formats, timeZone: 'UTC' });
