import * as z from 'zod';
import { links } from '../../protocol/index.ts';
import { lookOf } from '../../protocol/names.ts';
import { ServerError } from '../errors.ts';
import { readGame } from '../games/store.ts';
import { deletePerson } from '../people/departure.ts';
import { issueTicket, TICKET_HOURS } from '../people/tickets.ts';
import type { Services } from '../services.ts';
import { setClosed } from './admission.ts';

/** The name of the constant. */
export const OPERATOR_TOKEN = 'operator-token';

/** What the operator can change from the command line. */
export const orderSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('remove-person'), who: z.string() }),
  z.object({ type: z.literal('remove-game'), id: z.string() }),
  z.object({ type: z.literal('recover'), who: z.string(), publicUrl: z.string().optional() }),
  z.object({ type: z.literal('admission'), closed: z.boolean() }),
]);

export type Order = z.infer<typeof orderSchema>;

/** A command that runs beside the servers has no sockets of its own. */
export type Means = Pick<Services, 'sql' | 'databaseKind' | 'tables'> & Partial<Pick<Services, 'live' | 'siteUrl'>>;

/** Names are not unique, so they will not do. An id outranks a username that imitates it. */
async function personCalled({ sql }: Means, who: string) {
  const people = sql.selectFrom('people').select(['id', 'name', 'username']);
  const person =
    (await people.where('id', '=', who).executeTakeFirst()) ??
    (await people.where('username_key', '=', lookOf(who)).executeTakeFirst());
  if (!person) throw new ServerError(`Nobody has the id or username ${who}. "binario admin people" lists them.`);
  return person;
}

/** The link has the first line to itself, for scripts. */
async function recoveryLink(means: Means, who: string, site = ''): Promise<string> {
  const { id, name, username } = await personCalled(means, who);
  if (username === null)
    throw new ServerError(`${name} is a guest, and has no password. A guest can claim a seat back.`);
  const hours = TICKET_HOURS.operator;
  const token = await issueTicket(means.sql, { person_id: id, kind: 'reset', address: null }, hours, Date.now());
  const where = site ? '' : ' Put the server’s address before it, or give --public-url.';
  return `${site}${links.reset(token)}\nIt sets a new password for ${username} (${name}), once, within ${hours} hours.${where}`;
}

/** Says what it has done. */
export async function carryOutOrder(means: Means, order: Order): Promise<string> {
  const { sql, tables, live } = means;
  switch (order.type) {
    case 'remove-person': {
      const { id, name } = await personCalled(means, order.who);
      await deletePerson(means, id);
      live?.signOut(id);
      return `Removed ${name} (${id}).`;
    }
    case 'remove-game':
      if (!(await readGame(sql, order.id))) {
        throw new ServerError(`There is no game ${order.id}. "binario admin games" lists them.`);
      }
      await tables.changeIfThere(order.id, () => 'deleted');
      return `Removed game ${order.id}.`;
    case 'recover':
      return recoveryLink(means, order.who, order.publicUrl ?? means.siteUrl?.());
    case 'admission':
      await setClosed(sql, order.closed);
      return order.closed
        ? 'The server is closed to strangers. New people need an invitation to a game.'
        : 'The server is open to everybody.';
  }
}
