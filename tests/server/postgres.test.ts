import { sql as raw } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/server/storage/open.ts';
import { until } from './kit/people.ts';
import { queryPostgres, usePlaces } from './kit/places.ts';
import { serve } from './kit/process.ts';

const places = usePlaces();

/** How the server sees a connection to an address. */
async function connectionOf(database) {
  const { sql, close } = await openDatabase({ database });
  const query = raw`select ssl, inet_client_addr() is null as local from pg_stat_ssl where pid = pg_backend_pid()`;
  return (await query.execute(sql).finally(close)).rows[0];
}

test('an address may name a socket’s folder in place of a host', async () => {
  const { folder, port } = await places.postgres();
  const url = `postgres://binario@/postgres?host=${folder}&port=${port}`;
  for (const each of [url, `${url}&sslmode=require`])
    expect(await connectionOf(each)).toEqual({ ssl: false, local: true });
});

test('sslmode=require encrypts without checking the certificate, as in psql, and verify-full checks it', async () => {
  const postgres = await places.postgres();
  const url = postgres.urlOf('postgres');
  await expect(connectionOf(`${url}?sslmode=require`)).rejects.toThrow('does not support SSL');

  const certificate = postgres.certify();
  await queryPostgres(url, 'alter system set ssl = on');
  await queryPostgres(url, 'select pg_reload_conf()');
  await until(async () => (await queryPostgres(url, 'show ssl'))[0].ssl === 'on');
  for (const query of ['sslmode=require', 'sslmode=no-verify', `sslmode=verify-ca&sslrootcert=${certificate}`])
    expect(await connectionOf(`${url}?${query}`)).toEqual({ ssl: true, local: false });
  await expect(connectionOf(`${url}?sslmode=verify-full`)).rejects.toThrow(/self.signed/);
  await expect(connectionOf(`${url}?sslmode=verify-ca&sslrootcert=nowhere.pem`)).rejects.toThrow('nowhere.pem');
});

test.each(['LATIN1', 'SQL_ASCII'])('a database in %s is refused before anything is written', async (encoding) => {
  const { urlOf } = await places.postgres();
  await queryPostgres(urlOf('postgres'), `create database "${encoding}" encoding '${encoding}' template template0`);
  await expect(openDatabase({ database: urlOf(encoding) })).rejects.toThrow(
    `is in ${encoding}, and Binario needs UTF-8`,
  );
  expect(await queryPostgres(urlOf(encoding), "select 1 from pg_tables where schemaname = 'public'")).toEqual([]);
});

test('where SQLite’s driver has no binary that is said, and PostgreSQL serves all the same', async () => {
  const env = { ...process.env, NODE_OPTIONS: `--import ${new URL('kit/no-libsql.js', import.meta.url).href}` };
  await expect(serve({ data: places.path() }, { env })).rejects.toThrow(
    /^1: SQLite's driver.* no binary.*--database\.\n$/,
  );
  const server = await serve(await places.location('PostgreSQL'), { env });
  onTestFinished(() => server.stop());
  expect((await fetch(`${server.address}/api/health`)).status).toBe(200);
});
