import { useStore } from '@nanostores/react';
import { createContext, use } from 'react';
import { must } from '../../../engine/index.ts';
import type { GameView } from '../../../protocol/index.ts';
import { usePicked } from '../../../ui/picked.ts';
import type { Connection, Standing } from './connection.ts';

export const ConnectionContext = createContext<Connection | undefined>(undefined);

export const useConnection = (): Connection => must(use(ConnectionContext), 'a connection');

/** For what is shown only once the game has arrived. */
export function useStanding(): Standing & { readonly view: GameView } {
  const standing = useStore(useConnection().standing);
  return { ...standing, view: must(standing.view, 'a view') };
}

export const usePart = <Part>(pick: (standing: Standing) => Part): Part => usePicked(useConnection().standing, pick);
