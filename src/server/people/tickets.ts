import { RequestError } from '../errors.ts';
import { digest, newToken } from '../secrets.ts';
import type { Schema, Sql } from '../storage/schema.ts';

// A ticket is what a one-time link stands for: setting a password, or confirming an address.

type Ticket = Schema['tickets'];

const HOUR = 3_600_000;

/** An operator's link may wait a day to be passed on. Somebody who asks for one by mail is waiting for it. */
export const TICKET_HOURS = { address: 24, operator: 24, reset: 1 } as const;

export async function issueTicket(
  sql: Sql,
  ticket: Pick<Ticket, 'person_id' | 'kind' | 'address'>,
  hours: number,
  now: number,
): Promise<string> {
  const token = newToken();
  await sql
    .insertInto('tickets')
    .values({ ...ticket, token_hash: digest(token), expires_at: now + hours * HOUR })
    .execute();
  return token;
}

/** Of two who bring the same token at once, only one gets its ticket. */
export async function spendTicket(sql: Sql, kind: Ticket['kind'], token: string, now: number): Promise<Ticket> {
  const ticket = await sql
    .deleteFrom('tickets')
    .where((eb) => eb.and({ kind, token_hash: digest(token) }))
    .where('expires_at', '>', now)
    .returningAll()
    .executeTakeFirst();
  if (!ticket) throw new RequestError('spent-link');
  return ticket;
}

export async function voidTickets(sql: Sql, person: string, kind?: Ticket['kind']): Promise<void> {
  const own = sql.deleteFrom('tickets').where('person_id', '=', person);
  await (kind ? own.where('kind', '=', kind) : own).execute();
}

export async function dropExpiredTickets(sql: Sql, now: number): Promise<void> {
  await sql.deleteFrom('tickets').where('expires_at', '<=', now).execute();
}
