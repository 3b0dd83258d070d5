import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { sql as raw } from 'kysely';
import * as z from 'zod';
import { reasonOf, ServerError } from '../errors.ts';
import { formatOf, migrate, refuseNewer } from './migrate.ts';
import { MIGRATIONS } from './migrations.ts';
import { withDatabase, type Location } from './open.ts';
import { refuseNewerGames } from './revisions.ts';
import type { Schema, Sql } from './schema.ts';

type Table = Exclude<keyof Schema, 'schema_version'>;
type Row = Record<string, string | number | null>;
/** Hears of each batch of rows as it is copied. */
export type Tally = (table: string, rows: number) => void;

/** Each table with its key, after those to which it refers. */
const KEYS: Record<Table, readonly string[]> = {
  constants: ['name'],
  people: ['id'],
  sessions: ['token_hash'],
  addresses: ['person_id'],
  tickets: ['token_hash'],
  channels: ['id'],
  copies: ['id'],
  copy_entries: ['copy_id', 'place'],
  games: ['id'],
  members: ['game_id', 'person_id'],
  entries: ['game_id', 'number'],
  receipts: ['game_id', 'id'],
  chat: ['game_id', 'number'],
  notes: ['game_id', 'person_id'],
  results: ['game_id', 'seat'],
  seasons: ['id'],
  season_members: ['season_id', 'person_id'],
  season_games: ['season_id', 'game_id'],
  outbox: ['channel_id', 'game_id'],
};
const ROWS_PER_LINE = 500;
const FORMAT = 'binario-backup';

const firstLine = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const laterLine = z.union([
  z.object({
    table: z.string(),
    rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))).min(1),
  }),
  z.object({ end: z.literal(true) }),
]);

async function* pagesOf(sql: Sql, table: string, key: readonly string[]): AsyncGenerator<Row[]> {
  const columns = raw.join(key.map((column) => raw.ref(column)));
  for (let after = raw``; ;) {
    const page = raw<Row>`select * from ${raw.table(table)} ${after} order by ${columns} limit ${ROWS_PER_LINE}`;
    const { rows } = await page.execute(sql);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = raw`where (${columns}) > (${raw.join(key.map((column) => last[column]))})`;
  }
}

async function* linesOf(sql: Sql, version: number, tally: Tally): AsyncGenerator<string> {
  yield `${JSON.stringify({ format: FORMAT, version })}\n`;
  // A database that has not been upgraded yet lacks the later tables.
  const present = new Set((await sql.introspection.getTables()).map(({ name }) => name));
  for (const [table, key] of Object.entries(KEYS).filter(([name]) => present.has(name))) {
    for await (const rows of pagesOf(sql, table, key)) {
      tally(table, rows.length);
      yield `${JSON.stringify({ table, rows })}\n`;
    }
  }
  yield `${JSON.stringify({ end: true })}\n`;
}

/** Writes one moment of a database, which may be in use, as gzipped JSON lines that either kind of database can take. */
export async function backUp(location: Location, file: string, tally: Tally = () => undefined): Promise<void> {
  if (existsSync(file)) throw new ServerError(`${file} exists already. Choose another name, or remove it first.`);
  return withDatabase(location, 'read', async (database) => {
    const unfinished = `${file}.${process.pid}.part`;
    const moment = database.sql.transaction();
    try {
      await (database.kind === 'postgres' ? moment.setIsolationLevel('repeatable read') : moment).execute(
        async (sql) => {
          const version = await formatOf({ ...database, sql });
          if (version === 0) throw new ServerError(`The database ${database.name} holds nothing of Binario's.`);
          refuseNewer(`The database ${database.name}`, version);
          const output = createWriteStream(unfinished, { mode: 0o600, flush: true });
          await pipeline(linesOf(sql, version, tally), createGzip(), output);
        },
      );
      await rename(unfinished, file);
    } catch (cause) {
      await rm(unfinished, { force: true }).catch(() => undefined);
      const ofTheFile = cause instanceof Error && 'syscall' in cause;
      throw ofTheFile ? new ServerError(`${file} cannot be written (${reasonOf(cause)}).`, { cause }) : cause;
    }
  });
}

const damaged = (file: string, why: string) =>
  new ServerError(`${file} is not a whole backup of Binario (${why}). Nothing has been restored.`);

async function* read(file: string): AsyncGenerator<unknown, undefined> {
  const text = createGunzip();
  // A fault of either stream reaches the reader through the last.
  pipeline(createReadStream(file), text).catch(() => undefined);
  try {
    for await (const line of createInterface({ input: text, crlfDelay: Infinity })) yield JSON.parse(line);
  } catch (cause) {
    throw damaged(file, cause instanceof SyntaxError ? 'it is not JSON' : reasonOf(cause));
  } finally {
    text.destroy();
  }
}

async function fill(sql: Sql, file: string, lines: AsyncIterable<unknown>, tally: Tally): Promise<void> {
  let ended = false;
  for await (const json of lines) {
    const { data: line } = laterLine.safeParse(json);
    if (!line) throw damaged(file, 'a line has the wrong form');
    ended = 'end' in line;
    if ('end' in line) continue;
    await sql
      .insertInto(line.table as Table)
      .values(line.rows)
      .execute();
    tally(line.table, line.rows.length);
  }
  if (!ended) throw damaged(file, 'its end is missing');
}

/** Fills a new database from a backup, all or nothing. */
export async function restore(location: Location, file: string, tally: Tally = () => undefined): Promise<void> {
  if (!existsSync(file)) throw new ServerError(`There is no file ${file}.`);
  const lines = read(file);
  try {
    const { data: head } = firstLine.safeParse((await lines.next()).value);
    if (!head) throw damaged(file, 'it does not begin like one');
    refuseNewer(`The backup ${file}`, head.version);
    await withDatabase(location, 'write', (database) =>
      database.sql.transaction().execute(async (sql) => {
        if ((await formatOf({ ...database, sql })) > 0) {
          throw new ServerError(
            `The database ${database.name} has been used already, and a restore never overwrites. ` +
              'Restore into a new folder (--data) or an empty database (--database).',
          );
        }
        await migrate(sql, database, MIGRATIONS.slice(0, head.version));
        await fill(sql, file, lines, tally);
        await migrate(sql, database);
        await refuseNewerGames(sql, `The backup ${file}`);
      }),
    );
  } finally {
    await lines.return(undefined);
  }
}
