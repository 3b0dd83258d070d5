import { generateVAPIDKeys } from 'web-push';
import { PeriodicJob, type Log } from './periodic-job.ts';
import { Scheduler } from './games/scheduler.ts';
import { Tables, type Committed } from './games/tables.ts';
import { Uptime } from './games/uptime.ts';
import { Live } from './live/live.ts';
import { Mailer } from './mail/mailer.ts';
import { Courier } from './notices/courier.ts';
import { Guard, systemResolver } from './notices/guard.ts';
import { OPERATOR_TOKEN } from './operator/orders.ts';
import { BOT_PACE_MS, type ServerOptions } from './options.ts';
import { dropExpiredSessions } from './people/sessions.ts';
import { dropExpiredTickets } from './people/tickets.ts';
import { newId, newToken } from './secrets.ts';
import { NO_BUS, PostgresBus } from './storage/bus.ts';
import { DailyBackups } from './storage/daily-backups.ts';
import { constant } from './storage/open.ts';
import type { Database, Sql } from './storage/schema.ts';
import { commitAlone, commitTogether } from './storage/commit.ts';
import { Threads } from './threads/threads.ts';

/** With several processes, each leaves the others this long to follow up their own changes. */
const GRACE_MS = 3000;
const HOUSEKEEPING_MS = 10 * 60_000;

/** The parts of a running server, on which its routes work. */
export interface Services {
  readonly sql: Sql;
  readonly databaseKind: Database['kind'];
  readonly tables: Tables;
  readonly live: Live;
  readonly threads: Threads;
  readonly guard: Guard;
  readonly courier: Courier;
  readonly mailer: Mailer | undefined;
  /** Where players reach the server, for links that no request may have a say in. */
  readonly siteUrl: () => string;
  readonly now: () => number;
  readonly pushKey: string;
  /** Tells this database's cookies from those of another server on the same host. */
  readonly serverId: string;
  readonly operatorToken: string;
  readonly backups: DailyBackups;
  stop(): Promise<void>;
}

function logStatus(log: Log, { id, before, record }: Committed): void {
  const status = record?.status ?? 'deleted';
  if (status !== before?.status) log.info({ game: id, title: (record ?? before)?.title, status }, 'game');
}

export async function startServices(
  { sql, kind: databaseKind }: Database,
  options: ServerOptions,
  log: Log,
  siteUrl: () => string,
): Promise<Services> {
  const now = Date.now;
  const { database: url, botPace = BOT_PACE_MS, botEffort = 1 } = options;
  const vapid = await constant(sql, 'vapid', generateVAPIDKeys);
  const serverId = await constant(sql, 'server-id', () => newId(6));
  const operatorToken = await constant(sql, OPERATOR_TOKEN, newToken);

  const bus = url ? new PostgresBus(url, log) : NO_BUS;
  const uptime = new Uptime(sql, log, now, Boolean(url));
  // On a full disk the server still starts, with the clocks standing.
  await uptime.catchUp().catch(() => undefined);
  const live: Live = new Live(sql, bus, log, now, (game) => tables.nowAt(game));
  const threads = new Threads(botEffort);
  const guard = new Guard(systemResolver, options.allowPrivateWebhooks ?? false);
  const sender = options.mailFrom ?? `Binario <binario@${URL.parse(options.publicUrl ?? '')?.hostname ?? 'localhost'}>`;
  const mailer = options.smtp ? new Mailer(options.smtp, sender, log) : undefined;
  const courier = new Courier({ sql, guard, mailer, log, now, vapid, siteUrl });
  const tables = new Tables(sql, {
    now,
    uptime,
    commit: url ? commitAlone(sql) : commitTogether(sql),
    isAlone: !url,
    botPaceMs: botPace,
    onlineAt: (game) => live.presence.onlineAt(game),
  });
  const scheduler = new Scheduler({
    sql,
    tables,
    threads,
    log,
    uptime: () => uptime.at(now()),
    graceMs: url ? GRACE_MS : 0,
  });
  const housekeeping = new PeriodicJob('housekeeping', HOUSEKEEPING_MS, log, async () => {
    tables.matches.forgetIdle();
    await dropExpiredSessions(sql, now());
    await dropExpiredTickets(sql, now());
  });
  const backups = new DailyBackups(options, serverId, log, now);

  tables.on('committed', (committed) => {
    live.publish(committed);
    if (committed.record) scheduler.notice(committed.record);
    if (committed.posted) courier.wake();
    logStatus(log, committed);
  });
  await bus.listen(live);

  async function stop() {
    await Promise.all([scheduler.stop(), threads.close(), courier.stop(), housekeeping.stop(), backups.stop()]);
    await mailer?.stop();
    await uptime.stop();
    await bus.close();
  }
  return {
    sql,
    databaseKind,
    tables,
    live,
    threads,
    guard,
    courier,
    mailer,
    siteUrl,
    now,
    serverId,
    operatorToken,
    backups,
    stop,
    pushKey: vapid.publicKey,
  };
}
