import { PHYSICAL_BOARD } from '../engine/index.ts';
import type { Locale } from './locale.ts';
import { sayIfKnown, type MessageTree, type Translate } from './messages.ts';

/** What lists and forms say of a title before it is loaded: by its id, its `name`, `about` and `options`. */
const listed: Record<Locale, MessageTree> = { en: {}, it: {} };

export function registerListedMessages(messages: Record<Locale, MessageTree>): void {
  listed.en = { ...listed.en, ...messages.en };
  listed.it = { ...listed.it, ...messages.it };
}

export const listedMessages = (locale: Locale): MessageTree => listed[locale];

export const titleName = (t: Translate, title: string): string => sayIfKnown(t, `titles.${title}.name`) ?? title;

export const titleAbout = (t: Translate, title: string): string | undefined => sayIfKnown(t, `titles.${title}.about`);

export function optionWords(t: Translate, title: string, option: string): { name: string; about?: string } {
  const key = option === PHYSICAL_BOARD ? 'saving.newGame.physical' : `titles.${title}.options.${option}`;
  return { name: sayIfKnown(t, `${key}.name`) ?? option, about: sayIfKnown(t, `${key}.about`) };
}

/** The two ways to play a title: by its own rules, of which it may say more, or as 18xx.games plays it. */
export function rulesWords(t: Translate, title: string, followSite: boolean): { name: string; about: string } {
  if (followSite) return { name: t('saving.newGame.asSite'), about: t('saving.newGame.asSiteAbout') };
  return {
    name: sayIfKnown(t, `titles.${title}.rules.name`) ?? t('saving.newGame.byRules'),
    about: sayIfKnown(t, `titles.${title}.rules.about`) ?? t('saving.newGame.byRulesAbout'),
  };
}
