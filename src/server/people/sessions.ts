import { pickLocale, type Locale } from '../../i18n/locale.ts';
import type { Person } from '../../protocol/index.ts';
import { digest, newToken } from '../secrets.ts';
import { prepared } from '../storage/prepared.ts';
import type { Sql } from '../storage/schema.ts';

const DAY = 24 * 3_600_000;
/** The longest that browsers keep a cookie. Each use starts it afresh. */
export const SESSION_MS = 400 * DAY;
const MOST_SESSIONS = 50;

/** Somebody who is signed in. */
export interface Caller extends Person {
  readonly locale: Locale;
  /** The hash of the token that they came with. */
  readonly session: string;
}

/** Returns the token, of which only the hash is kept. */
export async function openSession(sql: Sql, person: string, now: number): Promise<string> {
  const token = newToken();
  const own = sql.selectFrom('sessions').select('token_hash').where('person_id', '=', person);
  await sql
    .deleteFrom('sessions')
    .where('person_id', '=', person)
    .where('token_hash', 'not in', own.orderBy('used_at', 'desc').limit(MOST_SESSIONS - 1))
    .execute();
  await sql
    .insertInto('sessions')
    .values({ token_hash: digest(token), person_id: person, used_at: now })
    .execute();
  return token;
}

const selectCaller = prepared((sql, { session }: { session: string }) =>
  sql
    .selectFrom('sessions')
    .innerJoin('people', 'people.id', 'person_id')
    .select(['id', 'name', 'locale', 'used_at'])
    .where('token_hash', '=', session)
    .compile(),
);

export async function callerOf(sql: Sql, token: string, now: number): Promise<Caller | undefined> {
  const session = digest(token);
  const [found] = (await selectCaller(sql, { session })).rows;
  if (!found || found.used_at < now - SESSION_MS) return undefined;
  if (found.used_at < now - DAY) {
    // A database that is full can still be read.
    const renewal = sql.updateTable('sessions').set({ used_at: now }).where('token_hash', '=', session);
    await renewal.execute().catch(() => undefined);
  }
  return { id: found.id, name: found.name, locale: pickLocale([found.locale]), session };
}

export async function closeSession(sql: Sql, { session }: Caller): Promise<void> {
  await sql.deleteFrom('sessions').where('token_hash', '=', session).execute();
}

/** Closes every other way in, and silences every other device, those that subscribed without a session included. */
export function closeOtherSessions(sql: Sql, { id, session }: Caller): Promise<void> {
  return sql.transaction().execute(async (within) => {
    await within.updateTable('people').set({ link_hash: null }).where('id', '=', id).execute();
    await within.deleteFrom('sessions').where('person_id', '=', id).where('token_hash', '!=', session).execute();
    const devices = within.deleteFrom('channels').where('person_id', '=', id).where('kind', '=', 'push');
    await devices.where('session_hash', 'is', null).execute();
  });
}

export async function dropExpiredSessions(sql: Sql, now: number): Promise<void> {
  await sql
    .deleteFrom('sessions')
    .where('used_at', '<', now - SESSION_MS)
    .execute();
  // Nothing but a session leads to a guest without a name, or to their copies.
  await sql
    .deleteFrom('people')
    .where('name', '=', '')
    .where('created_at', '<', now - SESSION_MS)
    .where('id', 'not in', sql.selectFrom('sessions').select('person_id'))
    .execute();
}
