import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql as raw } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { COMMAND } from '../../scripts/lib/build.js';
import { backUp, restore } from '../../src/server/storage/backup.ts';
import { formatOf, migrate } from '../../src/server/storage/migrate.ts';
import { MIGRATIONS } from '../../src/server/storage/migrations.ts';
import { constant, openDatabase } from '../../src/server/storage/open.ts';
import { commitTogether } from '../../src/server/storage/commit.ts';
import { holderOf, pass, table } from './kit/people.ts';
import { KINDS, usePlaces } from './kit/places.ts';
import { flagsOf, serve } from './kit/process.ts';

const places = usePlaces();
/** Written by the first release, and never to be made again. */
const FORMAT_1 = new URL('stored/format-1/', import.meta.url);

const binario = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });
const tablesOf = async ({ sql }) => (await sql.introspection.getTables()).map(({ name }) => name);

async function open(location) {
  const database = await openDatabase(location);
  onTestFinished(() => database.close());
  return database;
}

async function running(location) {
  const server = await serve(location);
  onTestFinished(() => server.stop());
  return server;
}

function copyOfFormat1() {
  const data = places.path();
  mkdirSync(data);
  writeFileSync(join(data, 'binario.db'), gunzipSync(readFileSync(new URL('binario.db.gz', FORMAT_1))));
  return { data };
}

async function backupOf(location) {
  const file = places.path('backup.gz');
  await backUp(location, file);
  return file;
}

/** A backup's rows by table, in an order that does not depend on the database. */
function contentsOf(file) {
  const lines = String(gunzipSync(readFileSync(file)))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return lines.flatMap(({ table, rows = [] }) => rows.map((row) => `${table} ${JSON.stringify(row)}`)).sort();
}

describe.each(KINDS)('%s', (kind) => {
  test('a migration is applied once, and one that fails leaves nothing behind', async () => {
    const database = await open(await places.location(kind));
    const addTable = (name) => (sql) => sql.schema.createTable(name).addColumn('id', 'text').execute();
    const failing = [...MIGRATIONS, addTable('extra'), addTable('extra')];
    const apply = (migrations) => database.sql.transaction().execute((sql) => migrate(sql, database, migrations));
    await expect(apply(failing)).rejects.toThrow('already exists');
    expect(await tablesOf(database)).not.toContain('extra');
    expect(await formatOf(database)).toBe(MIGRATIONS.length);

    await Promise.all([1, 2].map(() => apply(failing.slice(0, -1))));
    expect(await tablesOf(database)).toContain('extra');
    expect(await formatOf(database)).toBe(MIGRATIONS.length + 1);
  });

  test('a database from a newer version is refused and left as it is', async () => {
    const location = await places.location(kind);
    const newer = await openDatabase(location);
    await newer.sql.updateTable('schema_version').set({ version: 99 }).execute();
    if (kind === 'SQLite') await raw`pragma journal_mode = delete`.execute(newer.sql);
    await newer.close();
    const bytes = () => location.data && readFileSync(join(location.data, 'binario.db')).toString('base64');
    const before = bytes();
    await expect(serve(location)).rejects.toThrow(/^1: The database .* newer version of Binario: it has format 99/);
    await expect(backupOf(location)).rejects.toThrow('newer version');
    expect(bytes()).toBe(before);
  });

  test('so is one with the same tables whose games follow newer rules, and its backup', async () => {
    const location = await places.location(kind);
    const { sql, close } = await openDatabase(location);
    const noted = await constant(sql, 'revisions', () => undefined);
    const newer = { ...noted, titles: { ...noted.titles, '1830': 99 } };
    await sql
      .updateTable('constants')
      .set({ value: JSON.stringify(newer) })
      .execute();
    await close();
    const file = await backupOf(location);
    const why = 'newer version of Binario: it plays 1830 by revision 99';
    await expect(openDatabase(location)).rejects.toThrow(why);
    expect(contentsOf(await backupOf(location))).toEqual(contentsOf(file));
    await expect(restore(await places.location(kind), file)).rejects.toThrow(why);
  });

  test('a log has each number once, and a transaction that fails writes nothing', async () => {
    const { sql } = await open(await places.location(kind));
    await sql
      .insertInto('games')
      .values({ id: 'g', version: 1, record: '{}', updated_at: 2 ** 45 })
      .execute();
    const entry = (number) => ({ game_id: 'g', number, entry: '"🚂"' });
    const add = (...numbers) =>
      sql.transaction().execute(async (within) => {
        for (const number of numbers) await within.insertInto('entries').values(entry(number)).execute();
      });
    await add(1);
    await expect(add(2, 1)).rejects.toThrow(/unique/i);
    await add(2);
    expect(await sql.selectFrom('entries').selectAll().orderBy('number').execute()).toEqual([entry(1), entry(2)]);
    expect(await sql.selectFrom('games').select('updated_at').execute()).toEqual([{ updated_at: 2 ** 45 }]);
    expect(new Set(await Promise.all([1, 2, 3].map((value) => constant(sql, 'key', () => value)))).size).toBe(1);
  });

  test('a restore takes a whole backup into a new database, or does nothing', async () => {
    const file = await backupOf(copyOfFormat1());
    const [packed, text] = [readFileSync(file), String(gunzipSync(readFileSync(file)))];
    const location = await places.location(kind);
    for (const [bytes, why] of [
      [packed.subarray(0, -100), 'not a whole backup'],
      [gzipSync(text.replace('{"end":true}\n', '')), 'its end is missing'],
      [gzipSync(text.replace('"version":1', '"version":99')), 'newer version'],
      ['Dear diary', 'not a whole backup'],
    ]) {
      const damaged = places.path('damaged.gz');
      writeFileSync(damaged, bytes);
      await expect(restore(location, damaged)).rejects.toThrow(why);
    }
    await restore(location, file);
    await expect(restore(location, file)).rejects.toThrow('never overwrites');
  });
});

