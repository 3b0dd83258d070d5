import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import type { PlayerId } from '../../engine/index.ts';
import type { RoundName } from '../../i18n/words.ts';
import type { Digest } from '../../play/index.ts';
import { newState, withBots, type MatchState } from '../../play/match/state.ts';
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
  readonly state: MatchState;
  /** Rises with every write, so that a tab can tell whether another has written since it last did. */
  readonly revision: number;
  readonly standing: Standing;
  readonly updated: number;
  /** When it was deleted. It can be restored until it is erased. */
  readonly deleted?: number;
}

/** A cache: it is only ever read by the build that wrote it, and a game opens as well without it. */
export interface StoredDigest {
  readonly build: string;
  /** The number of the last entry that it covers. */
  readonly entry: number;
  readonly digest: Digest;
}

interface Schema extends DBSchema {
  digests: { key: string; value: StoredDigest };
  games: { key: string; value: StoredGame };
  /** A log in pieces, by game and the place of the piece's first entry, so that a move writes only what is new. */
  logs: { key: [string, number]; value: readonly Entry[] };
}

const VERSION = 2;

/** Version 1 knew no seats or orders: everybody was a person. */
async function addStates(transaction: IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>): Promise<void> {
  const games = transaction.objectStore('games');
  for (const game of await games.getAll()) {
    await games.put({ ...game, state: newState(game.header.setup.players.length), revision: 1 });
  }
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (connection = undefined);
  connection ??= openDB<Schema>('binario', VERSION, {
    upgrade(db, from, _to, transaction) {
      if (from === 0) {
        db.createObjectStore('games', { keyPath: 'id' });
        db.createObjectStore('logs');
      }
      db.createObjectStore('digests');
      // An upgrade that fails is rolled back whole, and opening fails with it.
      if (from === 1) addStates(transaction).catch(() => transaction.abort());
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

/** The latest first, the deleted ones included. */
export async function listGames(): Promise<StoredGame[]> {
  const games = await (await database()).getAll('games');
  return games.sort((a, b) => (b.deleted ?? b.updated) - (a.deleted ?? a.updated));
}

/** A game as it was stored, not yet checked. */
export async function readStored(id: string): Promise<{ game: StoredGame; save: Save } | undefined> {
  const transaction = (await database()).transaction(['games', 'logs']);
  const [game, pieces] = await Promise.all([
    transaction.objectStore('games').get(id),
    transaction.objectStore('logs').getAll(piecesOf(id)),
  ]);
  return game && { game, save: withBots({ ...game.header, log: pieces.flat() }, game.state) };
}

export const readGame = async (id: string): Promise<Save | undefined> => (await readStored(id))?.save;

export const readDigest = async (id: string): Promise<StoredDigest | undefined> =>
  (await database()).get('digests', id);

/** `take` is called at the instant of writing, and has nothing if that is no time for a digest. */
export async function writeDigest(id: string, take: () => StoredDigest | undefined): Promise<void> {
  const db = await database();
  const digest = take();
  if (digest) await db.put('digests', digest, id);
}

/** Whether an error says that a later release has upgraded the database, which this one then leaves alone. */
export const isNewer = (error: unknown): boolean => error instanceof DOMException && error.name === 'VersionError';

/** Stores the next revision of a game, and what its log has gained. Writes nothing if somebody else got there first. */
export async function extendGame(game: StoredGame, log: readonly Entry[]): Promise<'stored' | 'overtaken'> {
  const transaction = (await database()).transaction(['games', 'logs'], 'readwrite');
  const write = async () => {
    const stored = await transaction.objectStore('games').get(game.id);
    if (stored && stored.revision !== game.revision - 1) return 'overtaken';
    // A game that was erased while it was being played is stored again in full.
    const from = stored?.entries ?? 0;
    if (from < game.entries) await transaction.objectStore('logs').put(log.slice(from, game.entries), [game.id, from]);
    await transaction.objectStore('games').put(game);
    return 'stored';
  };
  // Half a write would leave entries in the log that the game does not count.
  const written = write().catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [outcome] = await Promise.all([written, transaction.done]);
  return outcome;
}

async function markDeleted(id: string, deleted: number | undefined): Promise<void> {
  const transaction = (await database()).transaction('games', 'readwrite');
  const mark = async () => {
    const game = await transaction.store.get(id);
    if (game) await transaction.store.put({ ...game, deleted });
  };
  await Promise.all([mark(), transaction.done]);
}

export const deleteGame = (id: string): Promise<void> => markDeleted(id, Date.now());

export const restoreGame = (id: string): Promise<void> => markDeleted(id, undefined);

/** Removes a game for good, unless it has been restored or played on in the meantime. */
export async function eraseGame(id: string): Promise<void> {
  const transaction = (await database()).transaction(['games', 'logs', 'digests'], 'readwrite');
  const erase = async () => {
    if (!(await transaction.objectStore('games').get(id))?.deleted) return;
    await transaction.objectStore('games').delete(id);
    await transaction.objectStore('logs').delete(piecesOf(id));
    await transaction.objectStore('digests').delete(id);
  };
  await Promise.all([erase(), transaction.done]);
}
