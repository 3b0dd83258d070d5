import type { DBSchema, IDBPObjectStore, StoreNames } from 'idb';
import { atom } from 'nanostores';
import type { PlayerId } from '../../engine/index.ts';
import type { RoundName } from '../../i18n/words.ts';
import type { Digest } from '../../play/index.ts';
import { withState, type MatchState } from '../../play/match/state.ts';
import type { Entry, Save } from '../../records/index.ts';
import { stored } from '../../ui/preference.ts';
import { indexedDatabase } from './indexed-db.ts';

/** Where a game stands, so that it can be listed without being replayed. */
export interface Standing {
  readonly round: RoundName;
  readonly phase: string;
  /** None once the game is over. */
  readonly awaited: PlayerId | null;
}

/** All of a game but its log. */
export interface Summary {
  readonly header: Omit<Save, 'log'>;
  readonly state: MatchState;
  readonly standing: Standing;
  readonly updated: number;
  /** It is the second line of a game that went on separately on two devices. */
  readonly forked?: boolean | undefined;
}

export interface StoredGame extends Summary {
  readonly id: string;
  /** The length of its log. */
  readonly entries: number;
  /** Rises with every write, so that a tab can tell whether another has written since it last did. */
  readonly revision: number;
  /** When it was deleted. It can be restored until it is erased. */
  readonly deleted?: number | undefined;
}

/** Whose a game is, where there is a server. It outlasts an erased game until the server has been told. */
export interface Ownership {
  readonly id: string;
  readonly owner: string;
  /** It was here before anybody had signed in, so whoever uses this browser sees it. */
  readonly shared: boolean;
  /** The revision that the server knows, and the version of its copy, of which a deleted game has none. */
  readonly copied?: { readonly revision: number; readonly version?: string } | undefined;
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
  ownerships: { key: string; value: Ownership };
}

const withDatabase = indexedDatabase<Schema>('binario', 3, (db, from) => {
  if (from < 2) {
    db.createObjectStore('games', { keyPath: 'id' });
    db.createObjectStore('logs');
    db.createObjectStore('digests');
  }
  db.createObjectStore('ownerships', { keyPath: 'id' });
});

export type Stores<Mode extends IDBTransactionMode = 'readwrite'> = {
  readonly [Name in StoreNames<Schema>]: IDBPObjectStore<Schema, StoreNames<Schema>[], Name, Mode>;
};

/** One transaction, all or nothing. */
export function transact<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: (stores: Stores<Mode>) => Promise<Result>,
): Promise<Result> {
  return withDatabase(async (db) => {
    const names = [...db.objectStoreNames];
    const transaction = db.transaction(names, mode);
    const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
    const worked = work(stores as Stores<Mode>).catch((error: unknown) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, transaction.done]))[0];
  });
}

interface Change {
  readonly id: string;
  /** The game's new revision, if it was only played on. */
  readonly revision?: number;
  /** Only what is known of its copy has changed. */
  readonly copied?: true;
  readonly inOtherTab?: true;
  /** Where its line of play went, when another device's took its id. */
  readonly movedTo?: string | undefined;
}

/** The latest change to a stored game, by any tab. */
export const lastChange = atom<Change | undefined>();
const tabs = new BroadcastChannel('binario/games');
tabs.onmessage = ({ data }: MessageEvent<Change>) => lastChange.set({ ...data, inOtherTab: true });

export function announce(change: Change): void {
  lastChange.set(change);
  tabs.postMessage(change);
}

/** The id of whoever was signed in when the server last said, or nothing. It is remembered for play offline. */
export const signedIn = stored('person', (text) => text ?? '', String);

export const isVisible = (ownership: Ownership | undefined): boolean =>
  !ownership || ownership.shared || ownership.owner === signedIn.get();

/** Gives a game to whoever is signed in, or else to nobody. */
export async function own({ ownerships }: Stores, id: string): Promise<void> {
  const owner = signedIn.get();
  await (owner ? ownerships.put({ id, owner, shared: false }) : ownerships.delete(id));
}

export const piecesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

export interface Listed extends StoredGame {
  readonly ownership: Ownership | undefined;
}

/** Everybody's games, the latest first, the deleted ones included. */
export function listAllGames(): Promise<Listed[]> {
  return transact('readonly', async (stores) => {
    const [games, ownerships] = await Promise.all([stores.games.getAll(), stores.ownerships.getAll()]);
    const byId = new Map(ownerships.map((ownership) => [ownership.id, ownership]));
    return games
      .map((game) => ({ ...game, ownership: byId.get(game.id) }))
      .sort((a, b) => (b.deleted ?? b.updated) - (a.deleted ?? a.updated));
  });
}

export const readSummary = (id: string): Promise<StoredGame | undefined> => withDatabase((db) => db.get('games', id));

async function storedIn({ games, logs, ownerships }: Stores<'readonly'>, id: string) {
  const [game, pieces, ownership] = await Promise.all([games.get(id), logs.getAll(piecesOf(id)), ownerships.get(id)]);
  return game && { game, ownership, save: withState({ ...game.header, log: pieces.flat() }, game.state) };
}

/** A game as it was stored, not yet checked, whoever's it is. */
export const readStored = (id: string) => transact('readonly', (stores) => storedIn(stores, id));

/** The same with its digest, which takes many times as long to read. */
export function readWithDigest(id: string) {
  return transact('readonly', async (stores) => {
    const [stored, digest] = await Promise.all([storedIn(stores, id), stores.digests.get(id)]);
    return stored && { ...stored, digest };
  });
}

export async function readGame(id: string): Promise<Save | undefined> {
  const found = await readStored(id);
  return isVisible(found?.ownership) ? found?.save : undefined;
}

/** A digest is kept only with the revision that it was taken from. */
export function writeDigest(id: string, revision: number, digest: StoredDigest): Promise<void> {
  return transact('readwrite', async ({ games, digests }) => {
    if ((await games.get(id))?.revision === revision) await digests.put(digest, id);
  });
}

/** Stores the next revision of a game, and what its log has gained. Says no if somebody else got there first. */
export function extendGame(game: StoredGame, log: readonly Entry[]): Promise<boolean> {
  return transact('readwrite', async (stores) => {
    const old = await stores.games.get(game.id);
    if (old && old.revision !== game.revision - 1) return false;
    // A game that the browser erased while it was being played is stored again in full.
    if (!old) await own(stores, game.id);
    const from = old?.entries ?? 0;
    if (from < game.entries) await stores.logs.put(log.slice(from, game.entries), [game.id, from]);
    await stores.games.put({ ...old, ...game });
    return true;
  });
}

/** Changes a stored game, if it is still there, and tells every tab. */
export async function changeGame(id: string, work: (stores: Stores, game: StoredGame) => Promise<unknown>) {
  await transact('readwrite', async (stores) => {
    const game = await stores.games.get(id);
    if (game) await work(stores, game);
  });
  announce({ id });
}

const markDeleted = (id: string, deleted?: number) =>
  changeGame(id, ({ games }, game) => games.put({ ...game, deleted, revision: game.revision + 1 }));

export const deleteGame = (id: string): Promise<void> => markDeleted(id, Date.now());

export const restoreGame = (id: string): Promise<void> => markDeleted(id);

/** Removes a game for good, unless it has been restored in the meantime. */
export const eraseGame = (id: string): Promise<void> =>
  changeGame(id, async ({ games, logs, digests }, { deleted }) => {
    if (deleted) await Promise.all([games.delete(id), logs.delete(piecesOf(id)), digests.delete(id)]);
  });
