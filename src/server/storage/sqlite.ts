import { accessSync, closeSync, constants, existsSync, openSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { codeOf, RequestError, messageOf, reasonOf, ServerError } from '../errors.ts';
import { makeFolder } from './folder.ts';
import type { Database, Schema } from './schema.ts';

const DATABASE_FILE = 'binario.db';
const LOCK_FILE = 'binario.lock';

function translated(cause: unknown): unknown {
  const code = codeOf(cause) ?? '';
  if (code === 'SQLITE_FULL') return new RequestError('database-full', {}, { cause });
  return /^SQLITE_(BUSY|LOCKED|IOERR|CANTOPEN|READONLY)/.test(code)
    ? new RequestError('database-away', {}, { cause })
    : cause;
}

function guarded<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw translated(error);
  }
}

/** libsql aborts the whole process when it is given a boolean. */
const bindable = (values: readonly unknown[]) =>
  values.map((value) => (typeof value === 'boolean' ? Number(value) : (value ?? null)));

/** Keeps prepared statements, whose memory libsql gives back only when they are collected. */
function adapt(connection: Libsql.Database): SqliteDatabase {
  const statements = new LRUCache<string, SqliteStatement>({ max: 300 });
  const prepare = (text: string): SqliteStatement => {
    const statement = guarded(() => connection.prepare(text));
    const attempt = <T>(work: () => T): T => {
      try {
        return work();
      } catch (error) {
        // One that has failed cannot be bound again.
        statements.delete(text);
        throw translated(error);
      }
    };
    return {
      reader: statement.reader,
      all: (values) => attempt(() => statement.all(bindable(values))),
      run: (values) => attempt(() => statement.run(bindable(values))),
      iterate: (values) => statement.iterate(bindable(values)),
    };
  };
  return {
    get inTransaction() {
      return connection.inTransaction;
    },
    close: () => void connection.close(),
    prepare(text) {
      const statement = statements.get(text) ?? prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

function makeWritable(folder: string): void {
  try {
    makeFolder(folder, 0o700);
    accessSync(folder, constants.W_OK);
    // Closing a file drops the process's locks on it, so one that exists is not opened here.
    for (const file of [DATABASE_FILE, LOCK_FILE].map((name) => join(folder, name))) {
      if (existsSync(file)) accessSync(file, constants.W_OK);
      else closeSync(openSync(file, 'a', 0o600));
    }
  } catch (cause) {
    throw new ServerError(
      `The data folder ${folder} cannot be written (${reasonOf(cause)}). Choose another with --data.`,
      { cause },
    );
  }
}

/** An open transaction on an empty file: the system lets go of it however the process ends. Returns the way to unlock. */
function lock(folder: string): () => void {
  const holder = new Libsql(join(folder, LOCK_FILE));
  try {
    holder.exec('pragma journal_mode = off; begin exclusive');
  } catch (cause) {
    holder.close();
    if (codeOf(cause) !== 'SQLITE_BUSY') throw cause;
    throw new ServerError(
      `Another Binario is using the data folder ${folder}. Stop it, or choose another folder with --data. ` +
        'Several servers can share only a PostgreSQL database.',
    );
  }
  return () => {
    holder.exec('rollback');
    holder.close();
  };
}

export interface SqliteFile extends Database {
  /** Takes the file over for a server. This rewrites its header, so it waits until the file is known not to be newer. */
  adopt(): void;
}

function connect(file: string, pragmas: string, unlock?: () => void): SqliteFile {
  let adopted = false;
  const connection = new Libsql(file);
  const sql = new Kysely<Schema>({ dialect: new SqliteDialect({ database: adapt(connection) }) });
  try {
    connection.exec(pragmas);
  } catch (cause) {
    connection.close();
    unlock?.();
    throw new ServerError(`${file} cannot be opened as a database: ${messageOf(cause)}`, { cause });
  }
  return {
    kind: 'sqlite',
    name: file,
    sql,
    adopt() {
      connection.exec('pragma journal_mode = wal');
      adopted = true;
    },
    async close() {
      try {
        // libsql closes lazily. This leaves the whole database in its one file.
        if (adopted) connection.exec('pragma wal_checkpoint(truncate)');
      } catch {
        // The log stays beside it, and is read at the next start.
      }
      await sql.destroy();
      unlock?.();
    },
  };
}

/** The one writing connection to a folder's database. A commit returns once it is on the disk. */
export function openSqlite(dataFolder: string): SqliteFile {
  const folder = resolve(dataFolder);
  makeWritable(folder);
  const pragmas = ['synchronous = full', 'foreign_keys = on', 'secure_delete = fast', 'cache_size = -16000'];
  return connect(join(folder, DATABASE_FILE), pragmas.map((pragma) => `pragma ${pragma};`).join(''), lock(folder));
}

/** A connection that only reads, and so may stand beside a running server's. */
export function readSqlite(dataFolder: string): Database {
  const file = resolve(dataFolder, DATABASE_FILE);
  if (!existsSync(file)) throw new ServerError(`There is no database at ${file}. Name its folder with --data.`);
  return connect(file, 'pragma busy_timeout = 5000; pragma query_only = on');
}
