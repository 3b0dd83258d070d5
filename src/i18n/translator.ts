import { createTranslator } from 'use-intl/core';
import type { Title } from '../engine/index.ts';
import { catalogueOf } from './catalogue.ts';
import type { Language, Messages, Translate } from './messages.ts';

export function translatorFor(language: Language, title?: Title): Translate {
  const { messages, ...rest } = catalogueOf(language, title);
  return createTranslator({ ...rest, messages: messages as Messages, timeZone: 'UTC' });
}
