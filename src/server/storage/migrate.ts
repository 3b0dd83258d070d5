import { sql as raw } from 'kysely';
import { ServerError } from '../errors.ts';
import { MIGRATIONS } from './migrations.ts';
import type { Database, Sql } from './schema.ts';

/** Any number will do, if every process takes the same. */
const MIGRATION_LOCK = 18;

/** The format of a database, or 0 for an empty one. It writes nothing. */
export async function formatOf({ sql, kind }: Pick<Database, 'sql' | 'kind'>): Promise<number> {
  const table =
    kind === 'sqlite'
      ? raw`select 1 from sqlite_master where name = 'schema_version'`
      : raw`select 1 from pg_tables where tablename = 'schema_version' and schemaname = current_schema()`;
  if ((await table.execute(sql)).rows.length === 0) return 0;
  return (await sql.selectFrom('schema_version').select('version').executeTakeFirstOrThrow()).version;
}

export const tooNew = (what: string, why: string): ServerError =>
  new ServerError(
    `${what} was written by a newer version of Binario: ${why}. Nothing has been changed. Update Binario to open it.`,
  );

export function refuseNewer(what: string, format: number, known = MIGRATIONS.length): void {
  if (format > known) throw tooNew(what, `it has format ${format}, and this version knows up to ${known}`);
}

/** Applies what is lacking within the caller's transaction. On SQLite, Kysely's own migrator would use none. */
export async function migrate(sql: Sql, database: Database, migrations = MIGRATIONS): Promise<void> {
  const { kind, name } = database;
  if (kind === 'postgres') await raw`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(sql);
  const format = await formatOf({ sql, kind });
  refuseNewer(`The database ${name}`, format, migrations.length);
  if (format === migrations.length) return;
  if (format === 0) {
    await sql.schema.createTable('schema_version').addColumn('version', 'integer').execute();
    await sql.insertInto('schema_version').values({ version: 0 }).execute();
  }
  for (const migration of migrations.slice(format)) await migration(sql, kind);
  await sql.updateTable('schema_version').set({ version: migrations.length }).execute();
}
