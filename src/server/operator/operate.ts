import '../../titles/index.ts';
import { messageOf, ServerError } from '../errors.ts';
import { Tables } from '../games/tables.ts';
import { Uptime } from '../games/uptime.ts';
import { BOT_PACE_MS } from '../options.ts';
import type { Log } from '../periodic-job.ts';
import { commitAlone } from '../storage/commit.ts';
import { formatOf, refuseNewer } from '../storage/migrate.ts';
import { MIGRATIONS } from '../storage/migrations.ts';
import { withDatabase, type Location } from '../storage/open.ts';
import { refuseNewerGames } from '../storage/revisions.ts';
import type { Database, Sql } from '../storage/schema.ts';
import { FolderInUse } from '../storage/sqlite.ts';
import { addressIn } from './address.ts';
import { carryOutOrder, OPERATOR_TOKEN, type Order } from './orders.ts';

const ignore = () => undefined;
const SILENCE: Log = { debug: ignore, info: ignore, warn: ignore, error: ignore };

/** Reads a database, whether or not a server runs on it. Only a server upgrades one. */
export const inspect = <T>(location: Location, read: (sql: Sql) => Promise<T>): Promise<T> =>
  withDatabase(location, 'read', async (database) => {
    const [version, what] = [await formatOf(database), `The database ${database.name}`];
    refuseNewer(what, version);
    if (version < MIGRATIONS.length) throw new ServerError(`${what} needs "binario serve" of this version first.`);
    await refuseNewerGames(database.sql, what);
    return read(database.sql);
  });

export async function readOperatorToken(sql: Sql): Promise<string> {
  const kept = await sql.selectFrom('constants').select('value').where('name', '=', OPERATOR_TOKEN).executeTakeFirst();
  if (!kept) throw new ServerError('The token is made when "binario serve" first starts.');
  return JSON.parse(kept.value) as string;
}

/** Servers on PostgreSQL see such a change within seconds, when they next compare their games with the database. */
async function carryOutHere({ sql, kind }: Database, order: Order): Promise<string> {
  const now = Date.now;
  const uptime = new Uptime(sql, SILENCE, now, kind === 'postgres');
  const tables = new Tables(sql, { now, uptime, commit: commitAlone(sql), botPaceMs: BOT_PACE_MS, onlineAt: () => [] });
  return carryOutOrder({ sql, tables, databaseKind: kind }, order).finally(() => uptime.stop());
}

async function sendToServer(location: Location, order: Order): Promise<string> {
  const authorization = `Bearer ${await inspect(location, readOperatorToken)}`;
  let reply: { done?: string; error?: { message: string } };
  try {
    const response = await fetch(`${addressIn(location.data)}/operator/orders`, {
      method: 'POST',
      headers: { authorization, 'content-type': 'application/json' },
      body: JSON.stringify(order),
    });
    reply = (await response.json()) as typeof reply;
  } catch (cause) {
    throw new ServerError(
      `The server that uses ${location.data} does not answer (${messageOf(cause)}). Stop it, and try again.`,
      { cause },
    );
  }
  if (reply.done === undefined) throw new ServerError(reply.error?.message);
  return reply.done;
}

/** Carries out an order, whether or not a server is running, and says what was done. */
export async function operate(location: Location, order: Order): Promise<string> {
  await inspect(location, () => Promise.resolve());
  try {
    return await withDatabase(location, 'write', (database) => carryOutHere(database, order));
  } catch (error) {
    if (error instanceof FolderInUse) return sendToServer(location, order);
    throw error;
  }
}
