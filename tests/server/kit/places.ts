import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll } from 'vitest';
import { startPostgres } from '../../../scripts/lib/postgres.js';

export const KINDS = ['SQLite', 'PostgreSQL'];

export async function queryPostgres(url, text, values?) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** Gives a test file empty folders and databases, and clears them away after it. */
export function usePlaces() {
  const root = mkdtempSync(join(tmpdir(), 'binario-'));
  let starting;
  let count = 0;
  afterAll(async () => {
    await (await starting)?.stop();
    rmSync(root, { recursive: true, force: true });
  });

  const postgres = () => (starting ??= startPostgres());
  const path = (name = 'data') => join(root, `${++count}-${name}`);
  async function location(kind) {
    if (kind === 'SQLite') return { data: path() };
    const [{ urlOf }, name] = [await postgres(), `binario_${++count}`];
    await queryPostgres(urlOf('postgres'), `create database ${name}`);
    return { database: urlOf(name) };
  }
  return { postgres, path, location };
}
