import { createContext, use, useSyncExternalStore } from 'react';
import { must } from '../../../engine/index.ts';
import type { GameView } from '../../../protocol/index.ts';
import { useStore } from '../store.ts';
import type { Connection, Standing } from './connection.ts';

export const ConnectionContext = createContext<Connection | undefined>(undefined);

export const useConnection = (): Connection => must(use(ConnectionContext), 'a connection');

/** For what is shown only once the game has arrived. */
export function useStanding(): Standing & { readonly view: GameView } {
  const standing = useStore(useConnection().standing);
  return { ...standing, view: must(standing.view, 'a view') };
}

/** One part of it, for a component that is too costly to draw again at every change. */
export function usePart<Part>(pick: (standing: Standing) => Part): Part {
  const { subscribe, get } = useConnection().standing;
  return useSyncExternalStore(subscribe, () => pick(get()));
}
