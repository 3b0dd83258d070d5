import { createContext, use, useMemo } from 'react';
import { awaitedPlayer } from '../../../engine/index.ts';
import type { Snapshot } from '../../../play/index.ts';
import { absenceOf, changesIn, type Changes } from './changes.ts';

export const ChangesContext = createContext<Changes | undefined>(undefined);

/** What has happened since my last turn. None while looking back, and once the game is over. */
export const useChanges = (): Changes | undefined => use(ChangesContext);

export function useChangesOf(snapshot: Snapshot, live: boolean): Changes | undefined {
  const { game, history } = snapshot;
  const {
    player,
    from = 0,
    to = 0,
  } = (live && !game.ending ? absenceOf(snapshot, awaitedPlayer(game)) : undefined) ?? {};
  // It stands for the moves up to it, so the same ones are not replayed with every move of the turn.
  const last = history.moves[to - 1];
  return useMemo(
    () => (player !== undefined && last ? changesIn(history, { player, from, to }) : undefined),
    [history, player, from, to, last],
  );
}
