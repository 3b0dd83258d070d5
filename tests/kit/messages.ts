import { findTitle } from '../../src/engine/index.ts';
import { catalogueOf } from '../../src/i18n/catalogue.ts';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import '../../src/titles/index.ts';

/** The English messages of a title's games. */
export const englishOf = (title) => catalogueOf(LANGUAGES.en, findTitle(title)).messages;
