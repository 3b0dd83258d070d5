import { pickLocale } from '../../i18n/locale.ts';
import { links, type Me } from '../../protocol/index.ts';
import { RequestError } from '../errors.ts';
import { channelsOf, lastDeliveryOf } from '../notices/channels.ts';
import { issueTicket, spendTicket, TICKET_HOURS, voidTickets } from '../people/tickets.ts';
import { newToken } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Sql } from '../storage/schema.ts';
import { ticketMail, type Mailbox } from './letters.ts';
import type { Mailer } from './mailer.ts';

// Several accounts may have one address, so that no answer ever has to say that it is taken.

const keyOf = (address: string): string => address.toLowerCase();
const channelId = (person: string): string => `mail-${person}`;

const addressOf = (sql: Sql, person: string) =>
  sql.selectFrom('addresses').selectAll().where('person_id', '=', person).executeTakeFirst();

function mailerOf({ mailer }: Services): Mailer {
  if (!mailer) throw new RequestError('no-mail');
  return mailer;
}

export async function readMail(sql: Sql, person: string): Promise<Me['mail']> {
  const tickets = sql.selectFrom('tickets').select('address').where('person_id', '=', person);
  const asked = await tickets.where('kind', '=', 'address').executeTakeFirst();
  const [channel] = await channelsOf(sql, person, 'mail');
  return {
    address: (await addressOf(sql, person))?.address ?? null,
    unconfirmed: asked?.address ?? null,
    notices: channel !== undefined,
    lastDelivery: channel ? lastDeliveryOf(channel) : null,
  };
}

/** The earlier address stays until the new one is confirmed. */
export async function proposeAddress(services: Services, { id, username, locale }: Me, to: string): Promise<void> {
  const { sql, now, siteUrl } = services;
  const mailer = mailerOf(services);
  const seconds = mailer.waitFor('sender', id, now()) || mailer.waitFor('address', keyOf(to), now());
  if (seconds > 0) throw new RequestError('too-fast', { seconds });
  await voidTickets(sql, id, 'address');
  const token = await issueTicket(sql, { person_id: id, kind: 'address', address: to }, TICKET_HOURS.address, now());
  const url = siteUrl() + links.confirmAddress(token);
  const failure = await mailer.send(ticketMail('address', { to, username: username ?? '', locale }, url));
  if (!failure) return;
  await voidTickets(sql, id, 'address');
  throw new RequestError('mail-failed', { why: failure.why });
}

async function stopNotices(sql: Sql, person: string): Promise<void> {
  await sql.deleteFrom('channels').where('id', '=', channelId(person)).execute();
}

/** The links that were sent there lapse with it. */
export async function dropAddress(sql: Sql, person: string): Promise<void> {
  await stopNotices(sql, person);
  await voidTickets(sql, person);
  await sql.deleteFrom('addresses').where('person_id', '=', person).execute();
}

export async function wantMail(sql: Sql, person: string, notices: boolean, now: number): Promise<void> {
  if (!notices) return stopNotices(sql, person);
  const kept = await addressOf(sql, person);
  if (!kept) throw new RequestError('no-address');
  const mailbox: Mailbox = { to: kept.address, unsubscribeToken: kept.unsubscribe_token };
  await sql
    .insertInto('channels')
    .values({
      id: channelId(person),
      person_id: person,
      kind: 'mail',
      address: JSON.stringify(mailbox),
      created_at: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function confirmAddress(sql: Sql, token: string, now: number): Promise<void> {
  return sql.transaction().execute(async (within) => {
    const { person_id, address } = await spendTicket(within, 'address', token, now);
    if (address === null) throw new RequestError('spent-link');
    const { notices } = await readMail(within, person_id);
    await dropAddress(within, person_id);
    const row = { person_id, address, address_key: keyOf(address), unsubscribe_token: newToken() };
    await within.insertInto('addresses').values(row).execute();
    await wantMail(within, person_id, notices, now);
  });
}

/** A token that is not known belongs to an address that gets no mail any more. */
export async function unsubscribe(sql: Sql, token: string): Promise<void> {
  const owner = sql.selectFrom('addresses').select('person_id').where('unsubscribe_token', '=', token);
  await sql.deleteFrom('channels').where('kind', '=', 'mail').where('person_id', 'in', owner).execute();
}

/** Returns before anything has been looked up. */
export function askForReset(services: Services, address: string): void {
  const { sql, now, siteUrl } = services;
  const mailer = mailerOf(services);
  const seconds = mailer.waitFor('reset', keyOf(address), now());
  if (seconds > 0) throw new RequestError('too-fast', { seconds });
  mailer.afterwards(async () => {
    const accounts = await sql
      .selectFrom('addresses')
      .innerJoin('people', 'people.id', 'person_id')
      .select(['person_id', 'address', 'username', 'locale'])
      .where('address_key', '=', keyOf(address))
      .execute();
    for (const { person_id, address: to, username, locale } of accounts) {
      const token = await issueTicket(sql, { person_id, kind: 'reset', address: to }, TICKET_HOURS.reset, now());
      const addressee = { to, username: username ?? '', locale: pickLocale([locale]) };
      await mailer.send(ticketMail('reset', addressee, siteUrl() + links.reset(token)));
    }
  });
}
