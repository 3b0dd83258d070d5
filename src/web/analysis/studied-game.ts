import { createContext, use } from 'react';
import { must } from '../../engine/index.ts';
import type { Save } from '../../records/index.ts';

/** The game that the page studies, as it stood when the page was drawn. */
export interface StudiedGame {
  readonly save: Save;
  /** Of its table. */
  readonly address: string;
  /** Names this state of this game, for whatever is kept of the work on it. */
  readonly key: string;
}

export const StudiedGameContext = createContext<StudiedGame | undefined>(undefined);

export const useStudiedGame = (): StudiedGame => must(use(StudiedGameContext), 'a game to study');

export const momentAddress = (address: string, moment: number): string => `${address}?at=${moment}`;
