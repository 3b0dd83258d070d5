import { migrate } from './migrate.ts';
import { openPostgres, requireUtf8 } from './postgres.ts';
import { noteRevisions, refuseNewerGames } from './revisions.ts';
import type { Database, Sql } from './schema.ts';
import { openSqlite, readSqlite } from './sqlite.ts';
import { unusable } from './unusable.ts';

export interface Location {
  /** The folder of the SQLite database. */
  readonly data: string;
  /** A `postgres://` address, which is used instead. */
  readonly database?: string;
}

/** Opens a database for one long job, and closes it. Whatever goes wrong there is put plainly. */
export async function withDatabase<T>(
  { data, database: url }: Location,
  access: 'read' | 'write',
  job: (database: Database) => Promise<T>,
): Promise<T> {
  const database = url ? openPostgres(url, { patient: true }) : (access === 'read' ? readSqlite : openSqlite)(data);
  try {
    // A backup is the way out of a database in another encoding.
    if (url && access === 'write') await requireUtf8(database);
    return await job(database);
  } catch (error) {
    throw unusable(database.name, error);
  } finally {
    await database.close();
  }
}

/** All or nothing. */
const upgrade = (database: Database): Promise<void> =>
  database.sql.transaction().execute(async (sql) => {
    await migrate(sql, database);
    await refuseNewerGames(sql, `The database ${database.name}`);
    await noteRevisions(sql);
  });

/** The database of a server, brought up to this version's format. */
export async function openDatabase(location: Location): Promise<Database> {
  if (location.database) {
    await withDatabase(location, 'write', upgrade);
    return openPostgres(location.database);
  }
  const database = openSqlite(location.data);
  try {
    await upgrade(database);
    database.adopt();
    return database;
  } catch (error) {
    await database.close();
    throw unusable(database.name, error);
  }
}

/** A value that is made once, by whichever process comes first. */
export async function constant<T>(sql: Sql, name: string, make: () => T): Promise<T> {
  const kept = sql.selectFrom('constants').select('value').where('name', '=', name);
  // Nothing is written where it exists, so a server whose disk is full still starts.
  if (!(await kept.executeTakeFirst())) {
    await sql
      .insertInto('constants')
      .values({ name, value: JSON.stringify(make()) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return JSON.parse((await kept.executeTakeFirstOrThrow()).value) as T;
}
