import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { RequestError, ServerError } from '../errors.ts';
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

export const connectionTo = (url: string): pg.ClientConfig => ({
  connectionString: url,
  connectionTimeoutMillis: CONNECT_MS,
  keepAlive: true,
  application_name: 'binario',
});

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

function nameOf(url: string): string {
  const parsed = URL.parse(url);
  if (parsed && /^postgres(ql)?:$/.test(parsed.protocol)) return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  throw new ServerError('The database must be given as postgres://USER:PASSWORD@HOST:PORT/NAME.');
}

/** `patient` lifts the time limit on queries, for migrations and backups. */
export function openPostgres(url: string, { patient = false } = {}): Database {
  const name = nameOf(url);
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...connectionTo(url), types, max: 10 });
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
