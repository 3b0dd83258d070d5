import { pickLocale, type Locale } from '../../i18n/locale.ts';
import { lookOf } from '../../protocol/names.ts';
import type { BodyOf, Me } from '../../protocol/index.ts';
import { codeOf, RequestError } from '../errors.ts';
import { seatsOf, type GameRecord } from '../games/record.ts';
import { parseRecord } from '../games/store.ts';
import { readMail } from '../mail/addresses.ts';
import { readChannels } from '../notices/channels.ts';
import { showingOf } from '../results/profiles.ts';
import { digest, newId, newToken } from '../secrets.ts';
import type { Sql } from '../storage/schema.ts';
import { hashPassword, isPassword } from './passwords.ts';

const UNIQUE_VIOLATIONS = ['23505', 'SQLITE_CONSTRAINT_UNIQUE'];

async function personRow(sql: Sql, id: string) {
  const row = await sql.selectFrom('people').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new RequestError('not-signed-in');
  return row;
}

export async function readMe(sql: Sql, id: string): Promise<Me> {
  const row = await personRow(sql, id);
  const { name, locale, username, link_hash: link } = row;
  return {
    id,
    name,
    username,
    ...(await readChannels(sql, id)),
    locale: pickLocale([locale]),
    hasPersonalLink: link !== null,
    hasRecoveryCode: row.recovery_hash !== null,
    mail: await readMail(sql, id),
    showing: showingOf(row),
  };
}

/** Without a name, a guest can do no more than keep copies. */
export async function addGuest(sql: Sql, name: string, locale: Locale, now: number): Promise<string> {
  const id = newId(16);
  await sql.insertInto('people').values({ id, name, locale, created_at: now }).execute();
  return id;
}

export async function setProfile(sql: Sql, id: string, profile: { name: string; locale: Locale }): Promise<void> {
  await sql.updateTable('people').set(profile).where('id', '=', id).execute();
}

/** Those who have been deleted, and guests without a link whose token is not among a browser's. */
export async function whoIsGone(sql: Sql, ids: readonly string[], tokens: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const people = sql.selectFrom('people').leftJoin('sessions', 'person_id', 'id').where('id', 'in', ids);
  const ways = await people.select(['id', 'password_hash', 'link_hash', 'token_hash']).execute();
  const here = new Set<string | null>(tokens.map(digest));
  const open = ways.filter((way) => way.password_hash !== null || way.link_hash !== null || here.has(way.token_hash));
  return ids.filter((id) => !open.some((way) => way.id === id));
}

/** Two who play against each other are not one person, and must not get each other's seat and notes. */
export async function refuseSameTable(sql: Sql, ...people: [string, string]): Promise<void> {
  const gamesOf = (person: string) => sql.selectFrom('members').select('game_id').where('person_id', '=', person);
  const games = sql.selectFrom('games').select('record');
  const common = await people.reduce((query, person) => query.where('id', 'in', gamesOf(person)), games).execute();
  const seatsBoth = (record: GameRecord) => people.every((person) => seatsOf(record, person).length > 0);
  if (common.map(parseRecord).some(seatsBoth)) throw new RequestError('same-table');
}

/** A guest has no password to give. Says whether this is an account. */
export async function confirmPassword(sql: Sql, id: string, password = ''): Promise<boolean> {
  const { password_hash: kept } = await personRow(sql, id);
  if (kept !== null && !(await isPassword(password, kept))) throw new RequestError('wrong-password');
  return kept !== null;
}

export async function setAccount(sql: Sql, id: string, { username, password }: BodyOf<'setAccount'>): Promise<void> {
  const account = { username, username_key: lookOf(username), password_hash: await hashPassword(password) };
  try {
    // A link that was made before would be a way round the password.
    await sql
      .updateTable('people')
      .set({ ...account, link_hash: null })
      .where('id', '=', id)
      .execute();
  } catch (error) {
    throw UNIQUE_VIOLATIONS.includes(codeOf(error) ?? '') ? new RequestError('username-taken') : error;
  }
}

export async function ownerOfAccount(sql: Sql, username: string, password: string): Promise<string> {
  const named = sql.selectFrom('people').select(['id', 'password_hash']).where('username_key', '=', lookOf(username));
  const account = await named.executeTakeFirst();
  if (!(await isPassword(password, account?.password_hash)) || !account) throw new RequestError('wrong-password');
  return account.id;
}

export async function makePersonalLink(sql: Sql, id: string): Promise<string> {
  const token = newToken();
  await sql
    .updateTable('people')
    .set({ link_hash: digest(token) })
    .where('id', '=', id)
    .execute();
  return token;
}

export async function dropPersonalLink(sql: Sql, id: string): Promise<void> {
  await sql.updateTable('people').set({ link_hash: null }).where('id', '=', id).execute();
}

export async function ownerOfLink(sql: Sql, token: string): Promise<string> {
  const owner = await sql.selectFrom('people').select('id').where('link_hash', '=', digest(token)).executeTakeFirst();
  if (!owner) throw new RequestError('bad-link');
  return owner.id;
}
