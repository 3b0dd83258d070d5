import { Kysely, PostgresDialect, sql as raw, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { parseIntoClientConfig } from 'pg-connection-string';
import { messageOf, RequestError, ServerError } from '../errors.ts';
import type { Database, Schema } from './schema.ts';

const CONNECT_MS = 5000;
const QUERY_MS = 15_000;
const DISK_FULL = '53100';
/** Connections, resources, shutdowns, the system, a deadlock, a read-only standby, and an idle transaction. */
const PASSING_STATES = /^(08|53|57|58|40|25006|25P03)/;

function translated(cause: unknown): unknown {
  if (!(cause instanceof pg.DatabaseError)) return new RequestError('database-away', {}, { cause });
  if (cause.code === DISK_FULL) return new RequestError('database-full', {}, { cause });
  return PASSING_STATES.test(cause.code ?? '') ? new RequestError('database-away', {}, { cause }) : cause;
}

/** Reads an address as `psql` does. Left to itself, pg would check the certificate under `sslmode=require`. */
export function connectionTo(url: string): pg.ClientConfig {
  const form = 'The database must be given as postgres://USER:PASSWORD@HOST:PORT/NAME';
  if (!/^postgres(ql)?:\/\//.test(url)) throw new ServerError(`${form}.`);
  const [place = '', query] = url.split(/\?(.*)/s);
  const settings = new URLSearchParams(query);
  const mode = settings.get('sslmode') ?? process.env.PGSSLMODE;
  // `no-verify` is pg's own word for it.
  if (mode) settings.set('sslmode', mode === 'no-verify' ? 'require' : mode);
  settings.set('uselibpqcompat', 'true');
  try {
    const given = parseIntoClientConfig(`${place}?${settings.toString()}`);
    const ssl = given.host?.startsWith('/') ? false : given.ssl;
    return { connectionTimeoutMillis: CONNECT_MS, keepAlive: true, application_name: 'binario', ...given, ssl };
  } catch (cause) {
    throw new ServerError(`${form} (${messageOf(cause)}).`);
  }
}

/** Any other encoding refuses some names and chat, or takes them apart, long after the start. */
export async function requireUtf8({ sql, name }: Database): Promise<void> {
  const { rows } = await raw<{ server_encoding: string }>`show server_encoding`.execute(sql);
  const encoding = rows[0]?.server_encoding;
  if (encoding === 'UTF8') return;
  throw new ServerError(
    `The database ${name} is in ${encoding}, and Binario needs UTF-8. Make one with "createdb -E UTF8 -T template0 NAME". ` +
      'If this one holds games, "binario backup" and "binario restore" move them.',
  );
}

/** A query that hangs costs its connection: pg's own time limit would hand it on in the middle of a transaction. */
function adapt(client: pg.PoolClient, patient: boolean): PostgresPoolClient {
  let broken = false;
  async function query(text: string, values: unknown[]) {
    const timer = patient ? undefined : setTimeout(() => client.connection.stream.destroy(), QUERY_MS);
    try {
      return await client.query(text, values);
    } catch (cause) {
      const error = translated(cause);
      broken ||= error instanceof RequestError;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(broken) };
}

/** `patient` lifts the time limit on queries, for migrations and backups. */
export function openPostgres(url: string, { patient = false } = {}): Database {
  const connection = connectionTo(url);
  const { host = '', port, database = '' } = connection;
  const place = `${host}${port ? `:${port}` : ''}`;
  const name = host.startsWith('/') ? `postgres:///${database} at ${place}` : `postgres://${place}/${database}`;
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...connection, types, max: 10 });
  // A lost connection fails its own query, if it has one. Unheard, the event would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));

  const connect = async () => {
    try {
      return adapt(await pool.connect(), patient);
    } catch (cause) {
      throw new RequestError('database-away', {}, { cause });
    }
  };
  const sql = new Kysely<Schema>({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
  return { kind: 'postgres', name, sql, close: () => sql.destroy() };
}