test('the commands back up a running SQLite server and restore it to PostgreSQL, where play goes on', async () => {
  const [from, to] = [await places.location('SQLite'), await places.location('PostgreSQL')];
  const { id, players } = await table(await running(from));
  await players[0].send(id, pass(0));
  await expect(serve(from)).rejects.toThrow(/^1: Another Binario is using the data folder/);

  const file = places.path('backup.gz');
  expect(binario('backup', file, ...flagsOf(from)).stdout).toContain('games: 1, moves: 1, people: 3');
  for (const { token } of players) expect(contentsOf(file).join()).not.toContain(token);
  expect(binario('restore', file, ...flagsOf(to)).status).toBe(0);
  const ben = holderOf(await running(to), players[1].token);
  expect((await ben.send(id, pass(1))).view.entry).toBe(2);
  await expect(backUp(from, file)).rejects.toThrow('exists already');
});

test('changes that share a commit are each kept or refused on their own account', async () => {
  const { sql } = await open(await places.location('SQLite'));
  const commit = commitTogether(sql);
  const add = (name) => commit(name, (within) => within.insertInto('constants').values({ name, value: '1' }).execute());
  const outcomes = await Promise.allSettled(['a', 'b', 'a', 'c'].map(add));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
  expect(await sql.selectFrom('constants').select('name').where('value', '=', '1').execute()).toHaveLength(3);
});

test('in a crowd a change waits for the next, and at a few busy tables none does', async () => {
  const { sql } = await open(await places.location('SQLite'));
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const commit = commitTogether(sql);
  const transactionOf = (game) => commit(String(game), (within) => Promise.resolve({ within }));
  for (let change = 0; change < 40; change++) await transactionOf(change % 19);

  const first = transactionOf('the twentieth');
  await nextTurn();
  const second = transactionOf('another');
  vi.runAllTimers();
  expect((await first).within).toBe((await second).within);

  vi.advanceTimersByTime(1000);
  expect((await transactionOf('alone')).within).not.toBe((await first).within);
});

test('SQLite takes a boolean, commits to the disk, and says when it is full', async () => {
  const { sql } = await open(await places.location('SQLite'));
  const one = async (query) => Object.values((await query.execute(sql)).rows[0])[0];
  expect([await one(raw`select ${true}`), await one(raw`pragma synchronous`)]).toEqual([1, 2]);
  expect([await one(raw`pragma fullfsync`), await one(raw`pragma checkpoint_fullfsync`)]).toEqual([1, 1]);
  expect(await one(raw`pragma journal_mode`)).toBe('wal');

  const keep = () => sql.transaction().execute((within) => constant(within, 'big', () => 'x'.repeat(100_000)));
  await one(raw`pragma max_page_count = 1`);
  await expect(keep()).rejects.toMatchObject({ code: 'database-full' });
  await one(raw`pragma max_page_count = 10000`);
  expect(await keep()).toHaveLength(100_000);
});

test('a place that cannot be used is named plainly, without its password', async () => {
  const [file, spoilt] = [places.path('file'), places.path()];
  writeFileSync(file, 'not a folder, and not a database either. '.repeat(50));
  await expect(openDatabase({ data: join(file, 'data') })).rejects.toThrow(/data folder .* cannot be written.*--data/);
  if (existsSync('/proc')) await expect(openDatabase({ data: '/proc/binario' })).rejects.toThrow('cannot be written');
  cpSync(file, join(spoilt, 'binario.db'));
  await expect(openDatabase({ data: spoilt })).rejects.toThrow('file is not a database');
  await expect(backupOf({ data: places.path() })).rejects.toThrow('There is no database');
  await expect(backUp(copyOfFormat1(), join(file, 'backup.gz'))).rejects.toThrow('cannot be written');
  expect(existsSync(join(file, 'backup.gz'))).toBe(false);

  const database = (await places.postgres()).urlOf('missing').replace('binario@', 'binario:hunter2@');
  const { message } = await openDatabase({ database }).catch((error) => error);
  expect(message).toMatch(/^The database postgres:\/\/127\.0\.0\.1:\d+\/missing cannot be used: .*does not exist$/);
  await expect(openDatabase({ database: 'binario.db' })).rejects.toThrow('must be given as postgres://');
});
