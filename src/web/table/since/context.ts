import { createContext, use, useMemo } from 'react';
import { awaitedPlayer } from '../../../engine/play.ts';
import type { Snapshot } from '../../../play/index.ts';
import { absenceOf, changesIn, type Changes } from './changes.ts';

export const ChangesContext = createContext<Changes | undefined>(undefined);

/** What has happened since my last turn. None while looking back, and once the game is over. */
export const useChanges = (): Changes | undefined => use(ChangesContext);

export function useChangesOf(snapshot: Snapshot, live: boolean): Changes | undefined {
  return useMemo(() => {
    const absence = live && !snapshot.game.ending && absenceOf(snapshot, awaitedPlayer(snapshot.game));
    return absence ? changesIn(snapshot.history, absence) : undefined;
  }, [snapshot, live]);
}
