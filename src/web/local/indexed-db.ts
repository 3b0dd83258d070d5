import { openDB, type DBSchema, type IDBPDatabase, type OpenDBCallbacks } from 'idb';

/**
 * Opens a database afresh for each piece of work. iOS cuts the connections of a page in the background without a word,
 * so none is kept, and none stands in the way of a newer release's upgrade either.
 */
export function indexedDatabase<Schema extends DBSchema>(
  name: string,
  version: number,
  upgrade: OpenDBCallbacks<Schema>['upgrade'],
) {
  return async <Result>(work: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> => {
    const db = await openDB<Schema>(name, version, { upgrade });
    try {
      return await work(db);
    } finally {
      db.close();
    }
  };
}

const isNamed = (name: string) => (error: unknown) => error instanceof DOMException && error.name === name;

/** Whether an error says that a later release has upgraded the database, which this one then leaves alone. */
export const isNewer = isNamed('VersionError');

export const isFull = isNamed('QuotaExceededError');
