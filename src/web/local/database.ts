import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { PlayerId } from '../../engine/index.ts';
import type { RoundName } from '../../i18n/words.ts';
import type { Entry, Save } from '../../records/index.ts';

/** Where a game stands, so that it can be listed without being replayed. */
export interface Standing {
  readonly round: RoundName;
  readonly phase: string;
  /** None once the game is over. */
  readonly awaited: PlayerId | null;
}

export interface StoredGame {
  readonly id: string;
  readonly header: Omit<Save, 'log'>;
  /** The length of its log. */
  readonly entries: number;
  readonly standing: Standing;
  readonly updated: number;
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
  /** A log in pieces, by game and the place of the piece's first entry, so that a move writes only what is new. */
  logs: { key: [string, number]; value: readonly Entry[] };
}

const VERSION = 1;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (connection = undefined);
  connection ??= openDB<Schema>('binario', VERSION, {
    upgrade(db) {
      db.createObjectStore('games', { keyPath: 'id' });
      db.createObjectStore('logs');
    },
    // A newer release in another tab is waiting to upgrade.
    blocking() {
      void connection?.then((db) => db.close());
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

const piecesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** The latest first. */
export async function listGames(): Promise<StoredGame[]> {
  const games = await (await database()).getAll('games');
  return games.sort((a, b) => b.updated - a.updated);
}

/** The game as it was stored, not yet checked. */
export async function readGame(id: string): Promise<Save | undefined> {
  const transaction = (await database()).transaction(['games', 'logs']);
  const [game, pieces] = await Promise.all([
    transaction.objectStore('games').get(id),
    transaction.objectStore('logs').getAll(piecesOf(id)),
  ]);
  return game && { ...game.header, log: pieces.flat() };
}

/** Stores what the log has gained since it had `known` entries. Writes nothing if somebody else has added to it. */
export async function extendGame(
  game: StoredGame,
  log: readonly Entry[],
  known: number,
): Promise<'stored' | 'overtaken'> {
  const transaction = (await database()).transaction(['games', 'logs'], 'readwrite');
  const write = async () => {
    const stored = await transaction.objectStore('games').get(game.id);
    if (stored && stored.entries !== known) return 'overtaken';
    // A game that was deleted while it was being played is stored again in full.
    const from = stored?.entries ?? 0;
    await transaction.objectStore('logs').put(log.slice(from, game.entries), [game.id, from]);
    await transaction.objectStore('games').put(game);
    return 'stored';
  };
  const [outcome] = await Promise.all([write(), transaction.done]);
  return outcome;
}

export async function deleteGame(id: string): Promise<void> {
  const transaction = (await database()).transaction(['games', 'logs'], 'readwrite');
  await Promise.all([
    transaction.objectStore('games').delete(id),
    transaction.objectStore('logs').delete(piecesOf(id)),
    transaction.done,
  ]);
}
