import type { Locale } from '../locale.ts';
import type { MessageTree } from '../messages.ts';
import { en } from './en.ts';
import { it } from './it.ts';

declare module '../messages.ts' {
  interface RoomMessages {
    banker: typeof en;
  }
}

/** The messages of the table beside a real board, which are fetched with it. */
export const BANKER: Readonly<Record<Locale, MessageTree>> = { en, it };
