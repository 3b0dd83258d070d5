import { createContext, use } from 'react';
import { must, type PlayerId } from '../../engine/index.ts';
import type { GameSource } from '../../play/index.ts';
import type { Save } from '../../records/index.ts';

/** The game that the page studies, as it stood when the page was drawn. */
export interface StudiedGame {
  readonly save: Save;
  /** Of its table. */
  readonly address: string;
  /** Names this state of this game, for whatever is kept of the work on it. */
  readonly key: string;
  /** The reader's seat, if he plays only one. */
  readonly own: PlayerId | undefined;
}

export function studiedGame(source: Pick<GameSource, 'snapshot' | 'toSave'>, address: string): StudiedGame {
  const { entry, held, seats } = source.snapshot.get();
  const [own, other] = held.filter((player) => !seats[player]?.bot);
  return { save: source.toSave(), address, key: `${address} ${entry}`, own: other === undefined ? own : undefined };
}

export const StudiedGameContext = createContext<StudiedGame | undefined>(undefined);

export const useStudiedGame = (): StudiedGame => must(use(StudiedGameContext), 'a game to study');

export const momentAddress = (address: string, moment: number): string => `${address}?at=${moment}`;
