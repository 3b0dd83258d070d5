import { roomOf, type Title } from '../engine/index.ts';
import { listedMessages } from './listings.ts';
import type { Locale } from './locale.ts';
import type { Language, MessageTree } from './messages.ts';
import { formatsFor, withSymbolFirst } from './money.ts';

/** For each language, a title's messages: its family's first, and then its own. */
type MessageRooms = Record<`text/${Locale}`, readonly MessageTree[]>;

declare module '../engine/rooms.ts' {
  interface Rooms extends MessageRooms {}
}

/** All that it takes to format a message. */
export interface Catalogue extends Language {
  readonly formats: ReturnType<typeof formatsFor>;
}

/** Adds messages to others, topic by topic. Where both have one, the later stands. */
function overlay(under: MessageTree, over: MessageTree): MessageTree {
  const entries = Object.entries(over).map(([key, value]) => {
    const old = under[key];
    return [key, typeof value === 'object' && typeof old === 'object' ? overlay(old, value) : value] as const;
  });
  return { ...under, ...Object.fromEntries(entries) };
}

function compile({ locale, messages }: Language, title?: Title): Catalogue {
  const general = { ...messages, titles: listedMessages(locale) };
  if (!title) return { locale, messages: general, formats: formatsFor() };
  const all = roomOf(title, `text/${locale}`).reduce(overlay, general);
  return { locale, messages: withSymbolFirst(all, title.currency, locale), formats: formatsFor(title.currency) };
}

const compiled = new WeakMap<Language, Map<Title | undefined, Catalogue>>();

/** The general messages or, for a title, those with its family's and its own laid over them, in its currency. */
export function catalogueOf(language: Language, title?: Title): Catalogue {
  const known = compiled.get(language) ?? new Map<Title | undefined, Catalogue>();
  const catalogue = known.get(title) ?? compile(language, title);
  compiled.set(language, known.set(title, catalogue));
  return catalogue;
}
