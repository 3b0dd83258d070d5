import type { Locale } from '../locale.ts';
import type { MessageTree } from '../messages.ts';
import { en } from './en.ts';
import { it } from './it.ts';

declare module '../messages.ts' {
  interface RoomMessages {
    companion: typeof en;
  }
}

/** The messages of the tools for a real board, which are fetched with those tools. */
export const COMPANION: Readonly<Record<Locale, MessageTree>> = { en, it };
