import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect } from 'react';
import { LOBBY_SOCKET, type LobbyMessage, type LobbyRow } from '../../../protocol/index.ts';
import { askWhoIAm, useMe } from '../account/session.ts';
import { call, insist } from '../net/api.ts';
import { Line } from '../net/line.ts';

/** My open and running games, and those that have finished since the list was read. */
const myGames = atom<readonly LobbyRow[] | undefined>(undefined);

export const useMyGames = (): readonly LobbyRow[] | undefined => useStore(myGames);

const byUrgency = (a: LobbyRow, b: LobbyRow) =>
  Number(b.waitingForMe) - Number(a.waitingForMe) || b.updatedAt - a.updatedAt;

const newer = (known: LobbyRow | null | undefined, row: LobbyRow | null) =>
  known && row && known.version > row.version ? known : row;

async function readAll(cursor?: string): Promise<LobbyRow[]> {
  const { games, next } = await call('shelf', { params: { shelf: 'mine' }, query: { cursor } });
  return next ? [...games, ...(await readAll(next))] : games;
}

function follow(): () => void {
  let following = true;
  let read: readonly LobbyRow[] | undefined;
  /** What the socket has told since it opened. With several processes, two rows of a game may come in either order. */
  const told = new Map<string, LobbyRow | null>();

  function publish() {
    if (!following || !read) return;
    const latest = new Map<string, LobbyRow | null>(read.map((row) => [row.id, row]));
    for (const [id, row] of told) latest.set(id, newer(latest.get(id), row));
    myGames.set([...latest.values()].filter((row) => row !== null).sort(byUrgency));
  }

  async function reread(ask: () => Promise<LobbyRow[]>) {
    told.clear();
    const rows = await ask().catch(askWhoIAm);
    if (!rows) return;
    read = rows;
    publish();
  }

  const line = new Line<LobbyMessage>({
    path: () => LOBBY_SOCKET,
    onMessage(message) {
      if (message.type === 'game') {
        told.set(message.id, newer(told.get(message.id), message.row));
        publish();
      } else if (message.type === 'hello') void reread(() => insist(readAll));
    },
    onState(state) {
      if (state.is === 'refused') void askWhoIAm();
      // Some proxies let no socket through.
      else if (state.is === 'down' && state.failures > 1) void reread(readAll);
    },
  });
  return () => {
    following = false;
    line.close();
    myGames.set(undefined);
  };
}

/** Keeps the list of my games up to date. One screen at a time does so. */
export function useFollowMyGames(): void {
  const id = useMe()?.id;
  useEffect(() => {
    void askWhoIAm();
  }, []);
  useEffect(() => (id === undefined ? undefined : follow()), [id]);
}
