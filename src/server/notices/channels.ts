import { ECDH } from 'node:crypto';
import Bowser from 'bowser';
import {
  LIMITS,
  MEMBER_IDS,
  type BodyOf,
  type Delivery,
  type Device,
  type Me,
  type Webhook,
} from '../../protocol/index.ts';
import { RequestError } from '../errors.ts';
import type { Caller } from '../people/sessions.ts';
import { digest } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Schema, Sql } from '../storage/schema.ts';
import { describeFailure, type Undelivered } from './responses.ts';

type Channel = Schema['channels'];

export const webhookId = (person: string): string => `webhook-${person}`;

/** A device belongs to whoever subscribed on it last. */
const pushId = (endpoint: string): string => `push-${digest(endpoint)}`;

async function put(sql: Sql, { id, ...channel }: Channel): Promise<void> {
  await sql
    .insertInto('channels')
    .values({ id, ...channel })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(channel))
    .execute();
}

async function drop(sql: Sql, person: string, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) await sql.deleteFrom('channels').where('person_id', '=', person).where('id', 'in', ids).execute();
}

export const channelsOf = (sql: Sql, person: string, kind: Channel['kind']) =>
  sql
    .selectFrom('channels')
    .selectAll()
    .where('person_id', '=', person)
    .where('kind', '=', kind)
    .orderBy('created_at', 'desc')
    .execute();

export const lastDeliveryOf = ({ last_delivery: last }: Pick<Channel, 'last_delivery'>): Delivery | null =>
  last ? (JSON.parse(last) as Delivery) : null;

/** Its owner may have given it another address in the meantime. */
export async function noteDelivery(
  sql: Sql,
  { id, address }: Pick<Channel, 'id' | 'address'>,
  at: number,
  failure?: Undelivered,
): Promise<void> {
  const delivery: Delivery = {
    at,
    failure: failure ? describeFailure(failure) : null,
    broken: failure?.isBroken ?? false,
  };
  await sql
    .updateTable('channels')
    .set({ last_delivery: JSON.stringify(delivery) })
    .where((eb) => eb.and({ id, address }))
    .execute();
}

const asDevice = (channel: Channel): Device => ({
  id: channel.id,
  label: channel.label ?? null,
  lastDelivery: lastDeliveryOf(channel),
});

/** A person's channels, as they are shown to them. */
export async function readChannels(
  sql: Sql,
  person: string,
): Promise<Pick<Me, 'webhook' | 'webhookDelivery' | 'devices'>> {
  const [hook] = await channelsOf(sql, person, 'webhook');
  return {
    webhook: hook ? (JSON.parse(hook.address) as Webhook) : null,
    webhookDelivery: hook ? lastDeliveryOf(hook) : null,
    devices: (await channelsOf(sql, person, 'push')).map(asDevice),
  };
}

export async function setWebhook({ sql, guard, now }: Services, person: string, webhook: Webhook): Promise<void> {
  const { url, form, mention } = webhook;
  if (mention !== undefined && !MEMBER_IDS[form].test(mention)) throw new RequestError('webhook-mention');
  await guard.vet(url);
  const address = JSON.stringify(webhook);
  await put(sql, {
    id: webhookId(person),
    person_id: person,
    kind: 'webhook',
    address,
    created_at: now(),
    last_delivery: null,
  });
}

export const dropWebhook = (sql: Sql, person: string): Promise<void> => drop(sql, person, [webhookId(person)]);

/** Such as "Firefox, Android", which needs no translation. */
function labelOf(userAgent: string | undefined): string | null {
  const agent = userAgent ? Bowser.parse(userAgent.slice(0, 300)) : undefined;
  return agent?.os.name && agent.browser.name ? `${agent.browser.name.slice(0, 40)}, ${agent.os.name}` : null;
}

/** Past the limit, the device that subscribed longest ago is dropped. */
export async function addPush(
  { sql, guard, now }: Services,
  { id: person, session }: Caller,
  { replaces, ...subscription }: BodyOf<'addPush'>,
  userAgent: string | undefined,
): Promise<Device> {
  try {
    await guard.vet(subscription.endpoint);
    ECDH.convertKey(subscription.keys.p256dh, 'prime256v1', 'base64url');
  } catch (cause) {
    throw new RequestError('push-address', {}, { cause });
  }
  const [id, address] = [pushId(subscription.endpoint), JSON.stringify(subscription)];
  const known = await channelsOf(sql, person, 'push');
  const channel: Channel = {
    id,
    person_id: person,
    session_hash: session,
    kind: 'push',
    address,
    created_at: now(),
    label: labelOf(userAgent),
    last_delivery: known.find((each) => each.address === address)?.last_delivery ?? null,
  };
  await put(sql, channel);
  const others = known.map((each) => each.id).filter((each) => each !== id);
  const replaced = others.filter((each) => each === pushId(replaces ?? ''));
  await drop(sql, person, replaced.length > 0 ? replaced : others.slice(LIMITS.pushDevices - 1));
  return asDevice(channel);
}

export const dropPush = (sql: Sql, person: string, device: BodyOf<'dropPush'>): Promise<void> =>
  drop(sql, person, ['id' in device ? device.id : pushId(device.endpoint)]);
