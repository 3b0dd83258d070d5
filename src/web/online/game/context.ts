import { useStore } from '@nanostores/react';
import { createContext, use } from 'react';
import { must } from '../../../engine/index.ts';
import type { GameView } from '../../../protocol/index.ts';
import { usePicked } from '../../../ui/picked.ts';
import { useMe } from '../account/session.ts';
import type { Connection, Standing } from './connection.ts';

export const ConnectionContext = createContext<Connection | undefined>(undefined);

export const useConnection = (): Connection => must(use(ConnectionContext), 'a connection');

/** For what is shown only once the game has arrived. */
export function useStanding(): Standing & { readonly view: GameView } {
  const standing = useStore(useConnection().standing);
  return { ...standing, view: must(standing.view, 'a view') };
}

export const usePart = <Part>(pick: (standing: Standing) => Part): Part => usePicked(useConnection().standing, pick);

/** What I am to this table, beside the seats that I hold. */
export function useRole(): { readonly isHost: boolean; readonly isFormer: boolean } {
  const id = useMe()?.id;
  return {
    isHost: usePart(({ view }) => id !== undefined && view?.host?.id === id),
    isFormer: usePart(({ view }) => view?.formerPlayers.some((person) => person.id === id) ?? false),
  };
}
