import * as z from 'zod';
import { id, line, locale, name, nothing, time } from './fields.ts';
import {
  bearer,
  device,
  givenPassword,
  me,
  password,
  profile,
  pushSubscription,
  recoveryCode,
  signedIn,
  username,
  webhook,
} from './people.ts';

const aboutMe = z.object({ me });
const bringGuest = z
  .boolean()
  .optional()
  .describe('Take over all that the guest who asks has. Otherwise the cookie is the guest’s again after signing out.');

export const accountRoutes = {
  health: { summary: 'Whether the server and its database answer', reply: z.object({ status: z.literal('ok') }) },
  info: {
    summary: 'What a client needs to know of this server',
    reply: z.object({
      now: time,
      rules: z.string().describe('Names the protocol and the revision of each title’s rules.'),
      publicUrl: z
        .string()
        .nullable()
        .describe('Where others reach the server, if not at the address of this request.'),
      sendsMail: z.boolean(),
      pushKey: z.string().describe('The public VAPID key.'),
    }),
  },
  me: { summary: 'Who I am, if anybody', reply: z.object({ me: me.nullable() }) },
  enter: {
    summary: 'Become a guest, with only a name',
    body: z.object({
      name,
      locale: locale.optional(),
      bearer,
      invitedTo: z
        .object({ id, invitation: z.string().max(100) })
        .optional()
        .describe('A game and the code of its invitation, for a server that is closed to strangers.'),
    }),
    reply: signedIn,
  },
  signIn: {
    summary: 'Sign in to an account',
    body: z.object({ username: line(100), password: givenPassword, bearer, bringGuest }),
    reply: signedIn,
  },
  signInByLink: {
    summary: 'Sign in with the token of a personal link',
    body: z.object({ token: z.string().max(100), bearer, bringGuest }),
    reply: signedIn,
  },
  signOut: { summary: 'End this session', reply: nothing },
  signOutElsewhere: {
    summary: 'End all my other sessions and tokens, with their push notices, and void my personal link',
    reply: nothing,
  },
  setProfile: { summary: 'Change my name or language', body: profile.partial(), reply: aboutMe },
  deleteMe: {
    summary: 'Delete me, with my chat, notes, orders, copies, address and results, and leave my seats and seasons',
    body: z.object({ password: givenPassword.optional().describe('Needed for an account.') }),
    reply: nothing,
  },
  setAccount: {
    summary: 'Make a guest an account, or change an account’s username and password',
    body: z.object({ username, password, current: givenPassword.optional().describe('Needed for an account.') }),
    reply: z.object({ me, recoveryCode }),
  },
  makePersonalLink: {
    summary: 'Make a link that signs another device in as me, in place of any earlier one',
    reply: z.object({ token: z.string(), url: z.string() }),
  },
  dropPersonalLink: { summary: 'Void my personal link', reply: aboutMe },
  makeToken: { summary: 'Make a token with which a script acts as me', reply: z.object({ token: z.string() }) },
  setWebhook: { summary: 'Set where I am told of my turn', body: webhook, reply: aboutMe },
  dropWebhook: { summary: 'Remove my webhook', reply: aboutMe },
  addPush: {
    summary: 'Send web push to this device',
    body: pushSubscription.extend({
      replaces: pushSubscription.shape.endpoint.optional().describe('Its former endpoint.'),
    }),
    reply: z.object({ device }),
  },
  dropPush: {
    summary: 'Stop web push to a device',
    body: z.union([pushSubscription.pick({ endpoint: true }), z.object({ id: line(100) })]),
    reply: nothing,
  },
  testNotice: {
    summary: 'Send a test to my webhook, my devices or my address. `/me` then has the result for each',
    body: z.object({ channel: z.enum(['webhook', 'push', 'mail']) }),
    reply: z.object({
      delivered: z.int(),
      failures: z.array(z.string()).describe('Such as `HTTP 404: Unknown Webhook`.'),
    }),
  },
} as const;
