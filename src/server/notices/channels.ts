import { ECDH } from 'node:crypto';
import { LIMITS, type PushSubscription, type Webhook } from '../../protocol/index.ts';
import { RequestError } from '../errors.ts';
import type { Caller } from '../people/sessions.ts';
import { digest } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Schema, Sql } from '../storage/schema.ts';

export const webhookId = (person: string): string => `webhook-${person}`;

/** A device belongs to whoever subscribed on it last. */
const pushId = (endpoint: string): string => `push-${digest(endpoint)}`;

async function put(sql: Sql, { id, ...channel }: Schema['channels']): Promise<void> {
  await sql
    .insertInto('channels')
    .values({ id, ...channel })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(channel))
    .execute();
}

async function drop(sql: Sql, person: string, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) await sql.deleteFrom('channels').where('person_id', '=', person).where('id', 'in', ids).execute();
}

export const channelsOf = (sql: Sql, person: string, kind: Schema['channels']['kind']) =>
  sql
    .selectFrom('channels')
    .selectAll()
    .where('person_id', '=', person)
    .where('kind', '=', kind)
    .orderBy('created_at', 'desc')
    .execute();

export async function setWebhook({ sql, guard, now }: Services, person: string, webhook: Webhook): Promise<void> {
  await guard.vet(webhook.url);
  const address = JSON.stringify(webhook);
  await put(sql, { id: webhookId(person), person_id: person, kind: 'webhook', address, created_at: now() });
}

export const dropWebhook = (sql: Sql, person: string): Promise<void> => drop(sql, person, [webhookId(person)]);

/** Past the limit, the device that subscribed longest ago is dropped. */
export async function addPush({ sql, guard, now }: Services, caller: Caller, device: PushSubscription): Promise<void> {
  try {
    await guard.vet(device.endpoint);
    ECDH.convertKey(device.keys.p256dh, 'prime256v1', 'base64url');
  } catch (cause) {
    throw new RequestError('push-address', {}, { cause });
  }
  const { id: person, session } = caller;
  const address = JSON.stringify(device);
  await put(sql, {
    id: pushId(device.endpoint),
    person_id: person,
    session_hash: session,
    kind: 'push',
    address,
    created_at: now(),
  });
  const surplus = (await channelsOf(sql, person, 'push')).slice(LIMITS.pushDevices);
  await drop(
    sql,
    person,
    surplus.map(({ id }) => id),
  );
}

export const dropPush = (sql: Sql, person: string, endpoint: string): Promise<void> =>
  drop(sql, person, [pushId(endpoint)]);
