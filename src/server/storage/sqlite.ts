import { accessSync, closeSync, constants, existsSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import type Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { codeOf, messageOf, reasonOf, RequestError, ServerError } from '../errors.ts';
import { makeFolder } from './folder.ts';
import type { Database, Schema } from './schema.ts';
import { unusable } from './unusable.ts';

const DATABASE_FILE = 'binario.db';
const LOCK_FILE = 'binario.lock';

/** It is native code, which a server on PostgreSQL can do without. */
function driver(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql') as typeof Libsql;
  } catch (cause) {
    throw new ServerError(
      `SQLite's driver, libsql, has no binary that loads here, on ${process.platform} ${process.arch} ` +
        `(${messageOf(cause).split('\n')[0] ?? ''}). Install Binario again with its optional packages, ` +
        'use a Node for x64, or use PostgreSQL with --database.',
      { cause },
    );
  }
}

function translated(cause: unknown): unknown {
  const code = codeOf(cause) ?? '';
  // The second is for the index of the write-ahead log, a file that even a reader must have room for.
  if (code === 'SQLITE_FULL' || code === 'SQLITE_IOERR_SHMSIZE')
    return new RequestError('database-full', {}, { cause });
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
      let statement = statements.get(text);
      if (!statement) statements.set(text, (statement = prepare(text)));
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
      `The data folder ${folder} cannot be written (${reasonOf(cause)}). Mend that, or choose another with --data.`,
      { cause },
    );
  }
}

export class FolderInUse extends ServerError {}

/** An open transaction on an empty file: the system lets go of it however the process ends. Returns the way to unlock. */
function lock(folder: string): () => void {
  const holder = new (driver())(join(folder, LOCK_FILE));
  try {
    holder.exec('pragma journal_mode = off; begin exclusive');
  } catch (cause) {
    holder.close();
    if (codeOf(cause) !== 'SQLITE_BUSY') throw cause;
    throw new FolderInUse(
      `Another Binario is using the data folder ${folder}. Stop it, or choose another folder with --data. ` +
        'Several servers can share only a PostgreSQL database.',
    );
  }
  return () => {
    holder.exec('rollback');
    holder.close();
  };
}

export function refuseIfInUse(folder: string): void {
  makeWritable(folder);
  lock(folder)();
}

export interface SqliteFile extends Database {
  /** Takes the file over for a server. This rewrites its header, so it waits until the file is known not to be newer. */
  adopt(): void;
}

function connect(file: string, pragmas: readonly string[], unlock?: () => void): SqliteFile {
  let adopted = false;
  let connection: Libsql.Database | undefined;
  try {
    connection = new (driver())(file);
    // A pragma need not read the file. The query does, so that its faults come out here.
    connection.exec(`${pragmas.map((pragma) => `pragma ${pragma};`).join('')} select 1 from sqlite_master`);
  } catch (cause) {
    connection?.close();
    unlock?.();
    throw unusable(file, translated(cause));
  }
  const sql = new Kysely<Schema>({ dialect: new SqliteDialect({ database: adapt(connection) }) });
  return {
    kind: 'sqlite',
    name: file,
    sql,
    adopt() {
      guarded(() => connection.exec('pragma journal_mode = wal'));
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

/** On macOS a plain sync leaves the data in the drive's cache, where a power cut loses it. */
const DURABLE = ['synchronous = full', 'fullfsync = on', 'checkpoint_fullfsync = on'];

/** The one writing connection to a folder's database. A commit returns once it is on the disk. */
export function openSqlite(dataFolder: string): SqliteFile {
  const folder = resolve(dataFolder);
  makeWritable(folder);
  const pragmas = [...DURABLE, 'foreign_keys = on', 'secure_delete = fast', 'cache_size = -16000'];
  return connect(join(folder, DATABASE_FILE), pragmas, lock(folder));
}

/** A connection that only reads, and so may stand beside a running server's. */
export function readSqlite(dataFolder: string): Database {
  const file = resolve(dataFolder, DATABASE_FILE);
  if (!existsSync(file)) throw new ServerError(`There is no database at ${file}. Name its folder with --data.`);
  const pragmas = ['busy_timeout = 5000', 'query_only = on'];
  try {
    return connect(file, pragmas);
  } catch (error) {
    if (codeOf((error as Error).cause) !== 'SQLITE_IOERR_SHMSIZE') throw error;
    // No server is running, or it would have made the index. A reader that is alone keeps that in memory.
    return connect(file, ['locking_mode = exclusive', ...pragmas]);
  }
}
