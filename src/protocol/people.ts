import * as z from 'zod';
import { id, line, locale, name, text, time } from './fields.ts';
import { LIMITS, MEMBER_IDS } from './limits.ts';

export const username = z
  .string()
  .trim()
  .min(LIMITS.username.min)
  .max(LIMITS.username.max)
  .regex(/^[\p{L}\p{N}_.-]+$/u, 'may hold only letters, digits, and _ . -');

export const password = text(LIMITS.password.max).min(LIMITS.password.min);
export const givenPassword = z.string().max(LIMITS.password.max);

export const address = z
  .string()
  .trim()
  .max(LIMITS.address)
  .pipe(z.email({ pattern: z.regexes.html5Email }));
export const recoveryCode = z.string().describe('Sets a new password once. It is shown only now, and voids the last.');

export const webhook = z.object({
  url: line(LIMITS.url).min(1),
  form: z.enum(['discord', 'slack']),
  mention: z
    .string()
    .regex(MEMBER_IDS.slack)
    .optional()
    .describe('The player’s member id there, to be pinged. Discord’s are digits.'),
});

export const pushSubscription = z.object({
  endpoint: line(LIMITS.url).min(1),
  keys: z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}(==)?$/) }),
});

const delivery = z
  .object({
    at: time,
    failure: z.string().nullable().describe('With the service’s reason, such as `HTTP 404: Unknown Webhook`.'),
    broken: z.boolean().describe('It must be set up anew. Until then it is tried only once a day.'),
  })
  .describe('How the latest notice fared.');

export const device = z.object({
  id: z.string(),
  label: z.string().nullable().describe('Its browser and system.'),
  lastDelivery: delivery.nullable(),
});

export const person = z.object({ id, name: z.string() });

export const showing = z.strictObject({
  games: z.boolean().describe('My public games, with my places and wins in them.'),
  headToHead: z.boolean(),
  turnTime: z.boolean(),
  ratings: z.boolean(),
});

const mail = z.object({
  address: z.string().nullable(),
  unconfirmed: z.string().nullable().describe('An address whose link has not been followed yet.'),
  notices: z.boolean().describe('Whether I am told of my turn there.'),
  lastDelivery: delivery.nullable(),
});

export const me = person.extend({
  locale,
  username: z.string().nullable().describe('None for a guest.'),
  webhook: webhook.nullable(),
  webhookDelivery: delivery.nullable(),
  devices: z.array(device).describe('Those that take web push.'),
  hasPersonalLink: z.boolean(),
  hasRecoveryCode: z.boolean(),
  mail,
  showing: showing.describe('What others see of my profile. At first, nothing.'),
});

export const signedIn = z.object({
  me,
  token: z.string().optional().describe('Only where `bearer` was asked for. Send it as `Authorization: Bearer TOKEN`.'),
});

export const bearer = z.boolean().optional().describe('Return a token for a script, instead of setting a cookie.');
export const profile = z.strictObject({ name, locale });

export type Person = z.infer<typeof person>;
export type Showing = z.infer<typeof showing>;
export type Me = z.infer<typeof me>;
export type Webhook = z.infer<typeof webhook>;
export type PushSubscription = z.infer<typeof pushSubscription>;
export type Delivery = z.infer<typeof delivery>;
export type Device = z.infer<typeof device>;
